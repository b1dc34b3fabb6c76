"""The player's scorecards, and their file."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject

from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.stored_file import StoredFile
from engine.challenge.code import Challenge
from engine.challenge.scorecard import Scorecard
from engine.documents import parse_document, shaped
from engine.errors import InputError, NewerVersionError

FORMAT = "courtpiece-challenges"
VERSION = 1
MOST_KEPT = 2000


class ChallengeStore(QObject):
    """It lasts as long as the window, so progress holds even where nothing can be saved."""

    def __init__(self, home: Home, parent: QObject) -> None:
        super().__init__(parent)
        path = home.data / "challenges.json"
        self._file = StoredFile(home, path, read_scorecards, write_scorecards)
        self.cards: list[Scorecard] = self._file.load() or []
        """The latest first."""

    def card_of(self, challenge: Challenge) -> Scorecard:
        code = challenge.code
        return next((card for card in self.cards if card.code == code), Scorecard(code))

    def keep(self, card: Scorecard) -> None:
        self.cards = [card, *(each for each in self.cards if each.code != card.code)][:MOST_KEPT]
        self._file.save(self.cards)


def write_scorecards(cards: Sequence[Scorecard]) -> bytes:
    """One to a line, so that damage costs only the lines from there on."""
    heading = f'{{"format": "{FORMAT}", "version": {VERSION}, "challenges": [\n'.encode()
    return heading + b",\n".join(map(msgspec.json.encode, cards)) + b"\n]}\n"


def read_scorecards(data: bytes) -> tuple[list[Scorecard], InputError | None]:
    """Every scorecard that is sound, and the first fault."""
    document = parse_document(data, FORMAT, VERSION)
    cards, faults = [], []
    for entry in shaped(document.get("challenges"), list[Any]):
        try:
            card = shaped(entry, Scorecard)
            cards.append(replace(card, code=card.challenge.code))
        except NewerVersionError:
            raise
        except InputError as error:
            faults.append(error)
    return cards, next(iter(faults), None)
