"""An impatient player never plays a card by accident, and never strands one."""

import threading

import pytest
from PySide6.QtCore import QPoint

from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.layout import Layout, Touch
from tests.support.deals import deal_of, rules_of, won_by

ON_LEAD = deal_of("trump H", hands={0: "AS KS QS", 1: "2S", 2: "3S", 3: "4S"})
LAST_TO_PLAY = deal_of("trump H, 2S 3S 4S", hands={0: "AS KS QS"}, dealer=0)


@pytest.fixture
def in_flight(sit_at):
    """The player's ace is on its way to win the trick, and the next lead will be theirs."""
    player = sit_at(LAST_TO_PLAY, speed="slow")
    player.play("AS", wait=False)
    assert player.table.stage.is_moving
    return player


def assert_cards_in_place(player):
    table = player.table
    player.settle()
    player.point_away()
    player.wait_until(lambda: not table.stage.is_moving)
    assert table.scene.live
    layout = Layout(table.scene, Geometry(player.window.size()), player.window.settings, Touch())
    due = [(round(pose.x), round(pose.y)) for _, pose in layout.slots() if not pose.covered]
    drawn = [
        (round(item.transform().dx()), round(item.transform().dy()))
        for item in table.stage.items()
        if item.isVisible() and item.zValue() >= 0
    ]
    assert sorted(drawn) == sorted(due)


def test_a_click_on_a_card_hurries_and_does_not_play_it(in_flight):
    in_flight.play("KS")
    assert in_flight.actions[-1] == "AS"
    assert_cards_in_place(in_flight)


def test_a_burst_of_hurrying_clicks_plays_nothing(in_flight):
    point = in_flight.point_of("KS") + QPoint(8, 0)
    for _ in range(6):
        in_flight.click(point, after_s=0.2)
    assert in_flight.actions[-1] == "AS"
    in_flight.click(point, wait=False)
    assert in_flight.actions[-1] != "AS"


def test_a_click_too_soon_to_be_a_reaction_plays_nothing(in_flight):
    in_flight.hurry()
    in_flight.play("KS", after_s=0.05)
    assert in_flight.actions[-1] == "AS"


def test_a_double_click_plays_one_card_at_instant_speed(sit_at):
    player = sit_at(LAST_TO_PLAY)
    point = player.point_of("KS")
    player.click(point)
    player.click(point, after_s=0.1)
    assert player.actions[-1] == "KS" and player.view.on_turn


def test_a_double_click_on_next_deal_calls_no_trump(act_out):
    player = act_out(won_by("0" * 7, rules_of("hokm")), last=4)
    player.press("Next deal")
    suit = next(iter(player.table.overlay.call.buttons.values()))
    under_pointer = player.middle_of(player.table.overlay.result.go_on)
    player.table.overlay.call.move(
        player.table.overlay.call.pos() + under_pointer - player.middle_of(suit)
    )
    player.click(under_pointer, after_s=0.2)
    assert player.actions == []
    player.click(under_pointer)
    assert player.actions == ["trump S"]


def test_a_double_click_that_closes_a_sheet_plays_no_card_under_it(sit_at):
    player = sit_at(ON_LEAD)
    player.menu("Settings")
    point = player.point_of("KS")
    player.sheet.move(player.sheet.pos() + point - player.middle_of(player.sheet.save))
    player.click(point)
    assert player.sheet is None
    player.click(point, after_s=0.2)
    assert player.actions == ["trump H"]


def test_resizing_in_mid_animation(in_flight):
    in_flight.window.resize(1100, 640)
    in_flight.glance()
    in_flight.hurry()
    assert_cards_in_place(in_flight)


def test_undo_in_mid_animation(in_flight):
    in_flight.set(speed="fast")
    in_flight.press("Undo")
    assert in_flight.view == LAST_TO_PLAY.view(0)
    assert_cards_in_place(in_flight)


def test_a_new_game_in_mid_animation(in_flight):
    in_flight.menu("Start screen")
    in_flight.set(speed="fast")
    in_flight.press("New match")
    in_flight.press("Start a new match")
    assert in_flight.view.board.rules.preset == "double-sar"
    assert_cards_in_place(in_flight)


def test_closing_in_mid_animation_stops_the_worker_and_keeps_the_card(in_flight, launch):
    in_flight.window.close()
    assert not [each for each in threading.enumerate() if each.name == "job"]
    again = launch()
    again.press("Continue")
    assert again.actions[-1] == "AS"
