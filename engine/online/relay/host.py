"""The host's end: it gives each guest a line, and hands it to the room server's reception."""

import asyncio
import secrets
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from nacl.exceptions import CryptoError
from nacl.public import PrivateKey

from engine.online.relay.brokers import Broker, shipped
from engine.online.relay.frames import (
    KEY_BYTES,
    LARGE,
    NUDGE,
    SEALING,
    SESSION_BYTES,
    SMALL,
    Frame,
    Kind,
    Seal,
    Topics,
)
from engine.online.relay.invitation import RelayInvitation
from engine.online.relay.line import Line
from engine.online.relay.switchboard import BrokerError, Dial, Subscription, Switchboard
from engine.online.rooms.connection import Connection
from engine.online.rooms.limits import Allowance, Limits
from engine.online.rooms.reception import Reception
from engine.presentation.words.relay import GUESTS_REFUSED

MOST_LINES = 200
_STRANGERS_A_SECOND = 200
"""A frame under an unknown key costs a key agreement, so only so many are looked at."""
_ANSWERS_A_SECOND = 5
"""Answers to hellos are limited, so that replaying one cannot use up the brokers' allowance."""
_LAST_WORDS_S = 2
_ADDRESS = "relay"


class Reach(NamedTuple):
    """The state of a host's connections to its brokers."""

    is_up: bool = False
    serves_phones: bool = False
    faults: tuple[BrokerError, ...] = ()


def new_secret() -> str:
    return secrets.token_hex(KEY_BYTES)


def invitation_of(secret: str, code: str = "", own_brokers: Sequence[str] = ()) -> RelayInvitation:
    key = bytes(PrivateKey(bytes.fromhex(secret)).public_key)
    return RelayInvitation(key, code, tuple(own_brokers))


class RelayHost:
    def __init__(
        self,
        dial: Dial,
        reception: Reception,
        secret: str,
        own_brokers: Sequence[Broker],
        changed: Callable[[Reach], object] = lambda _: None,
    ) -> None:
        """`secret` must be stored, or a restart would change the invitation."""
        self._link_to, self._reception, self._changed = dial, reception, changed
        self._key = PrivateKey(bytes.fromhex(secret))
        self.invitation = invitation_of(secret)
        self._topics = Topics(self.invitation.key)
        self.lines: dict[bytes, tuple[Seal, Line]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._strangers = Allowance(_STRANGERS_A_SECOND, _STRANGERS_A_SECOND)
        self._answers = Allowance(4 * _ANSWERS_A_SECOND, _ANSWERS_A_SECOND)
        self._reach = Reach()
        self._dial(own_brokers)

    def switch_to(self, own_brokers: Sequence[Broker]) -> None:
        """Lines carry on through the new brokers, if their guests are there too."""
        self._hang_up()
        self._dial(own_brokers)
        self._follow_brokers()

    async def stop(self) -> None:
        """Guests who have just been refused get a moment to hear why."""
        if self.board.is_up:
            await asyncio.gather(
                *(line.drain(_LAST_WORDS_S / 2) for _, line in self.lines.values())
            )
        for _, line in self.lines.values():
            line.close()
        await asyncio.gather(*self._tasks)
        self._hang_up()

    def _dial(self, own_brokers: Sequence[Broker]) -> None:
        topics, urls = self._topics, tuple(each.for_guests for each in own_brokers)
        self.invitation = self.invitation._replace(own_brokers=urls)
        self.board = Switchboard(
            self._link_to,
            [each.for_host for each in own_brokers] or shipped(),
            Subscription([topics.host], self._hear, topics.everybody, wants_echo=True),
            self._follow_brokers,
        )
        # The guests' login is tried too, since only the host can correct it.
        self._trials = {
            uplink: self._link_to(each.for_guests, Subscription([topics.everybody]), self._report)
            for each, uplink in zip(own_brokers, self.board.uplinks, strict=False)
            if each.for_guests != each.for_host
        }
        self._reception.follow_outage(self._cuts_off)

    def _hang_up(self) -> None:
        self.board.close()
        for each in self._trials.values():
            each.close()

    def _cuts_off(self, latest: Connection | None, is_present: bool) -> bool:
        if latest is None or latest.address != _ADDRESS:
            return latest is None and not self.board.is_up
        is_absent_phone = latest.language is not None and not is_present
        return not self.board.is_up or (is_absent_phone and self.board.has_lost_phones)

    def _report(self) -> None:
        faults = self.board.faults
        for own, trial in self._trials.items():
            if trial.in_use:
                trial.close()
            elif own.in_use and trial.fault and trial.fault.is_refusal:
                faults.append(BrokerError(GUESTS_REFUSED, **trial.fault.values))
        reach = Reach(self.board.is_up, self.board.serves_phones, tuple(faults))
        if reach != self._reach:
            self._reach = reach
            self._changed(reach)

    def _follow_brokers(self) -> None:
        self._report()
        self._reception.follow_outage(self._cuts_off)
        self.board.publish(self._topics.everybody, NUDGE)
        self._probe_all()

    def _probe_all(self) -> None:
        for _, line in self.lines.values():
            line.probe()

    def _hear(self, payload: bytes) -> None:
        key, sealed = payload[:KEY_BYTES], payload[KEY_BYTES:]
        if payload == NUDGE:
            self._probe_all()
        elif key in self.lines:
            seal, line = self.lines[key]
            if (frame := seal.opened(sealed)) and frame.session == line.session:
                line.hear(frame)
            elif frame:
                self._answer(key, seal, frame)
        elif len(sealed) - SEALING in (SMALL, LARGE) and self._strangers.spend():
            with suppress(CryptoError):
                seal = Seal(self._key, key, is_host=True)
                if frame := seal.opened(sealed):
                    self._answer(key, seal, frame)

    def _answer(self, key: bytes, seal: Seal, frame: Frame) -> None:
        """Answer a frame that belongs to no open session."""
        if frame.kind not in (Kind.HELLO, Kind.DATA) or not self._answers.spend():
            return
        publish = partial(self._publish, key, seal)
        if frame.kind is Kind.DATA:
            publish(Frame(Kind.BYE, frame.session))
            return
        if key not in self.lines and len(self.lines) < MOST_LINES:
            longest = self._reception.limits.message_bytes
            line = Line(
                secrets.token_bytes(SESSION_BYTES), publish, lambda: self.board.is_up, longest
            )
            self.lines[key] = (seal, line)
            self._tasks.add(task := asyncio.create_task(self._serve(key, line)))
            task.add_done_callback(self._tasks.discard)
        if key in self.lines:
            self.lines[key][1].acknowledge()

    def _publish(self, key: bytes, seal: Seal, frame: Frame) -> None:
        self.board.publish(self._topics.guest(key), seal.sealed(frame))

    async def _serve(self, key: bytes, line: Line) -> None:
        """A line's first message is the room's code, as a WebSocket's address has it."""
        limits = self._reception.limits
        try:
            with suppress(TimeoutError):
                if code := await asyncio.wait_for(line.receive(), limits.opening_s):
                    await self._reception.attend(
                        _Guest(line, limits), code.decode("ascii", "replace")
                    )
            await line.drain(_LAST_WORDS_S)
        finally:
            line.close()
            del self.lines[key]


class _Guest(Connection):
    def __init__(self, line: Line, limits: Limits) -> None:
        super().__init__(limits, address=_ADDRESS)
        self._line = line

    def drop(self) -> None:
        self.is_open = False
        self._line.close()

    async def _read(self) -> bytes | None:
        return await self._line.receive()

    def _write(self, data: bytes) -> None:
        # Packed, so that every table fits one frame, and then all frames are of one size.
        self._line.send(zlib.compress(data))

    def _hang_up(self) -> None:
        self.is_open = False
        asyncio.get_running_loop().call_later(_LAST_WORDS_S, self._line.close)
