"""What the player has won: the record against each character, honours, and the tour's cups."""

from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import team_of
from engine.errors import InputError
from engine.helpers.documents import parse_document
from engine.match import Match
from engine.progress.home import Home
from engine.progress.honours import Honour, honours_in
from engine.progress.rivalry import Rivalry
from engine.progress.stored_file import StoredFile, sound_entries, write_lines

FORMAT = "courtpiece-career"
VERSION = 1


class Earned(Struct, frozen=True):
    honour: Honour
    day: date


class Career(Struct, frozen=True):
    rivalries: tuple[Rivalry, ...] = ()
    honours: tuple[Earned, ...] = ()
    cups: tuple[str, ...] = ()
    """The keys of the tour's stops that have been won."""


class CareerStore:
    """It lasts as long as the game, so progress holds even where nothing can be saved."""

    def __init__(self, home: Home) -> None:
        self.path = home.data / "career.json"
        self._file = StoredFile(home, self.path, _read, _write)
        self.career = self._file.load() or Career()

    def rivalry(self, character: str) -> Rivalry:
        known = (each for each in self.career.rivalries if each.character == character)
        return next(known, Rivalry(character))

    def note(self, match: Match, seat: int, today: date) -> list[Honour]:
        """Count the match's latest deal, and return the honours that are new with it."""
        career = self.career
        earned = honours_in(match, seat) - {each.honour for each in career.honours}
        new = [each for each in Honour if each in earned]
        rivalries = {each.character: each for each in career.rivalries}
        if (end := match.end) and end.winner is not None:
            for rival in {each.character for each in match.seats[1 - team_of(seat) :: 2]} - {""}:
                rivalries[rival] = self.rivalry(rival).after(
                    match.id[:100], end.winner == team_of(seat)
                )
        honours = (*career.honours, *(Earned(each, today) for each in new))
        self._keep(replace(career, rivalries=tuple(rivalries.values()), honours=honours))
        return new

    def win_cup(self, stop: str) -> None:
        self._keep(replace(self.career, cups=tuple(dict.fromkeys((*self.career.cups, stop)))))

    def _keep(self, career: Career) -> None:
        if career != self.career:
            self.career = career
            self._file.save(career)


def _read(data: bytes) -> tuple[Career, InputError | None]:
    document = parse_document(data, FORMAT, VERSION)
    rivalries, first = sound_entries(document.get("rivalries"), Rivalry)
    honours, second = sound_entries(document.get("honours"), Earned)
    cups, third = sound_entries(document.get("cups"), str)
    return Career(tuple(rivalries), tuple(honours), tuple(cups)), first or second or third


def _write(career: Career) -> bytes:
    return write_lines(
        FORMAT, VERSION, rivalries=career.rivalries, honours=career.honours, cups=career.cups
    )
