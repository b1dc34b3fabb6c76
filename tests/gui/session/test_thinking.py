"""A bot's search gives way to the player."""

from threading import Event

import pytest
from msgspec.structs import replace

from courtpiece_gui.dialogs.play_tab import PlayTab
from engine import bots
from engine.house_rules.habits import ALL_HABITS, Habit
from engine.record import write_record
from tests.support.deals import ONE_PERSON, deal_of, match_of


@pytest.fixture
def deep_in_thought(launch, folder, monkeypatch):
    """The player has led, and Right thinks for as long as it is allowed to."""
    began, endings = Event(), []

    def ponder(view, rng, budget):
        began.set()
        endings.append("stopped" if budget.stop.wait(20) else "left to think")
        return view.legal()[0]

    monkeypatch.setitem(bots.SEARCHING, "master", ponder)
    deal = deal_of("trump H", hands={0: "AS"})
    seats = (ONE_PERSON[0], replace(ONE_PERSON[1], level="master"), *ONE_PERSON[2:])
    (folder / "current.courtpiece").write_bytes(
        write_record(match_of(deal.board.rules, deal, seats=seats))
    )
    player = launch()
    player.press("Continue")
    player.play("AS", wait=False)
    player.wait_until(lambda: began.is_set() and player.actions[-1] == "AS")
    return player, endings


def test_undo_stops_the_search_and_its_hurried_card_is_not_played(deep_in_thought):
    player, endings = deep_in_thought
    player.press("Undo", wait=False)
    player.wait_until(lambda: player.actions == ["trump H"] and endings)
    assert endings == ["stopped"]


def test_closing_stops_the_search(deep_in_thought):
    player, endings = deep_in_thought
    player.window.close()
    assert endings == ["stopped"]
    assert player.saved().deal.actions[-1] == "AS"


def test_only_the_partner_drops_a_habit_that_is_switched_off(launch, monkeypatch):
    def spy(character, view, rng, budget):
        told[view.seat] = view.habits
        return view.legal()[0]

    told = {}
    monkeypatch.setattr(bots, "_in_character", spy)
    player = launch(partner_level="casual", opponent_level="casual")
    player.press("Settings")
    player.press("Play")
    player.click_on(player.sheet.findChild(PlayTab).controls["partner_signals"])
    player.press("Save")
    player.press("Play")
    player.play_deal()
    assert told == {1: ALL_HABITS, 2: ALL_HABITS - {Habit.SIGNALS}, 3: ALL_HABITS}
