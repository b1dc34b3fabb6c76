"""A window in a throw-away home, and a player to sit at it."""

import os
from functools import partial
from ipaddress import IPv4Address
from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.friends import connection, hosting
from courtpiece_gui.i18n import language
from courtpiece_gui.look import theme
from courtpiece_gui.table import clicks
from engine import host
from engine.coach import duel, trial, turning_point
from engine.host import TableHost
from engine.online.rooms import codes, state
from engine.online.rooms.server import RoomServer
from engine.presentation import timing
from engine.progress.home import Home
from engine.progress.rater import Rater
from engine.progress.settings import Settings, write_settings
from engine.record import write_record
from tests.gui.driver import Clock, Player
from tests.gui.friends.support import LOOPBACK
from tests.support.deals import match_of

os.environ["QT_QPA_PLATFORM"] = "offscreen"

QUICK = {"speed": "instant", "partner_level": "casual", "opponent_level": "casual"}


@pytest.fixture(scope="session")
def dressed_app(qapp):
    theme.dress(qapp)
    return qapp


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the machine's language is, and whatever the last test chose."""
    monkeypatch.setattr(language, "system_languages", lambda: ["en-GB"])
    yield
    language.speak("en")


@pytest.fixture(autouse=True)
def quick_coach(request, monkeypatch):
    """Few layouts, and no deal is rated unless the test asks for `rating`."""
    monkeypatch.setattr(trial, "LAYOUTS", 128)
    monkeypatch.setattr(duel, "LAYOUTS", 64)
    monkeypatch.setattr(turning_point, "_LAYOUTS", 16)
    if "rating" not in request.fixturenames:
        monkeypatch.setattr(Rater, "_start", lambda _: None)


@pytest.fixture(name="rating")
def quick_rating():
    """Leaves the rater at work."""


@pytest.fixture
def folder(tmp_path):
    """The player's home."""
    made = tmp_path / "home"
    made.mkdir()
    return made


@pytest.fixture
def on_loopback(monkeypatch):
    """Hosting listens on loopback alone, and its rooms are quick and seeded.

    Each process has ports of its own, so that no other takes one while a host restarts.
    """
    first = 20_000 + os.getpid() % 1500 * 8
    for module in (codes, hosting):
        monkeypatch.setattr(module, "LOCAL_PORTS", range(first, first + 8))
    monkeypatch.setattr(hosting, "LISTEN_ON", LOOPBACK)
    monkeypatch.setattr(hosting, "own_addresses", lambda: {IPv4Address(LOOPBACK): "Wi-Fi"})
    monkeypatch.setattr(hosting, "RoomServer", partial(RoomServer, pace=0))
    monkeypatch.setattr(connection, "RETRY_S", (0.02,))
    monkeypatch.setattr(state, "_USUAL_LEVEL", "casual")
    monkeypatch.setattr(host, "SystemRandom", partial(Random, 7))


@pytest.fixture
def launch(dressed_app, qtbot, folder, monkeypatch):
    """Opens the game on whatever the home holds, or with these settings at instant speed.

    No test waits on real time: "slow" lasts until it is hurried, and "fast" shows every frame
    in a moment.
    """
    monkeypatch.setitem(timing.PACE, "slow", 1000)
    monkeypatch.setitem(timing.PACE, "fast", 0.005)
    monkeypatch.setattr(timing, "GLIMPSE_MS", 0)
    clock = Clock()
    monkeypatch.setattr(clicks, "time", clock)
    windows = []

    def launch(seed=1, **settings):
        file = folder / "settings.json"
        if settings or not file.exists():
            file.write_bytes(write_settings(Settings(**{**QUICK, **settings})))
        windows.append(MainWindow(Home(folder), Random(seed)))
        return Player(windows[-1], folder, clock)

    QApplication.clipboard().clear()  # Paste must not find what an earlier test copied.
    yield launch
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def sit_at(launch, folder):
    """Opens the game on a saved deal, and presses Continue. The player has seat 0."""

    def sit_at(deal, **settings):
        saved = match_of(deal.board.rules, deal)
        (folder / "current.courtpiece").write_bytes(write_record(saved))
        player = launch(**settings)
        player.press("Continue")
        return player

    return sit_at


@pytest.fixture
def act_out(sit_at, monkeypatch):
    """Plays a deal's `last` actions at the table: the player's by click, the bots' as written."""

    def act_out(deal, last, **settings):
        script, think = deal.actions, TableHost.think

        def keep_to_script(host, budget=None):
            done = len(host.match.deal.actions)
            return script[done] if done < len(script) else think(host, budget)

        monkeypatch.setattr(TableHost, "think", keep_to_script)
        player = sit_at(deal.history()[-last], **settings)
        while (done := len(player.actions)) < len(script):
            player.take(script[done])
            assert len(player.actions) > done, "the click did nothing"
        return player

    return act_out
