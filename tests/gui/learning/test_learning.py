"""Lessons and puzzles, taken as a learner takes them."""

import pytest

from courtpiece_gui.learning.study import StudyPanel
from engine.actions import Blind, Redeal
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
    panel = player.table.findChild(StudyPanel).panel
    player.press(CHOICES[action]) if isinstance(action, Redeal | Blind) else player.take(action)
    player.wait_until(panel.text.isVisible)
    return panel.title.text()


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
    wrong = next(each for each in learner.view.legal() if not puzzle.accepts(each))
    assert answer(learner, wrong) == "There is better"
    assert "Figures: your chance" in learner.sees()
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
