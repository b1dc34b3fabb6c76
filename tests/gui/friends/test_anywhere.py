"""Two windows that meet through brokers, by the code alone."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from courtpiece_gui.friends import connection
from engine.online.relay import switchboard, uplink
from engine.online.relay.host import invitation_of
from engine.online.relay.invitation import find_invitation
from tests.gui.friends.support import play_together
from tests.support.brokers import Broker, logins_in, needs_mosquitto
from tests.support.relayed import SECRET

pytestmark = needs_mosquitto


@pytest.fixture(autouse=True)
def uncapped(monkeypatch):
    monkeypatch.setattr(switchboard, "BURST", 10**6)
    monkeypatch.setattr(uplink, "RECONNECT_S", (0.05, 0.2))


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


def start_together(asha, bilal, code):
    bilal.join(code, expect="Before you play from anywhere")
    bilal.press("Go on")
    asha.wait_for("Bilal")
    asha.press("Start the match")
    play_together([asha, bilal], lambda snapshot: snapshot.view.board.tricks)


def test_the_table_says_that_the_last_broker_has_gone_and_goes_on_by_itself(arrive, two_brokers):
    asha, bilal = arrive("asha"), arrive("bilal")
    start_together(asha, bilal, host_anywhere(asha, two_brokers[:1]))
    two_brokers[0].kill()
    asha.wait_for("The relay is down. The game waits for it.")
    assert asha.offers("Relay settings")
    two_brokers[0].start()
    play_together([asha, bilal], lambda snapshot: len(snapshot.view.board.tricks) > 3)
    assert "The relay is down" not in asha.sees()


def test_passwords_are_masked_corrected_in_a_saved_game_and_kept_from_guests(arrive, tmp_path):
    asha, bilal = arrive("asha"), arrive("bilal")
    with Broker(tmp_path, logins_in(tmp_path, asha="pa#ss", guest="50%off")) as broker:
        asha.open_friends("Asha")
        asha.press("Anywhere")
        asha.press("Relay settings")
        row = asha.sheet.rows[0]
        QGuiApplication.clipboard().setText(broker.url.replace("//", "//asha:pa#ss@"))
        row.address.paste()
        assert (row.address.text(), row.own.password.text()) == (broker.url, "pa#ss")
        assert {each.password.echoMode() for each in (row.own, row.guests)} == {
            QLineEdit.EchoMode.Password
        }
        asha.press("Save")
        asha.press("Host")
        asha.press("Go on")
        asha.wait_for("turns your friends away")
        asha.press("Relay settings")
        asha.write(asha.sheet.rows[0].guests.name, "guest")
        asha.write(asha.sheet.rows[0].guests.password, "50%off")
        asha.press("Save")
        asha.press("Copy the invitation")
        code = QGuiApplication.clipboard().text()
        assert find_invitation(code).brokers == (broker.url.replace("//", "//guest:50%25off@"),)
        asha.wait_for("Connected. Friends can join from anywhere.")
        start_together(asha, bilal, code)

        asha.window.close()
        broker.kill()
        logins_in(tmp_path, asha="12/cd", guest="new")
        broker.start()
        bilal.wait_for("Ask the host for a new invitation")
        asha = arrive("asha")
        asha.come_back()
        asha.wait_for("The relay refuses this game")
        asha.press("Relay settings")
        asha.write(asha.sheet.rows[0].own.password, "12/cd")
        asha.write(asha.sheet.rows[0].guests.password, "new")
        asha.press("Save")
        asha.press("Copy the invitation")
        bilal.press("OK")
        bilal.write(bilal.sheet.code, QGuiApplication.clipboard().text())
        bilal.press("Join")
        play_together([asha, bilal], lambda snapshot: len(snapshot.view.board.tricks) > 3)


def test_a_saved_game_comes_back_through_the_present_brokers(arrive, two_brokers):
    asha, bilal = arrive("asha"), arrive("bilal")
    host_anywhere(asha, two_brokers[:1])
    asha.window.close()
    two_brokers[0].kill()
    asha = arrive("asha")
    for each in ("Play with friends", "Anywhere", "Relay settings"):
        asha.press(each)
    asha.write(asha.sheet.brokers[0], two_brokers[1].url)
    asha.press("Save")
    asha.press("Return to the game")
    asha.wait_for("A new invitation")
    asha.press("Copy the invitation")
    start_together(asha, bilal, QGuiApplication.clipboard().text())
