"""Accuracy by the old measure, the share of good choices. It is read, and never added to."""

import hashlib
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from engine.deal import Deal
from engine.helpers.documents import parse_document, shaped, write_document
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile

FORMAT = "courtpiece-accuracy"
VERSION = 1

Accuracies = dict[str, float]
"""From 0 to 1, by `play_key`."""


class _Written(Struct):
    deals: dict[str, Annotated[float, Meta(ge=0, le=1)]]


def load_accuracies(home: Home) -> Accuracies:
    return _file(home).load() or {}


def play_key(hands: Iterable[str], actions: Iterable[str], seat: int) -> str:
    """Names one seat's play of one deal, whichever record holds it."""
    return digest(*hands, *actions, str(seat))


def key_of(deal: Deal, seat: int) -> str:
    return play_key(map(" ".join, deal.dealt), map(str, deal.actions), seat)


def digest(*parts: str) -> str:
    return hashlib.sha256(",".join(parts).encode()).hexdigest()[:16]


def _file(home: Home) -> StoredFile[Accuracies]:
    return StoredFile(home, home.data / "accuracy.json", _read, _write)


def _read(data: bytes) -> tuple[Accuracies, None]:
    document = parse_document(data, FORMAT, VERSION)
    return shaped(document, _Written).deals, None


def _write(accuracies: Accuracies) -> bytes:
    return write_document(FORMAT, VERSION, {"deals": accuracies})
