"""The shipped puzzles are sound, and only a clear position becomes one."""

from collections import Counter
from random import Random

import pytest

from engine.bots.search.budget import Budget
from engine.cards import Card
from engine.coach import puzzles
from engine.coach.puzzles import puzzle_at, shipped
from engine.coach.themes import Theme
from engine.coach.trial import Trial
from tests.support.deals import on_the_brink, view_on_turn
from tests.support.kernel import needs_kernel


def test_there_are_enough_of_each_theme_in_order_and_all_can_be_played():
    assert len({each.key for each in shipped()}) == len(shipped()) >= 300
    assert min(Counter(each.theme for each in shipped())[theme] for theme in Theme) >= 3
    order = [(list(Theme).index(each.theme), each.difficulty) for each in shipped()]
    assert order == sorted(order)
    for puzzle in shipped():
        puzzle.check()


@needs_kernel
def test_their_answers_hold_in_other_layouts():
    for puzzle in shipped()[::25]:
        trial = Trial(view_on_turn(puzzle.position()), Random(0), Budget(), 600)
        assert trial.tried[puzzle.answer] == max(trial.actions, key=trial.value), puzzle


@needs_kernel
@pytest.mark.parametrize(("card", "is_clear"), [("AH", True), ("2C", False)])
def test_only_a_clearly_best_card_makes_a_puzzle(monkeypatch, card, is_clear):
    monkeypatch.setattr(puzzles, "_LAYOUTS", 256)
    puzzle = puzzle_at(on_the_brink(), Card(card), Random(0), Budget())
    assert bool(puzzle) == is_clear
    assert not puzzle or puzzle.position() == on_the_brink()
