"""Windows with homes of their own, and a thread for a server."""

import asyncio
from concurrent.futures import Future
from random import Random

import pytest

from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.friends.network_thread import NetworkThread
from courtpiece_gui.look import art
from engine.progress.home import Home
from engine.progress.settings import Settings, write_settings
from tests.gui.driver import Clock
from tests.gui.friends.support import (
    LOOPBACK,
    ONE_DEAL,
    Friend,
)


@pytest.fixture
def arrive(launch, on_loopback, tmp_path, monkeypatch):
    """Opens a window on the home with this name."""
    monkeypatch.setattr(art, "paint_felt", lambda size, ratio, *_: art.blank(size, ratio))
    clock = Clock()
    monkeypatch.setattr("courtpiece_gui.table.clicks.time", clock)
    windows = []

    def arrive(name, rules=ONE_DEAL, speed="instant"):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        settings = Settings(speed=speed, tutorial_offered=True).with_rules(rules)
        (folder / "settings.json").write_bytes(write_settings(settings))
        windows.append(MainWindow(Home(folder), Random(1)))
        return Friend(windows[-1], folder, clock)

    yield arrive
    for window in windows:
        window.close()
        window.deleteLater()


@pytest.fixture
def serve():
    """Runs a server, given as a context manager that yields its port. Returns its address."""
    threads = []

    def serve(running):
        port = Future()

        async def work():
            async with running as bound:
                port.set_result(bound)
                await asyncio.Event().wait()

        threads.append(NetworkThread(work))
        threads[-1].start()
        return f"http://{LOOPBACK}:{port.result(10)}"

    yield serve
    for thread in threads:
        thread.stop()
