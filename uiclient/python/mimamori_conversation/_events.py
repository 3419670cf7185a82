"""What happens while an answer arrives."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from ._values import ToolOutcome, describe_input, read_time


@dataclass(frozen=True)
class Text:
    """The next piece of the answer."""

    text: str


@dataclass(frozen=True)
class Thinking:
    """The next piece of the model's thinking, which is no part of the answer."""

    text: str


@dataclass(frozen=True)
class Waiting:
    """For an earlier question of the session, or for the model's first token."""

    what: Literal["queue", "model"]


@dataclass(frozen=True)
class ToolStarted:
    tool: str
    description: str


@dataclass(frozen=True)
class ToolEnded:
    """Also for a call that was never let start."""

    tool: str
    outcome: ToolOutcome


@dataclass(frozen=True)
class Approval:
    """The answer waits for answer_approval(). No answer in time is a refusal."""

    id: str
    tool: str
    input: dict[str, Any]
    tool_description: str
    expires_at: datetime  # On the Brain's clock.
    seconds_left: float  # As it arrived.

    @property
    def description(self) -> str:
        """The input for a person to approve, with nothing hidden."""
        return describe_input(self.input)


@dataclass(frozen=True)
class Question:
    """The model asks back, and waits for answer_question(). An answer need not be one of the choices."""

    id: str
    text: str
    choices: tuple[str, ...]
    expires_at: datetime
    seconds_left: float


@dataclass(frozen=True)
class Connection:
    """The connection to an answer that lingers was lost, or has been made again."""

    is_connected: bool


Event = Text | Thinking | Waiting | ToolStarted | ToolEnded | Approval | Question | Connection


def read_event(name: str, data: dict[str, Any]) -> Event | None:
    """None for an event of a later release."""
    if name == "delta":
        return Text(data["text"])
    if name == "thinking":
        return Thinking(data["text"])
    if name == "waiting":
        return Waiting(data["for"])
    if name == "tool" and data["state"] == "started":
        return ToolStarted(data["tool"], data.get("description") or "")
    if name == "tool" and data["state"] == "ended":
        return ToolEnded(data["tool"], data["outcome"])
    if name == "approval":
        return Approval(data["approval_id"], data["tool"], data["input"], data.get("description") or "",
                        read_time(data["expires_at"]), data["expires_in_s"])
    if name == "question":
        return Question(data["question_id"], data["question"], tuple(data.get("choices") or ()),
                        read_time(data["expires_at"]), data["expires_in_s"])
    return None
