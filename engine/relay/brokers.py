"""The addresses of brokers, as people write them."""

import json
import re
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from engine.errors import MalformedError
from engine.typed import plain
from engine.wording import phrase

FILE = Path(__file__).with_name("brokers.json")
MOST_BROKERS = 4

_LONGEST = 200
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost")


def shipped() -> tuple[str, ...]:
    return tuple(json.loads(FILE.read_bytes()))


def read_broker(typed: str) -> str:
    """Such as "wss://name:password@broker.example.org:8081/mqtt". A password is left as typed."""
    login, at, place = typed.strip().rpartition("@")
    text = f"{login}{at}{plain(place).strip()}"
    text = text if "://" in text else f"wss://{text}"
    try:
        parts = urlsplit(text)
        is_sound = bool(parts.hostname) and parts.port != 0 and parts.scheme in ("ws", "wss")
    except ValueError:
        is_sound = False
    if not is_sound or len(text) > _LONGEST or not re.fullmatch(r"[!-~]+", text):
        raise MalformedError(
            phrase('"{text}" is not a broker’s address, such as wss://broker.example.org:8081.'),
            text=plain(place),
        )
    if parts.scheme == "ws" and not is_local(parts.hostname or ""):
        raise MalformedError(phrase("A broker outside your own network must use wss://."))
    return parts.geturl()


def read_brokers(typed: list[str]) -> tuple[str, ...]:
    brokers = tuple(dict.fromkeys(map(read_broker, typed)))
    if len(brokers) > MOST_BROKERS:
        raise MalformedError(phrase("A game can use at most four brokers."))
    return brokers


def is_local(host: str) -> bool:
    """Whether it is this computer, or on this network or a VPN. Nothing is looked up."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)
