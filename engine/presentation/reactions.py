"""How the characters look. They are given the board, so never a hidden card."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.board import Board
from engine.cards import ACE, Card, team_of
from engine.tricks import Trick

_WORTH_A_LOOK = 3
"""Tricks in a pick-up."""


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    GLUM = auto()


class Remark(NamedTuple):
    seat: int
    line: str


class Reaction(NamedTuple):
    glad: int | None
    """The team that looks pleased. The other looks glum."""
    remarks: tuple[Remark, ...] = ()
    """In the order spoken. There are none during a deal."""

    def mood_of(self, seat: int) -> Mood:
        if self.glad is None:
            return Mood.CALM
        return Mood.GLAD if team_of(seat) == self.glad else Mood.GLUM


def to_trick(board: Board) -> Reaction | None:
    """To the one that has just ended."""
    if board.trick or not isinstance(board.last_action, Card):
        return None
    trick = board.tricks[-1]
    team, victim = team_of(trick.winner.seat), trumped_ace(trick)
    is_a_blow = victim is not None and team_of(victim) != team
    return Reaction(team) if is_a_blow or trick.taken >= _WORTH_A_LOOK else None


def trumped_ace(trick: Trick) -> int | None:
    """The seat whose ace of the suit led fell to a trump."""
    led = trick.plays[0].card.suit
    aces = (play for play in trick.plays if (play.card.suit, play.power) == (led, ACE))
    return next((play.seat for play in aces if trick.winner.card.suit is not led), None)
