"""One client of the server. It is read within the limits, and sending to it never waits."""

from abc import ABC, abstractmethod

import msgspec

from engine.language.catalogue import ENGLISH, translator
from engine.online.rooms.limits import Allowance, Limits
from engine.room_protocol.messages import (
    PAGE_VERSION,
    PROTOCOL,
    TROUBLES,
    FromClient,
    FromServer,
    Refused,
    Trouble,
    TroubleError,
)

_DECODER: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient)


class _Versioned(msgspec.Struct):
    protocol: int = PROTOCOL
    page: int = PAGE_VERSION
    language: object = None


class Connection(ABC):
    """What a WebSocket and a line through brokers have in common."""

    versions: tuple[int, int] | None = (PROTOCOL, PAGE_VERSION)
    """A client that has any others is told to update."""

    def __init__(self, limits: Limits, address: str, usual_language: str = ENGLISH) -> None:
        self.address, self._usual_language = address, usual_language
        self.language: str | None = None
        """Set by a client that wants the server to word its `display`, as the phone does."""
        self.typed_code = ""
        """The room's code, from a client that sends it as a message and not in the URL."""
        self.is_open = True
        self._allowance = Allowance(limits.message_burst, limits.messages_a_second)

    async def receive(self) -> FromClient | None:
        """None once the client has gone, or has been refused."""
        data = await self._read()
        if not self.is_open or data is None:
            return None
        if not self._allowance.spend():
            raise TroubleError(Trouble.TOO_FAST)
        try:
            # The versions are checked first, since another version may have other fields.
            versions = msgspec.json.decode(data, type=_Versioned)
            if (versions.protocol, versions.page) != self.versions:
                self.language = versions.language if isinstance(versions.language, str) else None
                raise TroubleError(Trouble.OTHER_PROTOCOL)
            return _DECODER.decode(data)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise TroubleError(Trouble.MALFORMED) from error

    def send(self, message: FromServer) -> None:
        if self.is_open:
            self._write(msgspec.json.encode(message))

    def refuse(self, trouble: Trouble) -> None:
        """Say why, and hang up unless it is only this one message that is refused."""
        translate = translator(self.language or self._usual_language)
        self.send(Refused(trouble, translate(TROUBLES[trouble])))
        if trouble is not Trouble.NOT_ALLOWED:
            self._hang_up()

    @abstractmethod
    def drop(self) -> None:
        """Close at once, discarding what is unsent."""

    @abstractmethod
    async def _read(self) -> str | bytes | None: ...

    @abstractmethod
    def _write(self, data: bytes) -> None: ...

    @abstractmethod
    def _hang_up(self) -> None:
        """Close once everything unsent has gone out."""
