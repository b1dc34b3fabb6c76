"""Each thing that can go wrong gets its own message."""

import json
import socket
import ssl
import subprocess
import sys
import threading

import msgspec
import pytest
from aiohttp import web

from courtpiece_gui.friends import connection, failures, hosting, reader, sockets
from engine import host
from engine.match import Match
from engine.room_protocol import messages
from engine.room_protocol.messages import TROUBLES, Refused, Trouble
from engine.room_protocol.wire import seats_of, table_of
from engine.snapshot import Event
from tests.gui.friends.support import LOOPBACK, ONE_DEAL, ROOM, WELCOME, scripted
from tests.support.brokers import certificate_in


def expect_messages(friend, server, sentences):
    """Try each code in turn. After each message, the sheet is open again with the code in it."""
    friend.open_friends("Bilal")
    for code, sentence in sentences.items():
        friend.write(friend.sheet.code, f"{server}/#{code}")
        friend.press("Join")
        friend.wait_for(sentence)
        friend.press("OK")
        assert friend.sheet.code.text().endswith(code)


def test_each_trouble_has_its_own_message(arrive, serve):
    troubles = {f"{n:06}": each for n, each in enumerate(Trouble) if each != Trouble.NOT_ALLOWED}
    server = serve(scripted({code: [Refused(each, "")] for code, each in troubles.items()}))
    expect_messages(arrive("bilal"), server, {code: TROUBLES[t] for code, t in troubles.items()})


def test_garbage_gets_a_message(arrive, serve):
    dealer = host.TableHost(Match.start(ONE_DEAL, seats_of(ROOM)))
    table, replace = table_of(dealer.snapshot(0), 1, Event.DEALT), msgspec.structs.replace
    garbage = [
        ["<html>"],
        [ROOM],
        [WELCOME, table],
        [WELCOME, replace(ROOM, you=9)],
        [WELCOME, ROOM, table, replace(table, hand=("ZZ",))],
        [WELCOME, ROOM, replace(table, dealer=-7)],
        [WELCOME, ROOM, messages.Finished("{}")],
    ]
    script = {f"{number:06}": lines for number, lines in enumerate(garbage)}
    sentences = dict.fromkeys(script, reader.GARBLED)
    script["DDDDDD"] = [WELCOME, replace(ROOM, rules={"preset": "a-later-game"})]
    script["EEEEEE"] = ['{"type": "refused", "trouble": "match_started", "text": ""}']
    sentences |= dict.fromkeys(("DDDDDD", "EEEEEE"), TROUBLES[Trouble.OTHER_PROTOCOL])
    script["AAAAAA"] = web.Response(text="Another site")
    script["BBBBBB"] = web.Response(status=302, headers={"Location": "/ws?code=000000"})
    sentences |= dict.fromkeys(("AAAAAA", "BBBBBB"), failures.NOT_A_SERVER)
    script["CCCCCC"] = web.Response(status=502)
    sentences["CCCCCC"] = failures.UNREACHABLE
    expect_messages(arrive("bilal"), serve(scripted(script)), sentences)


def test_a_silent_host_is_given_up_and_never_holds_up_closing(arrive, serve, monkeypatch):
    server, bilal = serve(scripted({"ABC123": []})), arrive("bilal")
    with monkeypatch.context() as impatient:
        impatient.setattr(connection, "ANSWER_S", 0.05)
        expect_messages(bilal, server, {"ABC123": failures.UNREACHABLE})
    monkeypatch.setattr(connection, "ANSWER_S", None)  # Now only closing can end the wait.
    before = set(threading.enumerate())
    bilal.press("Join")
    bilal.wait_for("Finding the table")
    [network] = (each for each in set(threading.enumerate()) - before if each.name == "network")
    bilal.window.close()
    assert not network.is_alive()


def test_tls_needs_a_certificate_that_the_system_trusts(arrive, serve, tmp_path, monkeypatch):
    certificate, key = certificate_in(tmp_path)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)
    lobby = msgspec.structs.replace(ROOM, phase="lobby")
    server = serve(scripted({"ABC123": [WELCOME, lobby]}, tls)).replace("http", "https")
    monkeypatch.setattr(sockets, "_trust", sockets._trust.__wrapped__)
    bilal = arrive("bilal")
    expect_messages(bilal, server, {"ABC123": failures.UNTRUSTED})
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    bilal.press("Join")
    bilal.wait_for("Encrypted.")


def test_the_sheet_explains_what_is_missing(arrive):
    asha = arrive("asha")
    asha.press("Play with friends")
    assert "The game is encrypted" in asha.sees()
    asha.press("Host")
    assert "Type your name first" in asha.sees()
    asha.write(asha.sheet.name, "Asha")
    asha.write(asha.sheet.code, "12345")
    asha.press("Join")
    assert "That code is mistyped" in asha.sees()


def test_a_saved_game_waits_while_its_port_is_taken(arrive):
    asha = arrive("asha")
    code = asha.host().code.text()
    asha.press("Leave")
    asha.press("Save for later")
    port = json.loads((asha.folder / "friends.json").read_text())["booking"]["hosted_port"]
    with socket.create_server((LOOPBACK, port)):
        asha.come_back()
        asha.wait_for(hosting.NO_PORT)
    asha.press("OK")
    asha.press("Return to the game")
    asha.wait_for(code)


def test_offline_play_opens_no_socket(tmp_path):
    program = """
import sys
sys.addaudithook(lambda event, _: event == "socket.__new__" and print(event))
from courtpiece_gui.app import launch
from engine.progress.home import Home
application = launch.create()
window = launch.MainWindow(Home())
window.show()
window.start_match(window.settings.rules)
while window.table.scene is None:
    application.processEvents()
window.close()
print(*{"aiohttp", "PySide6.QtNetwork", "courtpiece_gui.friends"} & sys.modules.keys())
"""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COURTPIECE_HOME", str(tmp_path))
        done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.strip()) == (0, b"")
