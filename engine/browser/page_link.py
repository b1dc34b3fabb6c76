"""The connections to brokers, which the page holds for a room that this phone hosts."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from itertools import count
from urllib.parse import urlsplit

from engine.online.relay import brokers
from engine.online.relay.switchboard import BrokerError, Subscription
from engine.presentation.words.relay import LOGIN_REFUSED
from engine.web.display.table import Json

_numbers = count()


class PageLink:
    """`web/game_page/hosted_room.js` is the other end."""

    def __init__(
        self,
        send: Callable[..., None],
        url: str,
        subscription: Subscription,
        changed: Callable[[], None],
    ) -> None:
        self.number, self._send, self._url = next(_numbers), send, url
        self._heard, self._changed = subscription.heard, changed
        self.serves_phones = self.has_served_phones = self.is_closed = False
        self.has_answered = False
        """The page has tried it at least once."""
        self.fault: BrokerError | None = None
        self._tell(url=url, topics=subscription.listens_to, nudges=subscription.nudges)

    @property
    def in_use(self) -> "PageLink | None":
        return self if self.serves_phones else None

    def publish(self, topic: str, payload: bytes) -> None:
        self._tell(topic=topic, payload=b64encode(payload).decode())

    def close(self) -> None:
        self.is_closed = True
        self._tell()

    def hear(self, message: Json) -> None:
        if "payload" in message:
            self._heard(b64decode(message["payload"]))
            return
        before = self.serves_phones, bool(self.fault)
        self.serves_phones, self.has_answered = message["is_up"], True
        self.has_served_phones |= self.serves_phones
        if self.serves_phones:
            self.fault = None
        elif message.get("is_refused"):
            host = urlsplit(brokers.split(self._url)[0]).hostname
            self.fault = BrokerError(LOGIN_REFUSED, broker=host)
        if before != (self.serves_phones, bool(self.fault)):
            self._changed()

    def _tell(self, **fields: object) -> None:
        self._send("broker", number=self.number, **fields)
