"""A player's scorecards, each put together from the things that happened in its challenge."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from engine.challenge.code import DEALS, Challenge
from engine.challenge.scorecard import DealScore, Help, Scorecard
from engine.progress.store import Derived, Kind, Store


class Happening(Struct, frozen=True, omit_defaults=True):
    """One thing that happened in a challenge: one of the fields after `deal` is set."""

    code: str
    deal: int = 0
    """From 0."""
    yours: DealScore | None = None
    masters: DealScore | None = None
    help: Help | None = None
    begun: bool = False
    friends_bots: tuple[int, ...] = ()
    finished_on: date | None = None


HAPPENING = Kind("challenge", Happening)


class Challenges:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._cards = Derived(store, player, HAPPENING, _cards_from)

    @property
    def cards(self) -> list[Scorecard]:
        """The latest first."""
        return list(reversed(self._cards().values()))

    def card_of(self, challenge: Challenge) -> Scorecard:
        return self._cards().get(code := challenge.code, Scorecard(code))

    def keep(self, *cards: Scorecard) -> None:
        happenings = (each for card in cards for each in _happenings_in(card))
        self._store.add(self._player, HAPPENING, *happenings)


def _happenings_in(card: Scorecard) -> Iterator[Happening]:
    code, coming = card.code, len(card.yours)
    yield from (Happening(code, at, yours=each) for at, each in enumerate(card.yours))
    yield from (Happening(code, at, masters=each) for at, each in enumerate(card.masters))
    yield from (Happening(code, coming, help=each) for each in card.helps)
    if card.begun:
        yield Happening(code, coming, begun=True)
    if card.friends_bots:
        yield Happening(code, friends_bots=card.friends_bots)
    if card.finished_on:
        yield Happening(code, finished_on=card.finished_on)


def _cards_from(happenings: Sequence[Happening]) -> dict[str, Scorecard]:
    by_code: dict[str, list[Happening]] = {}
    for each in happenings:
        by_code[each.code] = found = by_code.pop(each.code, [])  # The latest goes last.
        found.append(each)
    return {code: _card_from(code, found) for code, found in by_code.items()}


def _card_from(code: str, happenings: list[Happening]) -> Scorecard:
    """The first play of a deal stands, beside `master`'s play against the same bots."""
    card = Scorecard(code)
    for deal in range(DEALS):
        here = [each for each in happenings if each.deal == deal]
        yours = _first_play(here) if len(card.yours) == deal else []
        masters = [each.masters for each in here if each.masters]
        if masters and len(card.masters) == deal:
            alike = [each for each in masters if yours and each.bots == yours[0].bots]
            card = card.with_masters(max(alike or masters, key=lambda each: each.bots))
        if yours:
            card = replace(card, yours=(*card.yours, *yours))
        elif len(card.yours) == deal:
            helps = tuple(each.help for each in here if each.help)
            card = replace(card, helps=helps, begun=any(each.begun for each in here))
    bots = [each.friends_bots for each in happenings if each.friends_bots]
    days = [each.finished_on for each in happenings if each.finished_on]
    return replace(card, friends_bots=bots[-1] if bots else (), finished_on=min(days, default=None))


def _first_play(happenings: list[Happening]) -> list[DealScore]:
    """A play is kept as it ends, and again once its accuracy is known."""
    plays = [each.yours for each in happenings if each.yours]
    same = [each for each in plays if each.play == plays[0].play]
    return sorted(same, key=lambda each: each.awaits_accuracy)[:1]
