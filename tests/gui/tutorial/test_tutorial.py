"""The tutorial, taken as a learner takes it."""

from random import Random

import pytest

from courtpiece_gui.learning.tutorial import Tutorial
from courtpiece_gui.look.card_pictures import Shading
from engine.actions import Call
from engine.cards import Card, Suit
from engine.lessons.steps import Task, Verdict
from engine.lessons.tutorial import LESSONS, STEPS
from engine.outcome import Court


@pytest.fixture
def learner(launch):
    player = launch()
    player.press("Teach me")
    return player


def do_step(player):
    step = player.table.session.step
    if isinstance(step, Task):
        player.take(step.answer or player.hand()[-1])
    else:
        player.press("Next")


def test_a_whole_run_ends_in_a_court_and_leads_to_a_match(launch):
    player = launch(play_sole_card=True, deal_on=True, tracker=True)
    player.press("Teach me")
    table, tutorial = player.table, player.table.findChild(Tutorial)
    for step in STEPS:
        assert table.session.step == step
        assert step.text in player.sees()
        others = [*tutorial.rings.areas, table.overlay.trump.geometry()]
        assert not any(tutorial.guide.geometry().intersects(each) for each in others)
        if isinstance(step, Verdict):
            trick = player.poses("trick")
            assert len(trick) == 4
            assert [pose.face for pose in trick if pose.shading is Shading.GLOWING] == [
                step.glowing
            ]
        if step is not STEPS[-1]:
            assert player.offers("Skip")
            do_step(player)
    assert "Yours is Double Sar, where a court takes all thirteen tricks." in player.sees()
    assert not table.settings.tracker
    assert table.snapshot.result.court is Court.FIRST_SEVEN
    assert player.history() == []
    assert not (player.folder / "current.courtpiece").exists()

    player.press("Play")
    player.wait_until(lambda: player.window.current is player.window.table)
    levels = [seat.level for seat in player.table.snapshot.seats]
    assert levels == [None, "beginner", "casual", "beginner"]


def test_a_wrong_card_is_explained_and_stays_in_the_hand(learner):
    learner.press("Next")
    learner.press("Next")
    learner.play(Card("2S"))
    assert "you must follow suit" in learner.sees()
    learner.play(Card("JD"))
    assert "lower than the king" in learner.sees()
    assert len(learner.hand()) == 13
    learner.play(Card("AD"))
    assert "Your trick!" in learner.sees()


def test_the_keyboard_is_enough_and_undo_does_nothing(learner):
    learner.key("Return", "Return", "Return", "U", "Return", "Return", "U")
    assert learner.table.session.step.title == "Leading"
    assert not learner.offers("Undo")
    assert not learner.offers("Hint")
    learner.key("P", "P", "C", "Return")
    assert learner.table.session.step.title == "Teamwork"


def test_a_click_on_the_felt_leaves_enter_for_next(learner):
    learner.hurry()
    learner.key("Return")
    assert learner.table.session.step == STEPS[1]


def test_it_is_offered_once_and_can_be_skipped(learner):
    learner.press("Skip")
    assert learner.window.current is learner.window.start
    assert learner.window.settings.tutorial_offered
    assert "New here?" not in learner.sees()
    learner.press("Teach me")
    assert learner.table.session.step == STEPS[0]


@pytest.mark.parametrize("seed", range(5))
def test_the_last_lesson_is_a_court_however_it_is_played(seed):
    rng = Random(seed)
    deal = LESSONS[-1].match().deal.apply(Call(Suit.HEARTS))
    while not deal.outcome:
        deal = deal.apply(rng.choice(deal.view(deal.board.turn).legal()))
    assert {trick.winner.seat for trick in deal.board.tricks} == {0}
    assert deal.outcome.court is Court.FIRST_SEVEN


def test_back_returns_to_every_step_with_its_cards(learner):
    session, seen = learner.table.session, []
    assert not learner.offers("Back")
    while session.step is not STEPS[-1]:
        seen.append((session.step, learner.hand(), set(learner.faces("trick"))))
        do_step(learner)
    for before in reversed(seen):
        learner.press("Back")
        assert (session.step, learner.hand(), set(learner.faces("trick"))) == before
    assert learner.offers("Next") and not learner.offers("Back")
