"""An answer that is joined again begins again. This tells what is new in it."""

from __future__ import annotations

from collections import Counter

from ._events import Approval, Event, Question, Text, Thinking, ToolEnded, ToolStarted


class Novelty:
    def __init__(self) -> None:
        self._known: Counter[type] = Counter()
        self._position: Counter[type] = Counter()
        self._prompt_ids: set[str] = set()

    def rewind(self) -> None:
        self._position.clear()

    def of(self, event: Event) -> Event | None:
        """The part of the event that no earlier connection has brought."""
        if isinstance(event, (Text, Thinking)):
            rest = event.text[self._advance(type(event), len(event.text)):]
            return type(event)(rest) if rest else None
        if isinstance(event, (ToolStarted, ToolEnded)):
            return None if self._advance(type(event), 1) else event
        if isinstance(event, (Approval, Question)):
            if event.id in self._prompt_ids:
                return None
            self._prompt_ids.add(event.id)
        return event

    def _advance(self, kind: type, length: int) -> int:
        """Returns how much was known beyond the former position."""
        known_ahead = self._known[kind] - self._position[kind]
        self._position[kind] += length
        self._known[kind] = max(self._known[kind], self._position[kind])
        return known_ahead
