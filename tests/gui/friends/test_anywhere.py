"""Two windows that meet through brokers, by the code alone."""

import pytest
from PySide6.QtGui import QGuiApplication

from courtpiece_gui.friends import connection
from engine.relay import switchboard
from engine.relay.host import invitation_of
from tests.gui.friends.support import play_together
from tests.support.brokers import needs_mosquitto
from tests.support.relayed import SECRET

pytestmark = needs_mosquitto


@pytest.fixture(autouse=True)
def uncapped(monkeypatch):
    monkeypatch.setattr(switchboard, "BURST", 10**6)


def host_anywhere(player, brokers, site=""):
    player.open_friends("Asha")
    player.press("Anywhere")
    player.press("Relay settings")
    for field, broker in zip(player.sheet.brokers, brokers, strict=False):
        player.write(field, broker.url)
    player.write(player.sheet.site, site)
    player.press("Save")
    player.press("Host")
    assert "cannot see cards or names" in player.sees()
    player.press("Go on")
    player.wait_for("Connected. Friends can join from anywhere.")
    player.press("Copy code")
    return QGuiApplication.clipboard().text()


def test_a_match_by_the_code_alone_survives_a_restart_of_the_host(arrive, two_brokers):
    asha, bilal = arrive("asha"), arrive("bilal")
    code = host_anywhere(asha, two_brokers)
    assert "No page for phones is set" in asha.sees()
    assert not asha.offers("Copy link")
    bilal.join(code, expect="Before you play from anywhere")
    bilal.press("Go on")
    asha.wait_for("Bilal")
    asha.press("Start the match")
    play_together([asha, bilal], lambda snapshot: len(snapshot.view.board.tricks) > 1)
    asha.window.close()
    bilal.wait_for("The connection is lost")
    asha = arrive("asha")
    asha.come_back()
    play_together([asha, bilal], lambda snapshot: snapshot.end)
    bilal.wait_until(bilal.history)
    asha.wait_until(asha.history)
    assert asha.history()[0].logs == bilal.history()[0].logs


def test_the_lobby_has_a_link_and_says_when_the_relay_is_down(arrive, two_brokers):
    asha = arrive("asha")
    code = host_anywhere(asha, two_brokers[:1], site="example.org/court-piece")
    asha.press("Copy link")
    assert QGuiApplication.clipboard().text() == f"https://example.org/court-piece/#{code}"
    two_brokers[0].kill()
    asha.wait_for("Not connected to the relay")


def test_a_code_that_nobody_answers_names_both_causes(arrive, two_brokers, monkeypatch):
    monkeypatch.setattr(connection, "RELAYED_ANSWER_S", 2)
    bilal = arrive("bilal")
    bilal.join(invitation_of(SECRET, "7K3M92", [two_brokers[0].url]).text, expect="Before you play")
    bilal.press("Go on")
    bilal.wait_for("Either the host’s game is not open, or this invitation is not for it.")
