"""The lobby and the table, with two windows."""

import json
import threading
from unittest.mock import Mock

from PySide6.QtWidgets import QApplication, QScrollArea

from courtpiece_gui.friends.table import RoomMatch
from engine import host
from engine.match import Match
from engine.room_protocol.messages import TROUBLES, Trouble
from engine.room_protocol.wire import seats_of
from engine.session.session import Update
from engine.snapshot import Event
from tests.gui.friends.support import ONE_DEAL, ROOM, THREE_DEALS, play_together, room_server


def test_two_windows_finish_a_match_through_restarts_of_both(arrive):
    asha, bilal = arrive("asha"), arrive("bilal")
    asha.host()
    asha.press("Copy code")
    bilal.join(QApplication.clipboard().text().lower(), "<b>Bilal</b>")
    asha.wait_for("<b>Bilal</b>")
    assert not bilal.offers("Start the match")
    asha.press("Start the match")
    play_together((asha, bilal), lambda snapshot: snapshot.view.board.tricks)
    assert not {"Hint", "Undo"} & set(asha.sees().splitlines())

    bilal.window.close()
    asha.wait_for("Away · bot in")
    bilal = arrive("bilal")
    bilal.come_back()
    play_together((asha, bilal), lambda snapshot: len(snapshot.view.board.tricks) > 2)

    asha.window.close()
    bilal.wait_for("Reconnecting")
    assert not bilal.table.choices()
    asha = arrive("asha")
    asha.come_back()
    play_together((asha, bilal), lambda snapshot: snapshot.end)
    bilal.wait_for("Waiting for the host")
    asha.wait_until(lambda: asha.history() and bilal.history())
    [hers], [his] = asha.history(), bilal.history()
    assert hers.logs == his.logs
    assert [seat.own for seat in his.seats] == [False, False, True, False]

    for file in bilal.folder.glob("history/*"):
        file.unlink()
    bilal.window.close()
    bilal = arrive("bilal")
    bilal.come_back()
    bilal.wait_for("Waiting for the host")
    asha.press("Rematch")
    bilal.wait_until(lambda: not bilal.table.snapshot.end)
    assert not bilal.history(), "a match that is sent again is not kept again"

    asha.press("Menu")
    assert "Paused" not in asha.sees()
    asha.press("Leave the game")
    asha.press("Close the game")
    bilal.wait_for(TROUBLES[Trouble.ROOM_CLOSED])
    bilal.press("OK")
    assert not bilal.offers("Return to the game")
    assert not list(asha.folder.glob("hosted/*"))
    assert not [each for each in threading.enumerate() if each.name.startswith(("network", "bot"))]


def test_the_lobby_on_a_server(arrive, serve):
    server = serve(room_server())
    asha, bilal = arrive("asha"), arrive("bilal")
    invitation = asha.host(server=server)
    assert len(invitation.code.text()) == 6
    assert json.loads((asha.folder / "friends.json").read_text())["server"] == server
    bilal.join(invitation.link)
    bilal.click_on(bilal.window.current.seats.cards[1].sit)
    asha.wait_until(lambda: asha.window.current.room.seats[1].name == "Bilal")

    asha.pick(asha.window.current.seats.cards[3].level, "beginner")
    bilal.wait_for("Bot · Beginner")
    asha.press("Change the rules")
    asha.pick(asha.sheet.tab.presets, "hokm")
    asha.press("Use these rules")
    bilal.wait_for("Hokm")
    bilal.press("Greet")
    bilal.press("Good luck!")
    asha.wait_for("Good luck!")

    asha.press("Remove Bilal")
    bilal.wait_for(TROUBLES[Trouble.REMOVED])


def test_an_idle_player_is_covered_and_comes_back(arrive, serve):
    server = serve(room_server(idle_turn_s=0.3, grace_s=0.3))
    asha, bilal = arrive("asha", THREE_DEALS), arrive("bilal")
    bilal.join(asha.host(server=server).link)
    asha.press("Start the match")
    while not (asha.is_at_table and asha.table.snapshot.open_hands):
        play_together([asha], lambda _: True)
        if asha.offers("I’m back"):
            asha.press("I’m back")
    asha.wait_for("A bot is covering")
    bilal.wait_until(lambda: not bilal.table.session._queue)
    bilal.press("I’m back")
    bilal.wait_until(lambda: bilal.offers("Next deal"))
    bilal.press("Next deal")
    bilal.wait_for("Waiting for the others")
    asha.wait_for("Ready")
    asha.press("Next deal")
    bilal.wait_until(lambda: not bilal.table.snapshot.open_hands)


def test_updates_are_shown_in_turn_even_under_the_menu(arrive):
    asha = arrive("asha", speed="fast")
    session = RoomMatch(asha.window, ROOM, leave=None, relay=Mock(is_host=False)).session
    table = asha.table
    asha.press("Menu")
    dealer = host.TableHost(Match.start(ONE_DEAL, seats_of(ROOM)))
    seen = []
    table.drawn.connect(lambda: seen.append(len(table.snapshot.view.board.actions)))
    for generation in range(8):
        dealer.act(dealer.turn, dealer.snapshot(dealer.turn).view.legal()[0])
        session.enqueue(Update(generation, Event.ACTED, dealer.snapshot(0)))
    asha.wait_until(lambda: not session._queue and not table.is_busy)
    assert list(dict.fromkeys(seen)) == list(range(1, 9))


def test_a_guest_sees_as_much_of_the_rules_as_the_host(arrive):
    asha, bilal = arrive("asha"), arrive("bilal")
    bilal.join(asha.host().link)
    bilal.settle()
    hosts, guests = (each.window.current.findChild(QScrollArea) for each in (asha, bilal))
    assert guests.height() >= hosts.height()


def test_a_late_friend_is_let_in_at_the_next_deal_and_the_host_can_end_the_match(arrive):
    asha, bilal = arrive("asha", THREE_DEALS), arrive("bilal")
    code = asha.host().code.text()
    asha.press("Start the match")
    bilal.join(code, expect="Waiting for Asha to let you in")
    asha.wait_for("Bilal is asking to join")
    asha.press("As your partner, from the next deal")
    bilal.wait_for("You play from the next deal.")
    play_together([asha], lambda snapshot: snapshot.open_hands)
    asha.press("Next deal")
    bilal.wait_until(lambda: bilal.is_at_table)
    assert bilal.view.seat == 2
    asha.press("Menu")
    asha.press("End the match")
    asha.press("End the match")
    bilal.wait_for("Choose your seats")
    assert [match.abandoned for match in bilal.history()] == [True]
