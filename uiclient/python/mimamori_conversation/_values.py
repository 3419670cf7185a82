"""What goes into a conversation and comes out of it, and how it is read from the Brain's JSON."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from ._errors import BrainError

StopReason = Literal["end", "tool_use", "max_tokens", "aborted", "refusal"]
ToolOutcome = Literal["done", "failed", "denied", "refused", "cancelled", "dry_run"]

_IMAGE_SIGNATURES = {"image/png": rb"\x89PNG", "image/jpeg": rb"\xff\xd8\xff", "image/gif": rb"GIF8",
                     "image/webp": rb"RIFF....WEBP"}
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
_IGNORABLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0"
                        "\ufff0-\ufff8\U000e0000-\U000e0fff]")


@dataclass(frozen=True)
class Image:
    mime_type: str
    data: bytes = field(repr=False)

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> Image:
        data = Path(path).read_bytes()
        for mime_type, signature in _IMAGE_SIGNATURES.items():
            if re.match(signature, data, re.DOTALL):
                return Image(mime_type, data)
        raise ValueError(f"{path} is not a PNG, JPEG, GIF or WebP image.")


@dataclass(frozen=True)
class ToolCall:
    tool: str
    input: Any
    outcome: ToolOutcome


@dataclass(frozen=True)
class Answer:
    """It is "aborted" until the Brain has said otherwise, so one that was cut short never looks whole."""

    request_id: str
    text: str = ""
    stop_reason: StopReason = "aborted"
    agent: str | None = None  # The one that answered, which may be a fallback.
    tool_calls: tuple[ToolCall, ...] = ()
    input_tokens: int | None = None
    output_tokens: int | None = None
    error: BrainError | None = None


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str
    blocks: tuple[dict[str, Any], ...]  # All of it, with images and tool calls, as the Brain stores it.
    request_id: str | None
    created_at: datetime
    agent: str | None
    context: str | None
    is_cut: bool
    # These three are on the last message of an answer.
    stop_reason: StopReason | None
    error_code: str | None
    tool_calls: tuple[ToolCall, ...]


@dataclass(frozen=True)
class Agent:
    name: str
    acts: bool  # It has a tool that acts or needs approval.
    tools: dict[str, str]  # Their descriptions by name.


def describe_input(tool_input: object) -> str:
    """A tool's input on one line, with whatever could hide or reorder text spelt out."""
    def shown(character: str) -> str:
        if unicodedata.category(character) not in _INVISIBLE_CATEGORIES and not _IGNORABLE.match(character):
            return character
        return json.dumps(character)[1:-1]

    return "".join(map(shown, json.dumps(tool_input, ensure_ascii=False, separators=(",", ":"))))


def read_time(text: str) -> datetime:
    return datetime.fromisoformat(text.replace("Z", "+00:00"))


def _read_tool_calls(owner: dict[str, Any]) -> tuple[ToolCall, ...]:
    calls = owner.get("tool_calls") or ()
    return tuple(ToolCall(call["tool"], call.get("input"), call["outcome"]) for call in calls)


def read_answer(reply: dict[str, Any]) -> Answer:
    usage = reply.get("usage") or {}
    return Answer(reply["request_id"], reply["answer"], reply["stop_reason"], reply.get("agent"),
                  _read_tool_calls(reply), usage.get("input_tokens"), usage.get("output_tokens"))


def read_history(reply: dict[str, Any]) -> list[Message]:
    return [Message(role=each["role"], text=each["content"], blocks=tuple(each["blocks"]),
                    request_id=each.get("request_id"), created_at=read_time(each["created_at"]),
                    agent=each.get("agent"), context=each.get("context"), is_cut=each.get("cut", False),
                    stop_reason=each.get("stop_reason"), error_code=each.get("error"),
                    tool_calls=_read_tool_calls(each))
            for each in reply["messages"]]


def read_agents(reply: dict[str, Any]) -> list[Agent]:
    return [Agent(each["name"], each["acts"], each["tools"]) for each in reply["agents"]]
