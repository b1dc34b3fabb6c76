"""What a player has won: the tour's cups, honours, and the record against each character."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from engine.cards import team_of
from engine.match import Match
from engine.progress.honours import Honour, honours_in
from engine.progress.store import Derived, Kind, Store


class Earned(Struct, frozen=True):
    honour: Honour
    day: date


class Meeting(Struct, frozen=True):
    """A finished match against a character, from the player's side."""

    character: str
    match: str
    started: str
    won: bool


class PastMeetings(Struct, frozen=True):
    """Matches against a character of which only the count was kept."""

    character: str
    won: int
    lost: int
    latest: str = ""
    """The id of the latest of them."""
    won_latest: bool | None = None
    source: str = ""
    """Of several counts from one source, the highest includes the others."""


class Rivalry(NamedTuple):
    won: int = 0
    lost: int = 0
    won_latest: bool | None = None


CUP = Kind("cup", str)
"""The key of the stop."""
HONOUR = Kind("honour", Earned)
MEETING = Kind("meeting", Meeting)
PAST_MEETINGS = Kind("past-meetings", PastMeetings)


class Career:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._meetings = Derived(store, player, MEETING, _by_character)

    @property
    def cups(self) -> tuple[str, ...]:
        return tuple(self._store.facts(self._player, CUP))

    @property
    def honours(self) -> dict[Honour, date]:
        """With the day on which each was first earned."""
        earned = self._store.facts(self._player, HONOUR)
        return {each.honour: each.day for each in sorted(earned, key=lambda each: each.day)[::-1]}

    def rivalry(self, character: str) -> Rivalry:
        counts = self._store.facts(self._player, PAST_MEETINGS)
        by_size = sorted(counts, key=lambda each: each.won + each.lost)
        past = {each.source: each for each in by_size if each.character == character}.values()
        counted = {each.latest for each in past}
        since = self._meetings().get(character, {})
        wins = [won for match, won in since.items() if match not in counted]
        return Rivalry(
            sum(each.won for each in past) + wins.count(True),
            sum(each.lost for each in past) + wins.count(False),
            [None, *(each.won_latest for each in past), *wins][-1],
        )

    def note(self, match: Match, seat: int, today: date) -> list[Honour]:
        """Count the match's latest deal, and return the honours that are new with it."""
        new = self.earn(honours_in(match, seat), today)
        self.meet(match, seat)
        return new

    def earn(self, honours: Iterable[Honour], day: date) -> list[Honour]:
        new = sorted(set(honours) - self.honours.keys(), key=list(Honour).index)
        self._store.add(self._player, HONOUR, *(Earned(each, day) for each in new))
        return new

    def meet(self, match: Match, seat: int) -> None:
        if (end := match.end) and end.winner is not None:
            rivals = {each.character for each in match.seats[1 - team_of(seat) :: 2]} - {""}
            told = match.id[:100], match.started[:40], end.winner == team_of(seat)
            self._store.add(self._player, MEETING, *(Meeting(each, *told) for each in rivals))

    def win_cup(self, stop: str) -> None:
        self._store.add(self._player, CUP, stop)


def _by_character(meetings: Sequence[Meeting]) -> dict[str, dict[str, bool]]:
    """Whether each match was won, oldest first. A match that was played on twice counts once."""
    found: dict[str, dict[str, bool]] = {}
    for each in sorted(meetings, key=lambda each: each.started):
        found.setdefault(each.character, {}).setdefault(each.match, each.won)
    return found
