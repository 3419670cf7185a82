"""A user's program, which must pass "mypy --strict" against the installed package."""

import asyncio

from mimamori_uiclient import Answer, AsyncConversation, Conversation, Text, UiClient


async def ask_again(session_id: str) -> Answer:
    return await AsyncConversation(session_id).ask("And then?").wait()


with UiClient("typed", policy="multi"):
    conversation = Conversation()
    for event in conversation.ask("Hello").events(by_sentence=True):
        if isinstance(event, Text):
            print(event.text)
    print(asyncio.run(ask_again(conversation.session_id)).text, len(conversation.read_history(last=3)))


def misuse() -> None:
    # Strict mode reports an ignore that is not needed, so this fails if the types are not seen.
    conversation.ask("Hello", think="hard")  # type: ignore[arg-type]
