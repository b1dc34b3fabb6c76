"""The player's scorecards, and their file."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.challenge.code import Challenge
from engine.challenge.scorecard import Scorecard
from engine.errors import InputError
from engine.helpers.documents import parse_document
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile, sound_entries, write_lines

FORMAT = "courtpiece-challenges"
VERSION = 1
MOST_KEPT = 2000


class ChallengeStore:
    """It lasts as long as the game, so progress holds even where nothing can be saved."""

    def __init__(self, home: Home) -> None:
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
    return write_lines(FORMAT, VERSION, challenges=cards)


def read_scorecards(data: bytes) -> tuple[list[Scorecard], InputError | None]:
    entries = parse_document(data, FORMAT, VERSION).get("challenges")
    return sound_entries(entries, Scorecard, lambda card: replace(card, code=card.challenge.code))
