"""Room codes, and the longer codes that also carry an address on the local network."""

import re
import secrets
from ipaddress import IPv4Address
from typing import NamedTuple
from urllib.parse import urlsplit

from engine.errors import MalformedError
from engine.helpers.base32 import ALPHABET, BASE, decode, digits_of, encode, number_of, tidy
from engine.helpers.player_text import plain
from engine.language.speech import phrase
from engine.room_protocol.messages import CODE_LENGTH

LOCAL_PORTS = range(47610, 47618)
"""An embedded server takes the first of these that is free."""

_ADDRESS_LENGTH = 7
_LOCAL_LENGTH = _ADDRESS_LENGTH + CODE_LENGTH + 1
_LONGEST_ADDRESS = 300

_HOST = r"(?:\[[\w:.]+\]|[\w-]+(?:\.[\w-]+)*)(?::\d+)?"
_PATH = r"(?:/[\w~%./-]*)?"
_LINK = re.compile(rf"(?<![\w.@:/-])((?:https?://)?{_HOST}{_PATH})#([\w-]+)", re.I)
_KEY_IN_LINK = re.compile(r"#[\w-]+\.([0-9a-f]{8,})", re.I)
_KEY_LENGTH = 64
_ADDRESSES = (
    re.compile(r"\b\w+://[^\s<>()\"'«»“”,;!]+", re.ASCII),
    re.compile(rf"(?<![\w.@-])(?=[\w-]+(?:\.\w|:\d)|\[){_HOST}{_PATH}(?![\w@:-]|\.\w)", re.ASCII),
)
# From the surest sign of a code in a message to the faintest, since "friend" has six letters too.
# Halves are sought by looking ahead, so that "try 3ny kmm" is seen to have two readings.
_WITHIN_TEXT = (
    re.compile(r"\b\w{5}-\w{5}-\w{4}\b|\b(?=\w*\d)\w{14}\b", re.ASCII),
    re.compile(r"\b(?=\w*\d)\w{5} \w{5} \w{4}\b", re.ASCII),
    re.compile(r"(?<![\w-])(?=[\w-]*\d)\w{3}-?\w{3}(?![\w-])", re.ASCII),
    re.compile(r"\b(?=\w*\d)\w{3} +(?=\w*\d)\w{3}\b", re.ASCII),
    re.compile(r"(?<![\w-])[A-Z]{6}(?![\w-])", re.ASCII),
    re.compile(r"\b(?=([A-Z\d]{3}[ -][A-Z\d]{3})\b)", re.ASCII),
    re.compile(r"\b(?=\w*\d|\w+ \w*\d)(?=(\w{3} \w{3})\b)", re.ASCII),
)


class Invitation(NamedTuple):
    server: str
    """Such as "http://192.168.1.5:47610" or "https://cards.example.org"."""
    code: str
    key: str = ""
    """The public key of an app that hosts, in hex. Only a link carries it."""

    @property
    def link(self) -> str:
        return f"{self.server}/#{self.code}{self.key and '.'}{self.key}"

    @property
    def socket_url(self) -> str:
        return f"{self.server}/ws?code={self.code}" if self.code else f"{self.server}/ws"


def new_code(first_letters: str = ALPHABET) -> str:
    return secrets.choice(first_letters) + "".join(
        secrets.choice(ALPHABET) for _ in range(CODE_LENGTH - 1)
    )


def tidied(typed: str) -> str:
    return tidy(plain(typed))


def room_code(typed: str) -> str:
    """A phone that has the host's page open may be given its link, or the whole local code."""
    code = _find(typed)[1]
    return code[_ADDRESS_LENGTH:-1] if len(code) == _LOCAL_LENGTH else code


def local_code(address: IPv4Address, port: int, code: str) -> str:
    """Fourteen characters in groups: the address and port, the room's code, and a check."""
    number = int(address) * len(LOCAL_PORTS) + LOCAL_PORTS.index(port)
    digits = digits_of(number, _ADDRESS_LENGTH) + decode(code)
    return encode([*digits, _check(digits)], group=5)


def read_server(typed: str) -> str:
    """A server's address as a person types it. Without a scheme, a bare name means TLS."""
    text = plain(typed).strip()
    found = next(filter(None, (pattern.findall(text) for pattern in _ADDRESSES)), [])
    if len(found) == 1 and (text.isascii() or len(text.split()) > 1):
        text = found[0]
    text = text.rstrip(".?")
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        scheme = parts.scheme or ("http" if parts.port else "https")
        is_sound = bool(parts.hostname) and "@" not in parts.netloc and not re.search(r"\s", text)
    except ValueError:
        is_sound = False
    if not is_sound or scheme not in ("http", "https") or len(text) > _LONGEST_ADDRESS:
        raise MalformedError(phrase('"{text}" is not the address of a server.'), text=text)
    return f"{scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def read_invitation(typed: str, server: str = "") -> Invitation:
    """A link, a local code, or a room code on the player's usual `server`."""
    linked, code = _find(typed)
    server = linked or server
    if len(code) == CODE_LENGTH and set(code) <= set(ALPHABET):
        if server:
            return Invitation(read_server(server), code, _key_in(typed))
        raise MalformedError(
            phrase("A six-character code needs its server's address. Paste the link instead.")
        )
    if _is_local(code):
        address, port = divmod(number_of(decode(code[:_ADDRESS_LENGTH])), len(LOCAL_PORTS))
        return Invitation(f"http://{IPv4Address(address)}:{LOCAL_PORTS[port]}", room_code(code))
    raise MalformedError(phrase("That code is mistyped. Check each character, or paste the link."))


def _find(typed: str) -> tuple[str, str]:
    """The server, if there is a link, and the code. Either may stand in a longer message."""
    text = plain(typed)
    for server, code in _LINK.findall(text):
        if re.search(r"[.:]", server):  # Otherwise it is just a word, as in "room#7K3M9P".
            return server, tidied(code)
    for pattern in () if _is_local(tidied(text)) else _WITHIN_TEXT:
        if found := set(map(tidied, pattern.findall(text))):
            return "", found.pop() if len(found) == 1 else ""
    return "", tidied(text)


def _key_in(typed: str) -> str:
    found = _KEY_IN_LINK.search(plain(typed))
    if found and len(found[1]) != _KEY_LENGTH:
        raise MalformedError(
            phrase("That invitation is cut short or mistyped. Copy the whole of it.")
        )
    return found[1].lower() if found else ""


def _is_local(code: str) -> bool:
    digits = decode(code) if set(code) <= set(ALPHABET) else []
    return len(digits) == _LOCAL_LENGTH and digits[-1] == _check(digits[:-1])


def _check(digits: list[int]) -> int:
    """Odd weights catch every single wrong character."""
    return sum((2 * place + 1) * digit for place, digit in enumerate(digits)) % BASE
