"""Conceding, the pile in the middle, and small things at the table."""

import pytest
from PySide6.QtCore import QPointF

from courtpiece_gui.table.coach.tracker import Tracker
from engine.presentation import timing
from engine.presentation.places import Place
from tests.support.deals import deal_of, on_the_brink, rules_of, won_by


def test_conceding_names_its_price_first(sit_at):
    player = sit_at(won_by("11", rules_of(match_target=3)))
    player.menu("Concede this deal")
    assert "they get one with the deal" in player.sees()
    player.press("Play on")
    assert not player.table.snapshot.result
    player.menu("Concede this deal")
    player.press("Concede")
    assert "Their court\nWe conceded." in player.sees()
    assert player.saved().result.score.courts == (0, 1)
    player.press("Next deal")
    assert len(player.saved().logs) == 2


def test_the_undo_follows_its_setting_at_once(sit_at):
    player = sit_at(deal_of("trump H"), undo="fair")
    assert not player.offers("Undo")
    player.set(undo="free")
    player.settle()
    assert player.offers("Undo")


def test_the_pile_lies_in_the_middle_grows_and_marks_who_can_take_it(sit_at):
    def spread(player):
        poses, centre = player.poses("pile"), player.table.places.centre
        return max((QPointF(pose.x, pose.y) - centre).manhattanLength() for pose in poses)

    player = sit_at(won_by("10", rules_of("double-sar")))
    small, plates = spread(player), player.table.overlay.plates
    assert not any(plate.reach.isVisible() for plate in plates.values())
    player.window.close()
    player = sit_at(won_by("010101210", rules_of("double-sar")))
    assert 2 * small < spread(player) < 150
    marked = {
        place: plate.reach.text()
        for place, plate in player.table.overlay.plates.items()
        if plate.reach.isVisible()
    }
    assert marked == {Place.YOU: "+10"}


def test_each_teams_tricks_lie_nearest_its_own_players(sit_at):
    table = sit_at(won_by("0")).table
    for ours, owner in ((True, Place.YOU), (False, Place.RIGHT)):
        plates = table.overlay.plates
        gaps = {
            place: (
                table.places.tray(ours) - QPointF(plates[place].geometry().center())
            ).manhattanLength()
            for place in Place
        }
        assert min(gaps, key=gaps.get) is owner


def test_instant_speed_shows_the_fourth_card(sit_at, monkeypatch):
    player = sit_at(deal_of("trump H, 2S 3S 4S", dealer=0, hands={0: "AS"}))
    monkeypatch.setattr(timing, "GLIMPSE_MS", 10**6)
    player.play("AS", wait=False)
    assert len(player.faces("trick")) == 4
    player.hurry()
    assert player.faces("trick") == []


def test_a_suits_letter_calls_while_a_button_has_the_focus(sit_at):
    player = sit_at(deal_of())
    player.key("Right", "D")
    assert player.actions[0] == "trump D"


def test_the_tracker_tells_own_cards_from_unseen_ones(sit_at):
    player = sit_at(on_the_brink(), tracker=True)
    clubs = player.table.findChild(Tracker).suits["C"]
    assert clubs.text().count("background") == 6
    assert clubs.accessibleName().count("of clubs") == 7


@pytest.mark.parametrize("size", [(900, 600), (1920, 1080), (3840, 2160)])
def test_a_plate_is_round_and_keeps_its_level_beside_its_role(sit_at, size):
    player = sit_at(deal_of())
    player.window.resize(*size)
    player.glance()
    plate = player.table.overlay.plates[Place.LEFT]
    assert player.sees(plate).splitlines()[1:] == ["tips bot", "Dealer"]
    picture = plate.grab().toImage()
    assert picture.pixel(0, 0) != picture.pixel(plate.width() // 2, 0)
