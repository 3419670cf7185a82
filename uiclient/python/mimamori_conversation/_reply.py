"""An answer as it arrives, for plain code and for asyncio."""

from __future__ import annotations

import asyncio
import contextlib
import queue
from collections import deque
from collections.abc import AsyncIterator, Iterator

from ._events import Approval, Event, Question, Text, ToolEnded, ToolStarted, Waiting
from ._sentences import SentenceSplitter
from ._turn import Turn
from ._values import Answer

_WAIT_SLICE_S = 0.2  # On Windows, Ctrl+C does not interrupt a wait.
_PAUSES = (Approval, Question, ToolStarted, ToolEnded, Waiting)


class _BaseReply:
    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._splitter = SentenceSplitter()
        self._unread: deque[Event] = deque()
        self._has_ended = False

    @property
    def answer(self) -> Answer:
        """All that has arrived so far, also after a failure."""
        return self._turn.answer

    def cancel(self) -> None:
        """Returns at once, on any thread. No further sentence is yielded, and the answer ends as "aborted".

        That takes two seconds at most, but for a tool that must not be cut.
        """
        self._turn.cancel()

    def hang_up(self) -> None:
        """Ends the reply at once. That cancels the answer, unless it lingers."""
        self._turn.hang_up()

    def _take_in(self, event: Event | None, by_sentence: bool) -> None:
        if by_sentence and isinstance(event, Text):
            self._unread.extend(map(Text, self._splitter.feed(event.text)))
            return
        ends_in_order = event is None and self.answer.stop_reason != "aborted"
        if ends_in_order or isinstance(event, _PAUSES):
            self._unread.extend(map(Text, self._splitter.flush()))
        if event is None:
            self._has_ended = True
        else:
            self._unread.append(event)

    def _hand_out(self, by_sentence: bool) -> Iterator[Event]:
        while self._unread:
            event = self._unread.popleft()
            if not (by_sentence and self._turn.is_cancelled and isinstance(event, Text)):
                yield event

    def _raise_any_error(self) -> None:
        if self.answer.error:
            raise self.answer.error


class Reply(_BaseReply):
    """Read it on one thread. Each way of reading raises BrainError at the end if the answer has failed.

    Leaving a `with` block early cancels the answer, and so does Ctrl+C while it is awaited.
    """

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._arrivals: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        turn.start(self._arrivals.put)

    def __enter__(self) -> Reply:
        return self

    def __exit__(self, *_: object) -> None:
        self.cancel()

    def __iter__(self) -> Iterator[Event]:
        return self.events()

    def events(self, *, by_sentence: bool = False) -> Iterator[Event]:
        """With by_sentence, each Text is a whole sentence."""
        yield from self._hand_out(by_sentence)
        while not self._has_ended:
            self._take_in(self._next_arrival(), by_sentence)
            yield from self._hand_out(by_sentence)
        self._raise_any_error()

    def pieces(self) -> Iterator[str]:
        """Only the text. Like sentences() and wait(), it declines each approval and question."""
        return self._texts(by_sentence=False)

    def sentences(self) -> Iterator[str]:
        return self._texts(by_sentence=True)

    def wait(self) -> Answer:
        for _ in self.pieces():
            pass
        return self.answer

    def _texts(self, by_sentence: bool) -> Iterator[str]:
        for event in self.events(by_sentence=by_sentence):
            if isinstance(event, Text):
                yield event.text
            elif isinstance(event, (Approval, Question)):
                self._turn.decline(event)

    def _next_arrival(self) -> Event | None:
        try:
            while True:
                with contextlib.suppress(queue.Empty):
                    return self._arrivals.get(timeout=_WAIT_SLICE_S)
        except KeyboardInterrupt:
            self.cancel()
            raise


class AsyncReply(_BaseReply):
    """A Reply for asyncio. Cancelling the task that awaits it cancels the answer."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn)
        self._loop = asyncio.get_running_loop()
        self._arrivals: asyncio.Queue[Event | None] = asyncio.Queue()
        turn.start(self._deliver)

    async def __aenter__(self) -> AsyncReply:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.cancel()

    def __aiter__(self) -> AsyncIterator[Event]:
        return self.events()

    async def events(self, *, by_sentence: bool = False) -> AsyncIterator[Event]:
        while self._unread or not self._has_ended:
            if not self._unread:
                self._take_in(await self._next_arrival(), by_sentence)
            for event in self._hand_out(by_sentence):
                yield event
        self._raise_any_error()

    def pieces(self) -> AsyncIterator[str]:
        return self._texts(by_sentence=False)

    def sentences(self) -> AsyncIterator[str]:
        return self._texts(by_sentence=True)

    async def wait(self) -> Answer:
        async for _ in self.pieces():
            pass
        return self.answer

    async def _texts(self, by_sentence: bool) -> AsyncIterator[str]:
        async for event in self.events(by_sentence=by_sentence):
            if isinstance(event, Text):
                yield event.text
            elif isinstance(event, (Approval, Question)):
                await asyncio.to_thread(self._turn.decline, event)

    async def _next_arrival(self) -> Event | None:
        try:
            return await self._arrivals.get()
        except asyncio.CancelledError:
            self.cancel()
            raise

    def _deliver(self, event: Event | None) -> None:
        try:
            self._loop.call_soon_threadsafe(self._arrivals.put_nowait, event)
        except RuntimeError:  # The loop has closed, so nobody will read the rest.
            self.hang_up()
