"""How a player and `master` did on a challenge's deals."""

from __future__ import annotations

from datetime import date
from enum import Enum, StrEnum
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.bots import BOTS_VERSION
from engine.cards import team_of
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import SEAT
from engine.score import Result

CLEAR_MARGIN = 15
"""Accuracy decides a level deal only by this many points. One deal measures it no more finely."""

_Count = Annotated[int, Meta(ge=0, le=1000)]


class Help(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    RESTART = "restart"
    """The deal was left after a move, and begun again."""


class Standing(Enum):
    AHEAD = 1
    LEVEL = 0
    BEHIND = -1


class DealScore(Struct, frozen=True, omit_defaults=True):
    """One deal, as the player's team saw it."""

    won: bool
    taken: tuple[_Count, _Count]
    """Tricks, or tens where they are the goal: ours, then theirs."""
    courts: _Count = 0
    """For whichever team won."""
    helps: tuple[Help, ...] = ()
    bots: _Count = 1
    """The version of the bots that it was played against."""
    play: Annotated[str, Meta(max_length=400)] = ""
    """Its actions as a record spells them, with commas between."""
    accuracy: Annotated[int, Meta(ge=0, le=100)] | None = None
    """In percent. None if no choice mattered, or if it was played before this was measured."""
    awaits_accuracy: bool = False

    @classmethod
    def of(cls, challenge: Challenge, result: Result) -> DealScore:
        team = team_of(SEAT)
        taken = result.taken(challenge.rules)
        ours_first = (taken[team], taken[1 - team])
        return cls(result.winner == team, ours_first, result.courts_won, bots=BOTS_VERSION)

    @property
    def worth(self) -> int:
        """Spare tricks count for nothing, as in a match."""
        return (1 + self.courts) * (1 if self.won else -1)

    def against(self, other: DealScore) -> Standing:
        lead = self.worth - other.worth
        if not lead and self.accuracy is not None and other.accuracy is not None:
            gap = self.accuracy - other.accuracy
            lead = gap if abs(gap) >= CLEAR_MARGIN else 0
        return Standing((lead > 0) - (lead < 0))


_DealScores = Annotated[tuple[DealScore, ...], Meta(max_length=DEALS)]


class Scorecard(Struct, frozen=True, omit_defaults=True):
    code: str
    yours: _DealScores = ()
    masters: _DealScores = ()
    helps: tuple[Help, ...] = ()
    """What the deal that is still to be finished has had so far."""
    begun: bool = False
    """The player has made a move in that deal."""
    friends_bots: tuple[_Count, ...] = ()
    """The versions of the bots in the result that a friend sent, if the player pasted one."""
    finished_on: date | None = None

    @property
    def challenge(self) -> Challenge:
        return Challenge.from_code(self.code)

    @property
    def next_deal(self) -> int | None:
        return len(self.yours) + 1 if len(self.yours) < DEALS else None

    @property
    def standings(self) -> tuple[Standing, ...]:
        """For each deal that both have played, once the player's accuracy is known."""
        measured = takewhile(lambda each: not each.awaits_accuracy, self.yours)
        return tuple(map(DealScore.against, measured, self.masters))

    @property
    def lead(self) -> int:
        """The deals in which the player did better than `master`, less those in which worse."""
        return sum(standing.value for standing in self.standings)

    @property
    def is_complete(self) -> bool:
        return len(self.standings) == DEALS

    @property
    def bots_met(self) -> tuple[int, ...]:
        """The versions of the bots in the deals that are compared."""
        pairs = zip(self.yours, self.masters, strict=False)
        return tuple(sorted({each.bots for pair in pairs for each in pair}))

    def brought_up_to_date(self) -> Scorecard:
        """`master` plays a deal again if the player has yet to, and will meet newer bots in it."""
        played = len(self.yours)
        is_stale = any(each.bots != BOTS_VERSION for each in self.masters[played:])
        return replace(self, masters=self.masters[:played]) if is_stale else self

    def with_help(self, kind: Help) -> Scorecard:
        return self if kind in self.helps else replace(self, helps=(*self.helps, kind))

    def with_yours(self, deal_score: DealScore) -> Scorecard:
        yours = (*self.yours, replace(deal_score, helps=self.helps))
        return replace(self, yours=yours, helps=(), begun=False)

    def with_measured(self, deal_score: DealScore, index: int) -> Scorecard:
        return replace(self, yours=(*self.yours[:index], deal_score, *self.yours[index + 1 :]))

    def with_masters(self, deal_score: DealScore) -> Scorecard:
        return replace(self, masters=(*self.masters, deal_score))
