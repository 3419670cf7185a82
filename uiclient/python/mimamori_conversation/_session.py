"""The Brain's routes for one session. Each call blocks, and raises BrainError."""

from __future__ import annotations

import urllib.parse
import uuid
from typing import Any

from ._brain import Brain
from ._values import Message, read_history


class Session:
    def __init__(self, brain: Brain, session_id: str | uuid.UUID | None, ttl: float | None) -> None:
        try:
            self.id = str(uuid.uuid4() if session_id is None else uuid.UUID(str(session_id)))
        except ValueError:
            raise ValueError("The session_id must be a UUID, such as that of a former one.") from None
        self.ttl = ttl
        self._brain = brain
        self._route = f"/session/{self.id}"

    def answer_approval(self, approval_id: str, approves: bool) -> None:
        if not isinstance(approves, bool):
            raise TypeError("An approval is answered with True or False.")
        self._answer("approvals", approval_id, {"approve": approves})

    def answer_question(self, question_id: str, answer: str | None) -> None:
        self._answer("questions", question_id, {"answer": (answer or "").strip() or None})

    def cancel(self, request_id: str, patience: float) -> bool:
        reply = self._brain.call("POST", f"{self._route}/cancel", {"request_id": request_id}, patience)
        return bool(reply.get("cancelled"))

    def keep_alive(self) -> None:
        self._brain.call("POST", f"{self._route}/keepalive", {} if self.ttl is None else {"ttl_s": self.ttl})

    def read_history(self, last: int | None) -> list[Message]:
        query = "" if last is None else f"?last={last:d}"
        with self._brain.explaining_faults():
            return read_history(self._brain.call("GET", f"{self._route}/history{query}"))

    def remove(self) -> None:
        self._brain.call("DELETE", self._route)

    def _answer(self, kind: str, prompt_id: str, body: dict[str, Any]) -> None:
        self._brain.call("POST", f"{self._route}/{kind}/{urllib.parse.quote(prompt_id, safe='')}", body)
