"""Brokers and their logins, and how people write them.

A URL is an address that may have a login in it. `page/invitation.js` splits one the same way.
"""

import json
import re
from collections.abc import Sequence
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from msgspec import Struct

from engine.errors import MalformedError
from engine.helpers.player_text import plain
from engine.language.speech import phrase

FILE = Path(__file__).with_name("brokers.json")
"""For each broker, the address that phones and invitations use, and then its other listeners."""
MOST_BROKERS = 4

_LONGEST = 200
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")
_URL = re.compile(r"([^:@]*://)?(?:([^:]*)(?::(.*))?@)?(.*)", re.DOTALL)
_HOST = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|[0-9a-f.]*:[0-9a-f:.]*")


class Login(Struct, frozen=True):
    name: str = ""
    password: str = ""

    def at(self, address: str) -> str:
        """The URL that has this login in it."""
        login = f"{quote(self.name, safe='')}:{quote(self.password, safe='')}@"
        return address.replace("://", f"://{login}", 1) if self.name else address


class Broker(Struct, frozen=True):
    address: str
    own: Login = Login()
    """The host's. It is sent to the broker, and to nobody else."""
    guests: Login = Login()

    @property
    def for_host(self) -> str:
        return (self.own if self.own.name else self.guests).at(self.address)

    @property
    def for_guests(self) -> str:
        return self.guests.at(self.address)


def shipped() -> tuple[str, ...]:
    return tuple(listeners[0] for listeners in json.loads(FILE.read_bytes()))


def listeners_of(url: str) -> list[str]:
    """The ways into one broker, best first. A URL with a login has no way but its own."""
    return next((each for each in json.loads(FILE.read_bytes()) if each[0] == url), [url])


def split(url: str) -> tuple[str, Login]:
    """The address and the login. A password runs to the last @, so it may hold any mark."""
    parts = _URL.fullmatch(url.strip())
    assert parts is not None
    scheme, name, password, place = parts.groups("")
    return scheme + place, Login(_unescaped(name), _unescaped(password))


def read_broker(typed: str) -> Broker:
    """Such as "wss://name:password@broker.example.org:8081/mqtt". That login is the host's own."""
    address, login = split(typed)
    return checked(Broker(address, login))


def read_brokers(urls: Sequence[str], guests_urls: Sequence[str] = ()) -> tuple[Broker, ...]:
    """A broker may be in both lists, with a login in each."""
    own, guests = (
        {each.address: each.own for each in map(read_broker, typed)}
        for typed in (urls, guests_urls)
    )
    if len(own | guests) > MOST_BROKERS:
        raise MalformedError(phrase("A game can use at most four brokers."))
    return tuple(
        Broker(each, own.get(each, Login()), guests.get(each, Login())) for each in own | guests
    )


def checked(broker: Broker) -> Broker:
    """With its address tidied. Logins are left as they were typed."""
    typed = plain(broker.address).strip()
    text = typed if "://" in typed else f"wss://{typed}"
    try:
        parts = urlsplit(text)
        is_sound = parts.port != 0 and parts.scheme in ("ws", "wss")
    except ValueError:
        is_sound = False
    if not (
        is_sound and re.fullmatch(r"[!-?A-~]+", text) and _HOST.fullmatch(parts.hostname or "")
    ):
        raise MalformedError(
            phrase('"{text}" is not a broker’s address, such as wss://broker.example.org:8081.'),
            text=typed,
        )
    if parts.scheme == "ws" and not is_local(parts.hostname or ""):
        raise MalformedError(phrase("A broker outside your own network must use wss://."))
    if any(each.password and not each.name for each in (broker.own, broker.guests)):
        raise MalformedError(phrase("A broker’s password needs a user name too."))
    address = f"{parts.scheme}://{parts.netloc.lower()}{parts.path if parts.path != '/' else ''}"
    if len(broker.guests.at(address)) > _LONGEST:
        raise MalformedError(phrase("That address and login are too long for an invitation."))
    return Broker(address, broker.own, broker.guests)


def is_local(host: str) -> bool:
    """Whether it is this computer, or on this network or a VPN. Nothing is looked up."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)


def _unescaped(text: str) -> str:
    """A % that begins no escape, as in "50%off" or "50%deal", stands for itself."""
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        return text
