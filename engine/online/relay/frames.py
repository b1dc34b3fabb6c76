"""What travels through a broker: NaCl boxes, of two sizes, between one guest and the host."""

import hashlib
import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

KEY_BYTES, SESSION_BYTES = 32, 16
SMALL, LARGE = 64, 3072
"""Before sealing. Every frame that has data is padded to the large size."""
SEALING = 24 + 16
"""The nonce and the authenticator."""
NUDGE = b"?"
"""It is sent unsealed and proves nothing. It only prompts a check that the other end is there."""

_HEADER = struct.Struct(f"!?B{SESSION_BYTES}sIIH?")
MOST_DATA = LARGE - _HEADER.size


class Kind(IntEnum):
    HELLO = 0
    """From a guest, which asks for a session."""
    DATA = 1
    ACK = 2
    """The host's first one gives a new session id, so that old frames cannot be replayed."""
    BYE = 3


class Frame(NamedTuple):
    kind: Kind
    session: bytes = bytes(SESSION_BYTES)
    number: int = 0
    heard: int = 0
    """How many of the other end's data frames have arrived, in order."""
    data: bytes = b""
    has_more: bool = False


def frames_of(message: bytes, session: bytes, first: int) -> Iterator[Frame]:
    for number, start in enumerate(range(0, len(message) or 1, MOST_DATA), first):
        end = start + MOST_DATA
        yield Frame(Kind.DATA, session, number, 0, message[start:end], end < len(message))


class Topics(NamedTuple):
    host_key: bytes

    def to(self, name: str) -> str:
        return f"courtpiece/{hashlib.sha512(self.host_key).hexdigest()[:32]}/{name}"

    @property
    def host(self) -> str:
        return self.to("host")

    @property
    def everybody(self) -> str:
        return self.to("all")

    def guest(self, key: bytes) -> str:
        return self.to(key.hex())


class Seal:
    """Both ends share one box, so each frame says who made it, and cannot be sent back."""

    def __init__(self, own: PrivateKey, other: bytes, *, is_host: bool) -> None:
        """It may raise CryptoError, for a key that nobody could hold."""
        self._box, self._is_host = Box(own, PublicKey(other)), is_host

    def sealed(self, frame: Frame) -> bytes:
        kind, session, number, heard, data, has_more = frame
        header = _HEADER.pack(self._is_host, kind, session, number, heard, len(data), has_more)
        return bytes(self._box.encrypt((header + data).ljust(LARGE if data else SMALL, b"\0")))

    def opened(self, sealed: bytes) -> Frame | None:
        if len(sealed) - SEALING not in (SMALL, LARGE):
            return None
        try:
            plain = self._box.decrypt(sealed)
        except CryptoError:
            return None
        by_host, kind, session, number, heard, length, has_more = _HEADER.unpack_from(plain)
        if by_host == self._is_host or kind > max(Kind):
            return None
        return Frame(Kind(kind), session, number, heard, plain[_HEADER.size :][:length], has_more)
