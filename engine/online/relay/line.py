"""One session's messages, each delivered once and in order, however brokers lose or double them.

`page/line.js` is the same for a phone.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from engine.online.relay.frames import Frame, Kind, frames_of

RESEND_S = (1.5, 2.5, 4, 4, 4)
"""The waits for an acknowledgement. After the last the line closes, unless no broker is up."""
PROBE_GAP_S = 5.0
_ACK_S = 0.2
_WINDOW, _MOST_UNSENT = 8, 400


class Line:
    def __init__(
        self,
        session: bytes,
        publish: Callable[[Frame], None],
        is_up: Callable[[], bool],
        longest: int,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        """`changed` hears of each change in `is_stalled`. A message over `longest` ends it."""
        self.session, self.is_open = session, True
        self._publish, self._is_up, self._longest, self._changed = publish, is_up, longest, changed
        self._loop = asyncio.get_running_loop()
        self._unacked: deque[Frame] = deque()
        self._drained = asyncio.Event()
        self._drained.set()
        self._sent = self._heard = self._tries = 0
        self._early: dict[int, Frame] = {}
        self._parts = b""
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._resending: asyncio.TimerHandle | None = None
        self._acking: asyncio.TimerHandle | None = None
        self._probing: asyncio.TimerHandle | None = None
        self._probed_at = float("-inf")

    @property
    def is_stalled(self) -> bool:
        return self._tries > 1

    async def drain(self, most_s: float | None = None) -> None:
        """Wait until all that was sent has been acknowledged, or the line has closed."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._drained.wait(), most_s)

    async def receive(self) -> bytes | None:
        """None once it has closed."""
        return await self._inbox.get() if self.is_open or self._inbox.qsize() else None

    def send(self, message: bytes) -> None:
        for frame in frames_of(message, self.session, self._sent) if self.is_open else ():
            self._unacked.append(frame)
            self._sent += 1
            self._drained.clear()
            if len(self._unacked) <= _WINDOW:
                self._transmit(frame)
        if len(self._unacked) > _MOST_UNSENT:
            self.close()
        elif self._resending is None:
            self._wait_for_ack()

    def probe(self) -> None:
        """Check that the other end is there, but no more often than every `PROBE_GAP_S`."""
        if self._probing is None and self.is_open:
            self._probing = self._loop.call_at(
                max(self._loop.time(), self._probed_at + PROBE_GAP_S), self._probe
            )

    def hear(self, frame: Frame) -> None:
        if frame.kind is Kind.BYE:
            self.close(says_bye=False)
        if not self.is_open:
            return
        self._take_ack(frame.heard)
        if frame.kind is Kind.DATA:
            if self._heard <= frame.number < self._heard + 2 * _WINDOW:
                self._early[frame.number] = frame
            while self.is_open and (due := self._early.pop(self._heard, None)):
                self._take(due)
            if self._acking is None:
                self._acking = self._loop.call_later(_ACK_S, self.acknowledge)

    def acknowledge(self) -> None:
        if self.is_open:
            self._transmit(Frame(Kind.ACK, self.session))

    def close(self, *, says_bye: bool = True) -> None:
        if self.is_open:
            self.is_open = False
            if says_bye:
                self._publish(Frame(Kind.BYE, self.session))
            for timer in filter(None, (self._resending, self._acking, self._probing)):
                timer.cancel()
            self._inbox.put_nowait(None)
            self._drained.set()

    def _probe(self) -> None:
        self._probing, self._probed_at = None, self._loop.time()
        for frame in islice(self._unacked, _WINDOW):
            self._transmit(frame)
        if not self._unacked:
            self.send(b"")

    def _take(self, frame: Frame) -> None:
        self._heard += 1
        self._parts += frame.data
        if len(self._parts) > self._longest or self._inbox.qsize() > _MOST_UNSENT:
            self.close()
        elif self._parts and not frame.has_more:
            self._inbox.put_nowait(self._parts)
            self._parts = b""

    def _take_ack(self, heard: int) -> None:
        arrived = sum(frame.number < heard for frame in islice(self._unacked, _WINDOW))
        for _ in range(arrived):
            self._unacked.popleft()
        if arrived:
            for frame in islice(self._unacked, _WINDOW - arrived, _WINDOW):
                self._transmit(frame)
            self._count_tries(0)
        if not self._unacked:
            self._drained.set()

    def _transmit(self, frame: Frame) -> None:
        if self._acking:
            self._acking.cancel()
        self._acking = None
        self._publish(frame._replace(heard=self._heard))

    def _wait_for_ack(self) -> None:
        if self._resending:
            self._resending.cancel()
        is_due = self._unacked and self.is_open
        self._resending = (
            self._loop.call_later(RESEND_S[self._tries], self._resend) if is_due else None
        )

    def _resend(self) -> None:
        tries = self._tries + 1 if self._is_up() else 0
        if tries == len(RESEND_S):
            self.close()
            return
        for frame in islice(self._unacked, _WINDOW) if tries else ():
            self._transmit(frame)
        self._count_tries(tries)

    def _count_tries(self, tries: int) -> None:
        was_stalled, self._tries = self.is_stalled, tries
        self._wait_for_ack()
        if self.is_stalled != was_stalled:
            self._changed()
