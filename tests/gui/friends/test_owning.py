"""Handing a room over, and what its owner changes in the lobby."""

from PySide6.QtWidgets import QApplication

from engine.house_rules import read_rules
from tests.gui.friends.support import room_server
from tests.support.deals import rules_of


def test_the_host_hands_over_and_cannot_be_removed_from_their_own_computers_game(arrive):
    asha, bilal = arrive("asha"), arrive("bilal")
    asha.host()
    asha.press("Copy code")
    bilal.join(QApplication.clipboard().text())
    asha.wait_until(lambda: asha.offers("Players"))
    asha.press("Players")
    asha.press("Make host")
    bilal.wait_for("You are the host.")
    asha.wait_for("Bilal is the host.")
    assert bilal.offers("Start the match") and not asha.offers("Start the match")
    assert not bilal.offers("Remove")


def test_hokm_brings_its_points_even_if_chosen_while_the_line_is_down(arrive, serve):
    asha = arrive("asha")
    asha.host(server=serve(room_server()))
    lobby = asha.window.current
    asha.press("Change")
    asha.pick(asha.sheet.tab.presets, "hokm")
    lobby.show_drop()
    asha.press("Use these rules")
    lobby.show_room(lobby.room)
    asha.wait_until(lambda: read_rules(lobby.room.rules) == rules_of("hokm"))
