"""What the matches add up to."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from engine.cards import DECK, HAND_SIZE, SUITS
from engine.progress.chance import Draw, Holding
from engine.progress.summary import DealSummary, Ending, MatchSummary, Role

_ACES = Draw(sure=0, drawn=HAND_SIZE, wanted=len(SUITS), pool=len(DECK))

_Key = TypeVar("_Key", bound=Hashable)


class Played(NamedTuple):
    match: MatchSummary
    deal: DealSummary


class Wins(NamedTuple):
    won: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.lost


def distinct_deals(matches: Iterable[MatchSummary]) -> list[Played]:
    """Oldest first. A deal that several records of a match hold is taken from the furthest."""
    deals: dict[tuple[str, str, int], Played] = {}
    for match in sorted(matches, key=lambda match: (match.started, _reach(match))):
        for number, deal in enumerate(match.deals):
            deals[match.origin, deal.cards, number] = Played(match, deal)
    return list(deals.values())


def furthest(matches: Iterable[MatchSummary]) -> dict[str, MatchSummary]:
    """By origin, the record that went furthest. It stands for the match."""
    return {match.origin: match for match in sorted(matches, key=_reach)}


def wins(things: Iterable[MatchSummary | DealSummary]) -> Wins:
    endings = [each.ending for each in things]
    return Wins(endings.count(Ending.WON), endings.count(Ending.LOST))


def wins_by(deals: Iterable[Played], key: Callable[[Played], _Key]) -> dict[_Key, Wins]:
    groups = defaultdict(list)
    for each in deals:
        groups[key(each)].append(each.deal)
    return {name: wins(group) for name, group in groups.items()}


def best_streak(deals: Iterable[Played], *, unaided: bool = False) -> int:
    """Deals won in a row, across matches. If they must be `unaided`, help ends a run."""
    won = (
        deal.ending is Ending.WON and not (unaided and deal.was_helped)
        for _, deal in deals
        if deal.was_decided
    )
    return max((len(list(run)) for is_won, run in groupby(won) if is_won), default=0)


def aces(deals: Sequence[Played]) -> Counter[Holding]:
    """Every shuffle counts. Leaving out those thrown in or abandoned would select good hands."""
    return Counter((deal.aces, _ACES) for _, deal in deals)


def trumps(deals: Sequence[Played], *, as_caller: bool) -> Counter[Holding]:
    return Counter(
        deal.trumps for _, deal in deals if deal.trumps and (deal.role is Role.CALLER) == as_caller
    )


def _reach(match: MatchSummary) -> tuple[bool, int]:
    return match.ending is not Ending.UNFINISHED, match.actions
