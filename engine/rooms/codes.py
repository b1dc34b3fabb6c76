"""Room codes, and the longer codes that also carry an address on the local network."""

import re
import secrets
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

from engine.errors import MalformedError
from engine.wording import phrase

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 6
LOCAL_PORTS = range(47610, 47618)
"""An embedded server takes the first of these that is free."""

_ADDRESS_LENGTH = 7
_LOCAL_LENGTH = _ADDRESS_LENGTH + CODE_LENGTH + 1
_LOOK_ALIKES = str.maketrans("OIL", "011")


class Invitation(NamedTuple):
    server: str
    """Such as "http://192.168.1.5:47610" or "https://cards.example.org"."""
    code: str

    @property
    def link(self) -> str:
        return f"{self.server}/#{self.code}"

    @property
    def socket_url(self) -> str:
        return f"{self.server}/ws?code={self.code}"


def new_code(first_letters: str = ALPHABET) -> str:
    return secrets.choice(first_letters) + "".join(
        secrets.choice(ALPHABET) for _ in range(CODE_LENGTH - 1)
    )


def tidied(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed.upper()).translate(_LOOK_ALIKES)


def room_code(typed: str) -> str:
    """A phone that has the host's page open may be given the whole local code."""
    code = tidied(typed)
    return code[_ADDRESS_LENGTH:-1] if len(code) == _LOCAL_LENGTH else code


def local_code(address: IPv4Address, port: int, code: str) -> str:
    """Fourteen characters in groups: the address and port, the room's code, and a check."""
    number = int(address) * len(LOCAL_PORTS) + LOCAL_PORTS.index(port)
    digits = "".join(
        ALPHABET[number >> 5 * place & 31] for place in reversed(range(_ADDRESS_LENGTH))
    )
    whole = digits + code + _check(digits + code)
    return "-".join((whole[:5], whole[5:10], whole[10:]))


def read_server(typed: str) -> str:
    """A server's address as a person types it. Without a scheme, a bare name means TLS."""
    text = typed.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        scheme = parts.scheme or ("http" if parts.port else "https")
        is_sound = bool(parts.hostname) and "@" not in parts.netloc and not re.search(r"\s", text)
    except ValueError:
        is_sound = False
    if not is_sound or scheme not in ("http", "https"):
        raise MalformedError(phrase('"{text}" is not the address of a server.'), text=text)
    return f"{scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def read_invitation(typed: str, server: str = "") -> Invitation:
    """A link, a local code, or a room code on the player's usual `server`."""
    if link := re.search(r"(https?://[^\s#]+)#(\S+)", typed, re.IGNORECASE):
        server, typed = link[1], link[2]
    code = tidied(typed)
    if set(code) <= set(ALPHABET):
        if len(code) == CODE_LENGTH and server:
            return Invitation(read_server(server), code)
        if len(code) == CODE_LENGTH:
            raise MalformedError(
                phrase("A six-character code needs its server's address. Paste the link instead.")
            )
        if len(code) == _LOCAL_LENGTH and code[-1] == _check(code[:-1]):
            digits = reversed(code[:_ADDRESS_LENGTH])
            number = sum(ALPHABET.index(digit) << 5 * place for place, digit in enumerate(digits))
            address, port = divmod(number, len(LOCAL_PORTS))
            return Invitation(f"http://{IPv4Address(address)}:{LOCAL_PORTS[port]}", room_code(code))
    raise MalformedError(phrase("That code is mistyped. Check each character, or paste the link."))


def _check(digits: str) -> str:
    """Odd weights catch every single wrong character."""
    return ALPHABET[
        sum((2 * place + 1) * ALPHABET.index(digit) for place, digit in enumerate(digits)) % 32
    ]
