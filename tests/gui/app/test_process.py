"""The game as a process: a double-clicked record, a logout and a crash."""

import os
import signal
import subprocess
import sys

import pytest

from engine.record import write_record
from tests.support import ROOT
from tests.support.deals import SINGLE_SAR, match_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")

# The real program, which also says when its window opens a sheet, and what it closes.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from courtpiece_gui import cli
from engine.session import local
from courtpiece_gui.app import window
from courtpiece_gui.sound import speaker

def telling(word, step):
    return lambda *arguments: (print(word, flush=True), step(*arguments))[1]

def show(self, show=window.MainWindow.show):
    show(self)
    if not self.has_game:
        return
    self.sheets.changed.connect(lambda: print(self.sheets.top.windowTitle(), flush=True))
    self.destroyed.connect(lambda: print("window"))
    QTimer.singleShot(0, lambda: print("open", flush=True))

window.MainWindow.show = show
speaker.close = telling("sound", speaker.close)
local.LocalSession.close = telling("threads", local.LocalSession.close)
status = cli.main()
print("python")
sys.exit(status)
"""


@pytest.fixture
def start(folder):
    games = []

    def start(*arguments):
        games.append(
            subprocess.Popen(
                [sys.executable, "-c", PROGRAM, *arguments],
                cwd=ROOT,
                env={**os.environ, "COURTPIECE_HOME": str(folder), "LANGUAGE": "en"},
                stdout=subprocess.PIPE,
                text=True,
            )
        )
        return games[-1]

    yield start
    for game in games:
        game.kill()
        game.communicate()


def test_a_record_goes_to_the_open_window(start, tmp_path):
    record = tmp_path / "عید کا میچ.courtpiece"
    record.write_bytes(write_record(match_of(SINGLE_SAR, "00")))
    first = start()
    assert first.stdout.readline() == "open\n"
    second = start(record)
    assert (second.stdout.readline(), second.wait()) == ("python\n", 0)
    assert first.stdout.readline().strip() == record.stem


def test_a_logout_closes_the_game_in_order(start, folder):
    game = start()
    assert game.stdout.readline() == "open\n"
    game.terminate()
    assert list(dict.fromkeys(game.stdout.read().split())) == [
        "sound",
        "threads",
        "window",
        "python",
    ]
    assert game.wait() == 0
    assert not (folder / "lock").exists()


def test_the_self_check_loads_every_module_of_the_window():
    program = """
import sys
from courtpiece_gui import cli
from courtpiece_gui.app import self_check
print(self_check._missing_part(), *sys.modules)
"""
    told = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    fault, *loaded = told.split()
    files = (ROOT / "courtpiece_gui").rglob("[!_]*.py")
    modules = {".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files}
    modules.remove("courtpiece_gui.i18n.qt_texts")  # Only the build reads it.
    assert (fault, modules - set(loaded)) == ("None", set())


def test_a_crash_is_logged(start, folder):
    game = start()
    assert game.stdout.readline() == "open\n"
    game.send_signal(signal.SIGSEGV)
    game.wait()
    assert "Segmentation fault" in (folder / "crashes.log").read_text()
