"""Finished deals are rated unasked, and the worst mistakes come back as puzzles."""

from datetime import date, timedelta
from unittest import mock

import pytest

from courtpiece_gui.learning import entry
from courtpiece_gui.table.coach.hints import HintPanel
from engine.coach import trial
from engine.coach.themes import Theme
from engine.progress.ratings import costly_habits, marks_of
from tests.support.deals import on_the_brink
from tests.support.households import copy_released, progress_in
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch, rating):
    monkeypatch.setattr(trial, "LAYOUTS", 256)


def finish(player):
    player.play_deal()
    rater = player.window.game.rater
    player.wait_until(lambda: player.window.game.ratings.deals and not rater.is_busy)
    [rated] = progress_in(player.folder).ratings.deals.values()
    return rated


def days_later(monkeypatch, days):
    monkeypatch.setattr(entry, "date", mock.Mock(today=lambda: date.today() + timedelta(days)))


def test_a_pile_thrown_away_is_marked_and_comes_back_until_it_is_solved(sit_at, monkeypatch):
    player = sit_at(on_the_brink())
    player.play("2C")
    assert Theme.PICK_UP in dict(finish(player).mistakes)
    player.menu("Start screen")
    player.press("Learn")
    assert "Your own mistakes" not in player.sees()
    player.press("Close")

    days_later(monkeypatch, 3)
    player.press("Learn")
    for card in ("3C", "AH"):
        player.press("Your own mistakes: 1")
        player.play(card)
        player.press("Finish")
    assert "Your own mistakes" not in player.sees()


@pytest.mark.parametrize("help_taken", ["Hint", "Undo"])
def test_a_hinted_or_undone_choice_does_not_count(sit_at, help_taken):
    player = sit_at(on_the_brink())
    if help_taken == "Undo":
        player.play("3C")
    player.press(help_taken)
    if help_taken == "Hint":
        player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)
    player.play("2C")
    finish(player)
    waiting = player.window.game.puzzles.mistakes
    assert all(len(each.puzzle.actions) != 25 for each in waiting)
    assert 25 in player.saved().helped


def test_stored_ratings_and_puzzles_open_whole(folder, qapp):
    copy_released(folder, "ratings", "puzzles")
    deals = list(progress_in(folder).ratings.deals.values())
    assert (marks_of(deals).choices, marks_of(deals).rating) == (4, 1550)
    assert costly_habits(deals) == [(Theme.PICK_UP, 2)]
    store = progress_in(folder).puzzles
    [own] = store.due(date(2026, 1, 4))
    assert (own.answers, store.solved) == (("AH",), {"0123456789ab"})
    assert store.due(date(2026, 1, 3)) == []
