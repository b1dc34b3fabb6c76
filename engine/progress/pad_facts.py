"""What the score pad stores, and the evenings that follow from it.

A correction is a later fact about the same evening, match or deal, and the latest stands. So facts
from two copies of the game, or from a backup, give the same evenings in whatever order they come.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.errors import InputError
from engine.helpers.player_text import LONGEST_NAME
from engine.house_rules import read_rules
from engine.progress.pad_tally import Ending, Entry, Tally
from engine.progress.store import Kind

_Moment = Annotated[datetime, Meta(tz=True)]
_Chair = Annotated[int, Meta(ge=0, le=3)]
_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class EveningFact(Struct, frozen=True):
    evening: str
    at: _Moment
    day: date
    names: Annotated[tuple[_Name, ...], Meta(min_length=4, max_length=4)]
    """By chair. Any may be empty."""
    first_dealer: _Chair


class MatchFact(Struct, frozen=True, omit_defaults=True):
    evening: str
    match: int
    """From 0."""
    at: _Moment
    started: _Moment
    rules: dict[str, Any]
    """As in a record."""
    rules_name: _Name = ""


class DealFact(Struct, frozen=True, omit_defaults=True):
    """Without an ending it was struck out, or it only names the dealer of the deal in play."""

    evening: str
    match: int
    deal: str
    at: _Moment
    place: float
    """It orders a match's deals, and leaves room between them for one that was missed."""
    ending: Ending | None = None
    team: Annotated[int, Meta(ge=0, le=1)] = 0
    dealer: _Chair | None = None
    elapsed_s: Annotated[int, Meta(ge=0, lt=2**40)] = 0


PAD_EVENING = Kind("pad-evening", EveningFact)
PAD_MATCH = Kind("pad-match", MatchFact)
PAD_DEAL = Kind("pad-deal", DealFact)

_Fact = TypeVar("_Fact", EveningFact, MatchFact, DealFact)


class PadMatch(NamedTuple):
    fact: MatchFact
    deals: list[DealFact]
    """Those that have an ending, in order."""
    in_play: DealFact | None
    """The deal to come, if the players have chosen its dealer."""
    tally: Tally


class Evening(NamedTuple):
    fact: EveningFact
    matches: list[PadMatch]
    """One at least."""

    @property
    def match(self) -> PadMatch:
        """The one being played, or just finished."""
        return self.matches[-1]

    @property
    def has_deals(self) -> bool:
        return any(each.deals for each in self.matches)


def evenings_from(
    evenings: Iterable[EveningFact], matches: Iterable[MatchFact], deals: Iterable[DealFact]
) -> Iterable[Evening]:
    """The one that was opened last comes first. Each is scored only when it is reached."""
    matches_of = _by_evening(_standing(matches, lambda each: (each.evening, each.match)))
    deals_of = _by_evening(_standing(deals, lambda each: (each.evening, each.deal)))
    for fact in reversed(_standing(evenings, lambda each: each.evening)):
        with suppress(InputError):  # A later version wrote its rules.
            if played := _matches(fact, matches_of[fact.evening], deals_of[fact.evening]):
                yield Evening(fact, played)


def _matches(evening: EveningFact, facts: list[MatchFact], deals: list[DealFact]) -> list[PadMatch]:
    matches: list[PadMatch] = []
    for fact in sorted(facts, key=lambda each: each.match):
        rules = read_rules(fact.rules)
        own = [each for each in deals if each.match == fact.match]
        if not matches:
            matches.append(_match(fact, own, Tally(rules, evening.first_dealer)))
        elif any(each.ending for each in own) or _may_follow(fact, matches[-1], deals):
            matches.append(_match(fact, own, matches[-1].tally.next_match(rules)))
    return matches


def _may_follow(empty: MatchFact, before: PadMatch, deals: list[DealFact]) -> bool:
    """A match without a deal gives way to the one before, once that has been corrected."""
    corrections = (each for each in deals if each.match == before.fact.match and each.at > empty.at)
    return before.tally.end is not None and not any(corrections)


def _match(fact: MatchFact, facts: list[DealFact], start: Tally) -> PadMatch:
    live = [each for each in facts if each.ending or each.dealer is not None]
    live.sort(key=lambda each: (each.place, each.deal))
    in_play = live[-1] if live and not live[-1].ending else None
    tally = start.after(
        Entry(each.deal, each.ending, each.team, each.dealer, each.elapsed_s)
        for each in live
        if each.ending
    )
    deals = [each for each in live if each.ending]
    return PadMatch(fact, deals, in_play, tally.dealt_by(in_play.dealer if in_play else None))


def _standing(facts: Iterable[_Fact], key: Callable[[_Fact], Hashable]) -> list[_Fact]:
    """The latest fact about each thing, in the order of their times."""
    latest: dict[Hashable, _Fact] = {}
    for fact in sorted(facts, key=lambda each: (each.at, msgspec.json.encode(each))):
        latest.pop(key(fact), None)
        latest[key(fact)] = fact
    return list(latest.values())


def _by_evening(facts: list[_Fact]) -> dict[str, list[_Fact]]:
    found = defaultdict(list)
    for fact in facts:
        found[fact.evening].append(fact)
    return found
