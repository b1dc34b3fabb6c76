"""All that a guest needs, as one code: the host's public key, the room and any brokers.

The key is never sent through a broker, so it is also the secret that keeps strangers out.
"""

import base64
import hashlib
import re
from typing import NamedTuple

from engine.errors import MalformedError, NewerVersionError
from engine.helpers import base32
from engine.helpers.player_text import plain
from engine.language.speech import phrase
from engine.online.relay import brokers as addresses

_VERSION, _KEY, _ROOM, _CHECK = "1", 32, 6, 2
_FOUND = re.compile(r"ANY([0-9])([0-9A-Z]{40,})")
_RFC_4648 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


class RelayInvitation(NamedTuple):
    key: bytes
    code: str = ""
    """The room's. Without one, it invites its holder to start a room."""
    own_brokers: tuple[str, ...] = ()
    """URLs, each with the guests' login if it has one. With none, it is the shipped list."""

    @property
    def brokers(self) -> tuple[str, ...]:
        return self.own_brokers or addresses.shipped()

    @property
    def text(self) -> str:
        data = self.key + f"{self.code:{_ROOM}}{' '.join(self.own_brokers)}".encode()
        symbols = base64.b32encode(data + _check(data)).decode().rstrip("=")
        return f"ANY{_VERSION}{symbols.translate(str.maketrans(_RFC_4648, base32.ALPHABET))}"

    def is_for_room_of(self, other: "RelayInvitation | None") -> bool:
        """A room's invitation changes with its brokers, and its seats stay good."""
        return other is not None and (self.key, self.code) == (other.key, other.code)

    def link(self, site: str) -> str:
        """A browser never sends what follows the #, so the site does not learn it."""
        return f"{site.rstrip('/')}/#{self.text}"


def find_invitation(typed: str) -> RelayInvitation | None:
    """In a code, a link or a message. None if it holds none of this kind."""
    text = plain(typed).upper()
    found = _FOUND.search(text)
    joined = _FOUND.search(re.sub(r"[\s-]", "", text))  # A mail program may have broken the line.
    if joined is None:
        return None
    if joined[1] != _VERSION:
        raise NewerVersionError(
            phrase("That code is from a newer version of Court Piece. Update to play it.")
        )
    for symbols in (each[2] for each in (found, joined) if each):
        usual = base32.tidy(symbols).translate(str.maketrans(base32.ALPHABET, _RFC_4648))
        if len(usual) % 8 not in (1, 3, 6) and "U" not in symbols:
            whole = base64.b32decode(usual + "=" * (-len(usual) % 8))
            data, check = whole[:-_CHECK], whole[-_CHECK:]
            if check == _check(data) and len(data) >= _KEY + _ROOM:
                rest = data[_KEY:].decode("ascii", "replace")
                return RelayInvitation(data[:_KEY], rest[:_ROOM].strip(), _usable(rest[_ROOM:]))
    raise MalformedError(phrase("That invitation is cut short or mistyped. Copy the whole of it."))


def _usable(urls: str) -> tuple[str, ...]:
    """An address that cannot be used is a fault only if there is no other."""
    usable, faults = [], []
    for url in urls.split()[: addresses.MOST_BROKERS]:
        address, login = addresses.split(url)
        try:
            usable.append(addresses.checked(addresses.Broker(address, guests=login)).for_guests)
        except MalformedError as error:
            faults.append(error)
    if faults and not usable:
        raise faults[0]
    return tuple(usable)


def _check(data: bytes) -> bytes:
    return hashlib.sha512(data).digest()[:_CHECK]
