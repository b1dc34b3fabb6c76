"""Lessons and puzzles, taken as a learner takes them."""

import pytest

from courtpiece_gui.learning.study import StudyPanel
from engine.actions import Blind, Redeal
from engine.board import Phase
from engine.bots.search.budget import Budget
from engine.cards import HAND_SIZE
from engine.coach.hint import hint_for
from engine.coach.puzzles import shipped
from engine.coach.themes import Theme
from engine.lessons import pages
from engine.lessons.pages import Use
from engine.presentation.words.names import CHOICES
from engine.presentation.words.themes import THEMES
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel


@pytest.fixture
def learner(launch):
    player = launch(tutorial_offered=True)
    player.press("Learn")
    return player


def answer(player, action):
    """An ending is then played out as the coach would."""
    panel, study = player.table.findChild(StudyPanel).panel, player.table.session
    for _ in range(HAND_SIZE):
        player.press(CHOICES[action]) if isinstance(action, Redeal | Blind) else player.take(action)
        player.wait_until(
            lambda: not study.is_working and (study.is_answered or player.table.choices())
        )
        if study.is_answered:
            return panel.title.text()
        action = hint_for(player.view, Budget()).action
    pytest.fail("the clicks did nothing")


@pytest.mark.parametrize("theme", Theme)
def test_each_lesson_can_be_gone_through_and_back(learner, theme):
    learner.press(f"Lesson: {THEMES[theme].title}")
    study = learner.table.session
    assert not learner.offers("Back")
    opening = learner.sees()
    learner.press("Next")
    learner.press("Back")
    assert learner.sees() == opening
    for page in study.pages:
        assert study.page == page
        if page.use is Use.SOLVE:
            assert answer(learner, page.puzzle.answer) == "Right!"
        learner.press("Finish" if page is study.pages[-1] else "Next")
    assert f"2 of {len(pages.puzzles_on(theme))} solved" in learner.sees()


def test_a_wrong_answer_is_explained_and_the_puzzle_goes_to_the_back(learner):
    learner.press("Puzzles: The pick-up")
    puzzle = learner.table.session.page.puzzle
    wrong = next(each for each in learner.view.legal() if str(each) not in puzzle.answers)
    assert answer(learner, wrong) == "There is better"
    assert learner.offers("Show me")
    learner.take(puzzle.answer)
    learner.press("Leave")
    learner.press("Puzzles: The pick-up")
    assert learner.table.session.pages[-1].puzzle == puzzle


def test_a_puzzle_shows_the_play_so_far_and_no_other_hand(learner):
    learner.press("Puzzles: The pick-up")
    assert learner.faces("hand") == learner.hand()
    assert "Trumps still out" in learner.sees() or learner.view.board.trump is None
    played = len(learner.view.board.plays())
    learner.press("So far")
    ranks = [line for line in learner.sees().splitlines() if line.startswith("• ")]
    assert len(ranks) == (played + 3) // 4 > 0


@pytest.mark.parametrize("preset", ["hokm", "hidden-rung", "mendikot"])
def test_an_ending_is_played_out_to_the_last_card(learner, preset):
    puzzle = next(it for it in shipped() if it.is_an_ending and it.rules["preset"] == preset)
    learner.key("Escape")
    StudyPanel(learner.window, pages.to_solve([puzzle]), print)
    learner.settle()
    assert answer(learner, puzzle.answer) == "Right!"
    assert learner.view.board.phase is Phase.OVER
    assert "In the end:" in learner.sees()
    assert learner.window.game.puzzles.solved == {puzzle.key}
