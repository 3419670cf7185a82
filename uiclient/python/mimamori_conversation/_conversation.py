"""One session with the Brain, for plain code and for asyncio."""

from __future__ import annotations

import asyncio
import base64
import os
import threading
import uuid
import weakref
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from ._brain import Brain
from ._reply import AsyncReply, Reply
from ._session import Session
from ._turn import Turn
from ._values import Agent, Image, Message, read_agents

_AnyReply = TypeVar("_AnyReply", Reply, AsyncReply)


class _BaseConversation(Generic[_AnyReply]):
    _reply_to: Callable[[Turn], _AnyReply]

    def __init__(self, session_id: str | uuid.UUID | None = None, *, ttl: float | None = None,
                 brain_url: str | None = None, token: str | None = None,
                 home: str | os.PathLike[str] | None = None) -> None:
        """Finds the Brain as a UiClient does, or raises BrainError. Nothing is sent yet.

        session_id: that of a former conversation, to carry on with it.
        ttl: for how many seconds the Brain keeps the session after its last use; a day by default.
        """
        self._brain = Brain(brain_url, token, Path(home).absolute() if home else None)
        self._session = Session(self._brain, session_id, ttl)
        self._last_has_left: threading.Event | None = None
        self._lingering: weakref.WeakSet[Turn] = weakref.WeakSet()
        self._lingering_lock = threading.Lock()

    @property
    def session_id(self) -> str:
        return self._session.id

    def ask(self, message: str, *, agent: str | None = None, images: Iterable[Image] = (),
            response_schema: Mapping[str, Any] | None = None, max_output_tokens: int | None = None,
            think: bool | Literal["low", "medium", "high"] | None = None, context: str | None = None,
            progress: bool = False, dry_run: bool = False, interrupts: bool = False,
            linger: float | None = None, request_id: str | None = None) -> _AnyReply:
        """Sends the question and returns at once. What the Brain refuses is raised as the reply is read.

        context: up to 4 KiB for the model about this turn, such as "spoken aloud, in the kitchen".
        progress: the reply also has the events Waiting, Thinking, ToolStarted and ToolEnded.
        dry_run: tools report what they would have done, and do nothing.
        interrupts: cancels the session's earlier questions, instead of waiting for them.
        linger: for so many seconds, up to 600, the answer outlives a lost connection and is joined again.
        request_id: with that of a former answer, the Brain repeats that answer and runs nothing.
        """
        request = {
            "session_id": self.session_id,
            "request_id": request_id or str(uuid.uuid4()),
            "message": message,
            "stream": True,
            "agent": agent,
            "images": [_encode_image(image) for image in images] or None,
            "response_schema": None if response_schema is None else dict(response_schema),
            "max_output_tokens": max_output_tokens,
            "think": think,
            "context": context,
            "progress": progress,
            "dry_run": dry_run,
            "on_busy": "interrupt" if interrupts else "queue",
            "linger_s": None if linger is None else float(linger),
            "ttl_s": self._session.ttl,
        }
        given = {name: value for name, value in request.items() if value is not None}
        turn = Turn(self._brain, self._session, given, self._last_has_left)
        reply = self._reply_to(turn)
        self._last_has_left = turn.has_left
        if linger:
            with self._lingering_lock:
                self._lingering.add(turn)
        return reply

    def _remove(self) -> None:
        with self._lingering_lock:
            for turn in self._lingering:
                turn.abandon()
        self._session.remove()

    def _check_readiness(self) -> None:
        self._brain.call("GET", "/health/ready")

    def _warm(self, agent: str | None) -> None:
        self._brain.call("POST", "/warm", {"agent": agent})

    def _list_agents(self) -> list[Agent]:
        with self._brain.explaining_faults():
            return read_agents(self._brain.call("GET", "/agents"))


def _encode_image(image: Image) -> dict[str, str]:
    if not isinstance(image, Image):
        raise TypeError("Each of the images must be an Image, such as Image.from_file(path).")
    return {"mime_type": image.mime_type, "data": base64.b64encode(image.data).decode()}


class Conversation(_BaseConversation[Reply]):
    """It needs no UiClient, and any thread may call it. What fails raises BrainError."""

    _reply_to = Reply

    def answer_approval(self, approval_id: str, approves: bool) -> None:
        """Fails with "unknown_approval" if it was answered already, or is too late."""
        self._session.answer_approval(approval_id, approves)

    def answer_question(self, question_id: str, answer: str | None) -> None:
        """None lets the model go on without an answer. Fails with "unknown_question" if it is too late."""
        self._session.answer_question(question_id, answer)

    def keep_alive(self) -> None:
        """Begins the time to live anew. Fails with "unknown_session" before the first question."""
        self._session.keep_alive()

    def read_history(self, last: int | None = None) -> list[Message]:
        return self._session.read_history(last)

    def remove(self) -> None:
        """Deletes the session and all its text. The next question begins an empty one."""
        self._remove()

    def check_readiness(self) -> None:
        """Raises why the Brain would not take a question now: "halted", "gpu_reserved" and so on."""
        self._check_readiness()

    def warm(self, agent: str | None = None) -> None:
        """Has the agent's model begin to load, so that a question soon after need not wait."""
        self._warm(agent)

    def list_agents(self) -> list[Agent]:
        return self._list_agents()


class AsyncConversation(_BaseConversation[AsyncReply]):
    """A Conversation for asyncio. ask() needs a running loop, and is not awaited; the other calls are."""

    _reply_to = AsyncReply

    async def answer_approval(self, approval_id: str, approves: bool) -> None:
        await asyncio.to_thread(self._session.answer_approval, approval_id, approves)

    async def answer_question(self, question_id: str, answer: str | None) -> None:
        await asyncio.to_thread(self._session.answer_question, question_id, answer)

    async def keep_alive(self) -> None:
        await asyncio.to_thread(self._session.keep_alive)

    async def read_history(self, last: int | None = None) -> list[Message]:
        return await asyncio.to_thread(self._session.read_history, last)

    async def remove(self) -> None:
        await asyncio.to_thread(self._remove)

    async def check_readiness(self) -> None:
        await asyncio.to_thread(self._check_readiness)

    async def warm(self, agent: str | None = None) -> None:
        await asyncio.to_thread(self._warm, agent)

    async def list_agents(self) -> list[Agent]:
        return await asyncio.to_thread(self._list_agents)
