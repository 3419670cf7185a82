"""One answer, from the request to its only ending, over as many connections as that takes."""

from __future__ import annotations

import contextlib
import dataclasses
import threading
import time
from collections.abc import Callable
from typing import Any

from ._brain import Brain, Exchange, encode
from ._errors import BrainError, read_error
from ._events import Approval, Connection, Event, Question, Text, read_event
from ._novelty import Novelty
from ._session import Session
from ._values import Answer, read_answer

_SILENCE_PATIENCE_S = 45.0  # A live Brain sends a comment every 15 s.
_CANCEL_PATIENCE_S = 2.0
_CANCEL_RETRY_S = 1.0
_FIRST_REJOIN_S = 0.25
_LONGEST_REJOIN_S = 3.0


class Turn:
    """It reads on a thread of its own, so that a slow listener holds up neither the Brain nor a cancellation.

    No method but decline() waits for the network, and any thread may call them.
    """

    def __init__(self, brain: Brain, session: Session, request: dict[str, Any],
                 predecessor_has_left: threading.Event | None) -> None:
        self.answer = Answer(request["request_id"])
        self.is_cancelled = False
        self.has_left = threading.Event()

        self._brain = brain
        self._session = session
        self._body = encode(request)
        self._linger: float = request.get("linger_s") or 0
        self._predecessor_has_left = predecessor_has_left
        self._novelty = Novelty()
        self._exchange: Exchange | None = None
        self._lost_at: float | None = None
        self._rejoin_pause = _FIRST_REJOIN_S
        self._owes_cancellation = False
        self._lock = threading.RLock()
        self._ended = threading.Event()

    def start(self, deliver: Callable[[Event | None], object]) -> None:
        """The last delivery is None, and self.answer is final by then."""
        self._deliver = deliver
        threading.Thread(target=self._run, name="mimamori-answer", daemon=True).start()

    def cancel(self) -> None:
        was_cancelled, self.is_cancelled = self.is_cancelled, True
        if not was_cancelled and not self._ended.is_set():
            # No daemon, so that a program which ends now leaves no answer lingering.
            threading.Thread(target=self._cancel_at_brain, name="mimamori-cancel", daemon=False).start()

    def hang_up(self) -> None:
        self._end(None)

    def abandon(self) -> None:
        """Before its session is deleted, where asking again would run it anew."""
        if not self._ended.is_set():
            self.is_cancelled = self._owes_cancellation = True
            self.hang_up()

    def decline(self, prompt: Approval | Question) -> None:
        # If this fails, the prompt is gone already, or runs out to the same effect.
        with contextlib.suppress(BrainError):
            if isinstance(prompt, Approval):
                self._session.answer_approval(prompt.id, False)
            else:
                self._session.answer_question(prompt.id, None)

    def _run(self) -> None:
        # Questions leave in the order of asking, or one could interrupt the question after it.
        if self._predecessor_has_left:
            self._predecessor_has_left.wait()
        while not self._ended.is_set():
            try:
                self._stream()
            except BrainError as error:
                if self._may_rejoin_after(error):
                    self._pause_before_rejoining()
                else:
                    self._end(None if self.is_cancelled and error.code == "unreachable" else error)
        self.has_left.set()
        if self._owes_cancellation:
            self._repeat_cancellation()

    def _stream(self) -> None:
        exchange = self._exchange = Exchange(self._brain, _SILENCE_PATIENCE_S)
        if self._ended.is_set():
            return
        with self._brain.explaining_faults(), contextlib.closing(exchange):
            exchange.send("POST", "/ask", self._body)
            self.has_left.set()
            events = exchange.receive_events()
            if self._lost_at is not None:
                self._lost_at, self._rejoin_pause = None, _FIRST_REJOIN_S
                self._novelty.rewind()
                self._emit(Connection(True))
            for name, data in events:
                if name == "done":
                    return self._conclude(read_answer(data))
                if name == "error":
                    raise read_error(data["error"])
                if (event := read_event(name, data)) and (news := self._novelty.of(event)):
                    self._emit(news)
            raise ConnectionError("the connection was lost before the answer had ended")

    def _may_rejoin_after(self, error: BrainError) -> bool:
        lost_for = 0 if self._lost_at is None else time.monotonic() - self._lost_at
        return error.code == "unreachable" and self.has_left.is_set() and lost_for < self._linger

    def _pause_before_rejoining(self) -> None:
        if self._lost_at is None:
            self._lost_at = time.monotonic()
            self._emit(Connection(False))
        self._ended.wait(self._rejoin_pause)
        self._rejoin_pause = min(2 * self._rejoin_pause, _LONGEST_REJOIN_S)

    def _emit(self, event: Event) -> None:
        with self._lock:
            if self._ended.is_set():
                return
            if isinstance(event, Text):
                self.answer = dataclasses.replace(self.answer, text=self.answer.text + event.text)
            self._deliver(event)

    def _conclude(self, answer: Answer) -> None:
        with self._lock:
            if self._ended.is_set():
                return
            if answer.text.startswith(self.answer.text) and (rest := answer.text[len(self.answer.text):]):
                self._emit(Text(rest))
            # A Brain that has crashed meanwhile knows less than was heard.
            if answer.stop_reason == "aborted" and self.answer.text.startswith(answer.text):
                answer = dataclasses.replace(answer, text=self.answer.text)
            self.answer = answer
            self._end(None)

    def _end(self, error: BrainError | None) -> None:
        with self._lock:
            if self._ended.is_set():
                return
            self._ended.set()
            self.answer = dataclasses.replace(self.answer, error=error)
            if self._exchange:
                self._exchange.hang_up()
            self._deliver(None)

    def _cancel_at_brain(self) -> None:
        # Hanging up cancels too, but only the Brain's own last event tells what became of the tool calls.
        if not self._request_cancellation():
            self._owes_cancellation = True
            self.hang_up()

    def _repeat_cancellation(self) -> None:
        """Hanging up does not end a turn that lingers, and a cancellation may have overtaken its question."""
        deadline = time.monotonic() + self._linger
        while time.monotonic() < deadline:
            time.sleep(_CANCEL_RETRY_S)
            if self._request_cancellation() is not None:
                return

    def _request_cancellation(self) -> bool | None:
        """Whether the Brain has cancelled the turn, or None if it was not reached."""
        try:
            return self._session.cancel(self.answer.request_id, _CANCEL_PATIENCE_S)
        except BrainError as error:
            return None if error.code == "unreachable" else False
