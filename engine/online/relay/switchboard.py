"""A connection to every broker at once. What is sent goes through all, so that any may fail."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import BoundedSemaphore
from typing import NamedTuple, Protocol

from engine.errors import InputError
from engine.online.rooms.limits import Allowance
from engine.presentation.words import relay as words

FRAMES_A_SECOND, BURST = 30, 120
"""The most that is sent to a broker. What is over is dropped, and its line sends it again."""
_MOST_UNREAD = 500


class BrokerError(InputError):
    """A fault that is unlikely to pass by itself, such as a wrong login."""

    @property
    def is_refusal(self) -> bool:
        """The broker itself has answered, so the network is not to blame."""
        return self.sentence in (words.LOGIN_REFUSED, words.TOPICS_REFUSED)


class Subscription(NamedTuple):
    listens_to: Sequence[str]
    heard: Callable[[bytes], None] = lambda _: None
    nudges: str = ""
    """The broker itself nudges this topic when it loses the client."""
    wants_echo: bool = False
    """A broker may grant a subscription and then pass nothing on. An echo rules that out."""


class Publisher(Protocol):
    def publish(self, topic: str, payload: bytes) -> None: ...


class Link(Protocol):
    """The connection to one broker: an `Uplink`, or in a browser one that the page holds."""

    has_served_phones: bool

    @property
    def in_use(self) -> Publisher | None: ...
    @property
    def serves_phones(self) -> bool: ...
    @property
    def fault(self) -> BrokerError | None: ...
    def close(self) -> None: ...


Dial = Callable[[str, Subscription, Callable[[], None]], Link]
"""Given a broker's URL, the subscription, and what to call when the link's state changes."""


class Switchboard:
    """Made on an event loop, where its callbacks run too."""

    def __init__(
        self,
        dial: Dial,
        urls: Sequence[str],
        subscription: Subscription,
        changed: Callable[[], None],
    ) -> None:
        self._loop, self._heard = asyncio.get_running_loop(), subscription.heard
        self._unread = BoundedSemaphore(_MOST_UNREAD)
        self._allowance = Allowance(BURST, FRAMES_A_SECOND)
        self._is_closed = False
        subscription = subscription._replace(heard=self._pass_on)
        self.uplinks = [dial(each, subscription, changed) for each in urls]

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
