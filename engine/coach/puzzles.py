"""Puzzles: positions with one clearly best action, on what their seat has seen."""

from __future__ import annotations

import hashlib
from functools import cache, cached_property, reduce
from pathlib import Path
from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.actions import Action, parse_action
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import HAND_SIZE, SEATS, parse_cards
from engine.coach.hint import hint_in
from engine.coach.themes import Theme, theme_of
from engine.coach.trial import Trial
from engine.deal import Deal
from engine.errors import IllegalError
from engine.house_rules import departures, read_rules
from engine.record import SeatNumber
from engine.score import Score
from engine.view import Refusal

FILE = Path(__file__).with_name("puzzles.jsonl")
CLEAR = 0.05
"""The share of the stakes by which the answer must beat every other action."""
_ENDING = 5
"""Tricks."""


class Puzzle(Struct, frozen=True, omit_defaults=True, dict=True):
    rules: dict[str, Any]
    dealer: SeatNumber
    hands: tuple[str, str, str, str]
    actions: tuple[str, ...]
    """The deal up to the position."""
    answers: Annotated[tuple[str, ...], Meta(min_length=1)]
    """More than one only if they are equal cards."""
    theme: Theme
    difficulty: Annotated[int, Meta(ge=1, le=3)]
    score: Score = Score()

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(",".join((*self.hands, *self.actions)).encode()).hexdigest()[:12]

    @property
    def answer(self) -> Action:
        return parse_action(self.answers[0])

    @property
    def is_an_ending(self) -> bool:
        """Then it is played out."""
        cards = sum(len(each) == len("AS") for each in self.actions)
        return cards >= len(SEATS) * (HAND_SIZE - _ENDING)

    def position(self) -> Deal:
        board = Board.start(read_rules(self.rules), self.dealer)
        dealt = Deal(board, tuple(map(parse_cards, self.hands)), self.score)
        return reduce(Deal.apply, map(parse_action, self.actions), dealt)

    def check(self) -> None:
        """Raises InputError unless the position can be reached and the answer played."""
        position = self.position()
        if self.answer not in position.view(position.board.turn).legal():
            raise IllegalError(Refusal.NOT_NOW.value)


@cache
def shipped() -> tuple[Puzzle, ...]:
    """By theme, and then from easy to hard."""
    return tuple(msgspec.json.Decoder(Puzzle).decode_lines(FILE.read_bytes()))


def puzzle_at(deal: Deal, best: Action, rng: Random, budget: Budget) -> Puzzle | None:
    """The position as a puzzle, if `best` is clearly best and has a reason."""
    view = deal.view(deal.board.turn)
    trial = Trial(view, budget)
    others = [each for each in trial.actions if each != trial.tried[best]]
    if not all(trial.beats(best, each, by=CLEAR) for each in others):
        return None
    hint = hint_in(trial, best=best)
    if not hint.example or (theme := theme_of(reason := hint.reason)) is None:
        return None
    equals = [str(action) for action, tried in trial.tried.items() if tried == trial.tried[best]]
    beginner, casual = (str(choose(it, view, rng)) in equals for it in ("beginner", "casual"))
    first, second, third, fourth = map(" ".join, deal.dealt)
    return Puzzle(
        rules={"preset": view.board.rules.preset, **departures(view.board.rules)},
        dealer=deal.board.dealer,
        hands=(first, second, third, fourth),
        actions=tuple(map(str, deal.actions)),
        answers=tuple(equals),
        theme=Theme.COURTS if reason.court and sum(deal.score.deals) > 5 else theme,
        difficulty=3 if not casual else 2 if not beginner else 1,
        score=deal.score,
    )
