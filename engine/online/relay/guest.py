"""A guest's end: it finds the host through the brokers, under a key of its own."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

from engine.errors import InputError
from engine.helpers.documents import MOST_BYTES
from engine.online.relay.frames import NUDGE, Frame, Kind, Seal, Topics
from engine.online.relay.invitation import RelayInvitation
from engine.online.relay.line import PROBE_GAP_S, Line
from engine.online.relay.switchboard import BrokerError, Subscription, Switchboard
from engine.online.relay.uplink import Uplink
from engine.presentation.words.relay import INVITATION_REFUSED, NO_BROKER, NO_HOST

HELLO_S = (1.5, 3, 6, 12, 30)
"""The waits between hellos to an absent host. The last is repeated."""


class RelayGuest:
    """One line, used as a WebSocket is. After a drop, make another."""

    def __init__(
        self, invitation: RelayInvitation, changed: Callable[[bool], object] = lambda _: None
    ) -> None:
        """`changed` hears whether the host can be reached, once it has been."""
        key = PrivateKey.generate()
        self._public, self._code, self._changed = bytes(key.public_key), invitation.code, changed
        try:
            self._seal = Seal(key, invitation.key, is_host=False)
        except CryptoError as error:
            raise InputError(NO_HOST) from error
        self._topics = topics = Topics(invitation.key)
        self._news = asyncio.Event()
        self._nudged_at = float("-inf")
        self._is_reachable = True
        self.line: Line | None = None
        listens_to = [topics.guest(self._public), topics.everybody]
        wanted = Subscription(listens_to, self._hear, topics.host)
        self.board = Switchboard(Uplink, invitation.brokers, wanted, self._follow_brokers)

    async def connect(self, patience_s: float | None) -> None:
        try:
            async with asyncio.timeout(patience_s):
                for wait_s in chain(HELLO_S, repeat(HELLO_S[-1])):
                    self._news.clear()
                    self._publish(Frame(Kind.HELLO))
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._news.wait(), wait_s)
                    if self.line:
                        return
                    if self._is_refused:
                        raise BrokerError(INVITATION_REFUSED)
        except TimeoutError as error:
            for fault in () if self.board.is_up else self.board.faults:
                raise (BrokerError(INVITATION_REFUSED) if fault.is_refusal else fault) from error
            raise InputError(NO_HOST if self.board.is_up else NO_BROKER) from error

    async def send(self, text: str) -> None:
        if self.line:
            self.line.send(text.encode())

    async def receive(self) -> bytes | None:
        """None once the line has closed."""
        packed = await self.line.receive() if self.line else None
        try:
            return packed and zlib.decompressobj().decompress(packed, MOST_BYTES)
        except zlib.error:
            return packed  # Its reader will say that it is garbled.

    async def close(self) -> None:
        """Waits for what was sent last to arrive. Cancelling it closes all the same."""
        try:
            if self.line:
                await self.line.drain()
        finally:
            if self.line:
                self.line.close()
            self.board.close()

    @property
    def _is_refused(self) -> bool:
        return {bool(each.fault and each.fault.is_refusal) for each in self.board.uplinks} == {True}

    def _publish(self, frame: Frame) -> None:
        self.board.publish(self._topics.host, self._public + self._seal.sealed(frame))

    def _follow_brokers(self) -> None:
        self._news.set()
        if self.line and self._is_refused:
            self.line.close()
        elif self.line:
            self.line.probe()
            self._follow_line()

    def _follow_line(self) -> None:
        is_reachable = self.board.is_up and not (self.line and self.line.is_stalled)
        if is_reachable != self._is_reachable:
            self._is_reachable = is_reachable
            self._changed(is_reachable)

    def _hear(self, payload: bytes) -> None:
        if payload == NUDGE:
            now = asyncio.get_running_loop().time()
            if self.line:
                self.line.probe()
            elif now > self._nudged_at + PROBE_GAP_S / 5:
                self._nudged_at = now
                self._news.set()
        elif frame := self._seal.opened(payload):
            if self.line is None and frame.kind is Kind.ACK:
                self.line = Line(
                    frame.session,
                    self._publish,
                    lambda: self.board.is_up,
                    MOST_BYTES,
                    self._follow_line,
                )
                self.line.send(self._code.encode() or b"-")
                self._news.set()
            elif self.line and frame.session == self.line.session:
                self.line.hear(frame)
