"""The shipped puzzles are sound, and only a clear position becomes one."""

from collections import Counter
from random import Random

import pytest

from engine.bots.search.budget import Budget
from engine.cards import Card
from engine.coach.puzzles import puzzle_at, shipped
from engine.coach.themes import Theme
from engine.coach.trial import Trial
from engine.house_rules.presets import PRESETS
from engine.lessons.next_puzzles import RUN, level_of, next_puzzles
from tests.support.deals import on_the_brink, view_on_turn
from tests.support.kernel import needs_kernel


def test_there_are_enough_of_each_theme_in_order_and_all_can_be_played():
    assert len({each.key for each in shipped()}) == len(shipped()) >= 1000
    assert min(Counter(each.theme for each in shipped())[theme] for theme in Theme) >= 20
    assert {each.rules["preset"] for each in shipped()} == set(PRESETS)
    assert 3 * sum(each.difficulty == 3 for each in shipped()) >= len(shipped())
    order = [(list(Theme).index(each.theme), each.difficulty) for each in shipped()]
    assert order == sorted(order)
    for puzzle in shipped():
        puzzle.check()


@needs_kernel
def test_their_answers_hold_in_other_layouts():
    for puzzle in shipped()[::40]:
        trial = Trial(view_on_turn(puzzle.position()), Budget(layouts=512), salt="again")
        assert trial.tried[puzzle.answer] == max(trial.actions, key=trial.value), puzzle


@needs_kernel
@pytest.mark.parametrize(("card", "is_clear"), [("AH", True), ("2C", False)])
def test_only_a_clearly_best_card_makes_a_puzzle(card, is_clear):
    puzzle = puzzle_at(on_the_brink(), Card(card), Random(0), Budget())
    assert bool(puzzle) == is_clear
    assert not puzzle or puzzle.position() == on_the_brink()


def test_the_next_puzzles_follow_the_game_the_level_and_the_costliest_habit():
    run = next_puzzles(shipped(), "mendikot", 3, Theme.TENS)
    assert len(run) == RUN
    assert {(each.rules["preset"], each.difficulty) for each in run} == {("mendikot", 3)}
    assert RUN / 3 < sum(each.theme is Theme.TENS for each in run) < RUN
    assert [level_of(each) for each in ([], [False] * 3, [False, *[True] * 6])] == [2, 1, 3]
