"""A voice loop with barge-in. Typed lines stand in for the microphone, and printed ones for the speaker."""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import locale
import os
import sys
import threading
from datetime import datetime

from mimamori_conversation import Approval, AsyncConversation, BrainError, Question, Text, describe_input
from mimamori_uiclient import StartError, UiClient

CONTEXT = "Your answer is spoken aloud. Keep it short, and use no Markdown."
VERDICTS = {"yes": True, "y": True, "はい": True, "no": False, "n": False, "いいえ": False}
PHRASES = {
    "en": {
        "approve": "May I use {tool}? {input}Say yes or no.",
        "break": "I am taking a break while the computer is busy. Please ask me again later.",
        "break_until": "I am taking a break until {time}. Please ask me again then.",
        "cut": "That is as far as I got.",
        "failed": "Sorry, I cannot answer just now.",
        "ready": "I am listening. Type a line for each thing that you would say.",
    },
    "ja": {
        "approve": "{tool} を実行してもよいですか？{input}「はい」か「いいえ」でお答えください。",
        "break": "ただいま休憩中です。また後で話しかけてください。",
        "break_until": "{time} まで休憩中です。その後でまた話しかけてください。",
        "cut": "お答えできるのはここまでです。",
        "failed": "すみません、今はお答えできません。",
        "ready": "どうぞ。話しかける言葉を1行ずつ入力してください。",
    },
}


def listen() -> str | None:
    """Put your speech recognition here. It blocks until an utterance is whole, and gives None at the end."""
    # Unbuffered, since Python cannot exit while a thread waits inside the buffer of stdin.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as microphone:
        line = microphone.readline()
    return line.decode(sys.stdin.encoding, "replace").strip() if line else None


async def speak(sentence: str) -> None:
    """Put your speech synthesis here. It returns once all is said, and falls silent if it is cancelled."""
    print("".join(each if each.isprintable() else " " for each in sentence), flush=True)


def spoken(value: object) -> str:
    """A part of a tool's input in the punctuation of prose, with nothing hidden from the listener."""
    if isinstance(value, dict):
        return f"({spoken_fields(value)})"
    if isinstance(value, list):
        return f"({', '.join(map(spoken, value))})"
    return describe_input(value)


def spoken_fields(fields: dict[str, object]) -> str:
    return ", ".join(f"{describe_input(name)[1:-1]}: {spoken(value)}" for name, value in fields.items())


class VoiceLoop:
    def __init__(self, conversation: AsyncConversation, agent: str | None, phrases: dict[str, str]) -> None:
        self._conversation = conversation
        self._agent = agent
        self._phrases = phrases
        self._answering: asyncio.Task[None] | None = None
        self._prompt: Approval | Question | None = None
        self._is_listening = True

    async def hear(self, utterance: str) -> None:
        if await self._settles_prompt(utterance):
            return
        if self._answering:
            self._answering.cancel()
        self._answering = asyncio.create_task(self._answer(utterance))

    async def finish(self) -> None:
        """Lets the last answer end, unless it needs a word that nobody is left to say."""
        self._is_listening = False
        if self._answering and not self._prompt:
            await self._answering

    async def _settles_prompt(self, utterance: str) -> bool:
        prompt, self._prompt = self._prompt, None
        verdict = VERDICTS.get(utterance.lower().strip(" .!。！"))
        with contextlib.suppress(BrainError):  # It is too late, so the utterance is a new question.
            if isinstance(prompt, Question):
                await self._conversation.answer_question(prompt.id, utterance)
                return True
            if isinstance(prompt, Approval) and verdict is not None:
                await self._conversation.answer_approval(prompt.id, verdict)
                return True
        return False

    async def _answer(self, utterance: str) -> None:
        reply = self._conversation.ask(utterance, agent=self._agent, context=CONTEXT, interrupts=True)
        try:
            async with reply:
                async for event in reply.events(by_sentence=True):
                    self._prompt = None
                    if isinstance(event, Text):
                        await speak(event.text)
                    elif isinstance(event, (Approval, Question)):
                        if not self._is_listening:
                            return
                        self._prompt = event
                        await speak(self._words_for(event))
            if reply.answer.stop_reason != "end":
                await speak(self._phrases["cut"])
            elif not reply.answer.text.strip():
                await speak(self._phrases["failed"])
        except BrainError as error:
            await self._apologise(error)

    def _words_for(self, prompt: Approval | Question) -> str:
        if isinstance(prompt, Question):
            return f"{prompt.text} {', '.join(prompt.choices)}".strip()
        details = f"{spoken_fields(prompt.input)}. " if prompt.input else ""
        return self._phrases["approve"].format(tool=prompt.tool, input=details)

    async def _apologise(self, error: BrainError) -> None:
        if error.code != "gpu_reserved":
            print(error, file=sys.stderr)
            await speak(self._phrases["failed"])
        elif error.subject:
            end = datetime.fromisoformat(error.subject).astimezone()
            is_soon = (end - datetime.now().astimezone()).days < 1
            time = end.strftime("%H:%M" if is_soon else "%Y-%m-%d %H:%M")
            await speak(self._phrases["break_until"].format(time=time))
        else:
            await speak(self._phrases["break"])


async def converse(agent: str | None, language: str) -> None:
    loop = asyncio.get_running_loop()
    voice = VoiceLoop(AsyncConversation(), agent, PHRASES[language])
    heard: asyncio.Queue[str | None] = asyncio.Queue()

    def keep_listening() -> None:
        try:
            for utterance in filter(None, iter(listen, None)):
                loop.call_soon_threadsafe(heard.put_nowait, utterance)
        finally:
            stop_listening()

    def stop_listening() -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed already.
            loop.call_soon_threadsafe(heard.put_nowait, None)

    with UiClient("example-voice", policy="multi", on_exit_request=stop_listening) as client:
        if sys.stdin.isatty():
            print(PHRASES[language]["ready"], file=sys.stderr)
        threading.Thread(target=keep_listening, daemon=True).start()
        try:
            while utterance := await heard.get():
                await voice.hear(utterance)
            if not client.exit_requested.is_set():
                await voice.finish()
        except asyncio.CancelledError:
            client.note_asked_to_stop()
            raise


def system_language() -> str:
    name = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.getlocale()[0] or ""
    return "ja" if name.lower().startswith("ja") else "en"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", help="who answers")
    parser.add_argument("--language", choices=PHRASES, default=system_language(), help="of its own phrases")
    flags = parser.parse_args()
    try:
        asyncio.run(converse(flags.agent, flags.language))
    except (BrainError, StartError) as error:
        print(error, file=sys.stderr)
        return error.exit_code if isinstance(error, StartError) else 2
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
