"""Why a request has failed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from mimamori_uiclient import _escape_controls


@dataclass(frozen=True)
class ProviderRefusal:
    """What the model's server said, in codes."""

    status: int
    type: str | None
    code: str | None
    param: str | None
    retry_after: str | None


class BrainError(Exception):
    """Its text names the cause and the remedy, in English.

    code: "unreachable", "bad_reply", "invalid_settings", or one of the Brain's, such as "halted".
    subject: what the code is about, such as an address, a model or the end of a reservation.
    tools_that_ran: before the answer failed, if the Brain told. Asking again may repeat their effects.
    """

    def __init__(self, code: str, message: str, subject: str = "", provider: ProviderRefusal | None = None,
                 tools_that_ran: tuple[str, ...] = ()) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = _escape_controls(message)
        self.subject = subject
        self.provider = provider
        self.tools_that_ran = tools_that_ran

    def __str__(self) -> str:
        return self.message


def read_error(error: dict[str, Any]) -> BrainError:
    subject = error.get("subject") or ""
    said = error.get("provider")
    provider = ProviderRefusal(said["status"], said.get("type"), said.get("code"), said.get("param"),
                               said.get("retry_after")) if said else None
    tools_that_ran = tuple(subject.split(",")) if error.get("field") == "tool_calls" else ()
    return BrainError(error["code"], error["message"], subject, provider, tools_that_ran)
