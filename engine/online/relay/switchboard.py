"""A connection to every broker at once. What is sent goes through all, so that any may fail."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import BoundedSemaphore

from engine.online.relay.uplink import BrokerError, Subscription, Uplink
from engine.online.rooms.limits import Allowance

FRAMES_A_SECOND, BURST = 30, 120
"""The most that is sent to a broker. What is over is dropped, and its line sends it again."""
_MOST_UNREAD = 500


class Switchboard:
    """Made on an event loop, where its callbacks run too."""

    def __init__(
        self, urls: Sequence[str], subscription: Subscription, changed: Callable[[], None]
    ) -> None:
        self._loop, self._heard = asyncio.get_running_loop(), subscription.heard
        self._unread = BoundedSemaphore(_MOST_UNREAD)
        self._allowance = Allowance(BURST, FRAMES_A_SECOND)
        self._is_closed = False
        subscription = subscription._replace(heard=self._pass_on)
        self.uplinks = [Uplink(each, subscription, changed) for each in urls]

    @property
    def is_up(self) -> bool:
        return any(each.in_use for each in self.uplinks)

    @property
    def serves_phones(self) -> bool:
        return any(each.serves_phones for each in self.uplinks)

    @property
    def has_lost_phones(self) -> bool:
        """The phones' listener has gone. One that never answered may only be blocked for us."""
        return not self.serves_phones and any(each.has_served_phones for each in self.uplinks)

    @property
    def faults(self) -> list[BrokerError]:
        return [each.fault for each in self.uplinks if each.fault]

    def publish(self, topic: str, payload: bytes) -> None:
        if self._allowance.spend():
            for uplink in self.uplinks:
                if listener := uplink.in_use:
                    listener.publish(topic, payload)

    def close(self) -> None:
        self._is_closed = True
        for each in self.uplinks:
            each.close()

    def _pass_on(self, payload: bytes) -> None:
        if self._unread.acquire(blocking=False):
            with suppress(RuntimeError):  # The loop has ended.
                self._loop.call_soon_threadsafe(self._read, payload)

    def _read(self, payload: bytes) -> None:
        self._unread.release()
        if not self._is_closed:
            self._heard(payload)
