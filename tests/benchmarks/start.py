"""The game's start beside that of Debian's `lskat`, seen from outside. Exits 1 if it is too slow.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.start [ROUNDS [COMMAND ...]]

A COMMAND, such as /usr/bin/courtpiece, is measured beside the checkout. It needs the packages
`lskat`, `x11-utils` and `xdotool`, and an empty black screen with no window manager.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication

from tests.support import ROOT

MOST_RATIO = 1.2
PATIENCE_S = 60
_BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication()
window = QWidget()
window.resize(1280, 800)
window.show()
app.exec()
"""
OTHERS = {
    "lskat": [shutil.which("lskat") or "/usr/games/lskat"],
    "bare PySide6": [sys.executable, "-c", _BARE],
}
_FOLDERS = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR")
_ON_THE_POSTER = 340, 260


class Start(NamedTuple):
    """In seconds from starting the process."""

    mapped: float
    painted: float
    cpu: float
    """The main thread's, until it is painted. Other work on the machine sways it least."""
    dealing: float
    """The table is on show, with Enter pressed as soon as there was a window."""


def brightness() -> int:
    spot = QGuiApplication.primaryScreen().grabWindow(0, *_ON_THE_POSTER, 1, 1)
    return spot.toImage().pixelColor(0, 0).value()


def time_start(command: list[str], environment: dict[str, str], *, deals: bool) -> Start:
    watch = ["timeout", str(PATIENCE_S), "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as events:

        def time_of_change(before: int) -> float:
            while brightness() == before:
                if events.poll() is not None:
                    sys.exit(f"{command} showed nothing new.")
                time.sleep(0.004)
            return time.monotonic() - began

        time.sleep(0.2)  # For xev to connect, and the last window to go.
        if brightness():
            events.terminate()
            sys.exit("The screen is not empty.")
        lines, began = events.stdout or iter(()), time.monotonic()
        with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as run:
            try:
                any(line.startswith("MapNotify") for line in lines)
                mapped, window = time.monotonic() - began, re.findall(r"0x\w+", next(lines))[1]
                painted, dealing = time_of_change(0), 0.0
                cpu = int(Path(f"/proc/{run.pid}/schedstat").read_text().split()[0]) / 1e9
                if deals:
                    poster = brightness()
                    subprocess.run(["xdotool", "windowfocus", window, "key", "Return"], check=True)
                    dealing = time_of_change(poster)
                return Start(mapped, painted, cpu, dealing)
            finally:
                run.kill()
                events.terminate()


def main(rounds: str = "21", *commands: str) -> int:
    _app = QGuiApplication([])
    games = {"Court Piece": [sys.executable, "-m", "courtpiece_gui"]}
    games |= {command: shlex.split(command) for command in commands}
    programs, starts = OTHERS | games, defaultdict(list)
    with tempfile.TemporaryDirectory() as homes:
        # In turns, so that a busy spell slows them all. The first round only fills the caches.
        for turn, (number, name) in product(range(int(rounds) + 1), enumerate(programs)):
            environment = {**os.environ, **dict.fromkeys(_FOLDERS, f"{homes}/{number}")}
            for unusual in ("PYTHONDONTWRITEBYTECODE", "COURTPIECE_HOME"):
                environment.pop(unusual, None)
            Path(homes, str(number)).mkdir(0o700, exist_ok=True)
            for match in Path(homes).rglob("current.courtpiece"):
                match.unlink()  # So that Enter deals a new match each time.
            start = time_start(programs[name], environment, deals=name in games)
            starts[name] += [start] if turn else []
    medians = {name: Start(*map(median, zip(*each, strict=True))) for name, each in starts.items()}
    lskat = medians["lskat"]
    for name, start in medians.items():
        figures = zip(Start._fields, start, lskat[:-1], strict=False)
        told = [f" {what} {s:.3f} s ({s / base:.2f})" for what, s, base in figures]
        print(f"{name:12}", *told, f" dealing {start.dealing:.3f} s" * (name in games))
    met = all(
        medians[name].mapped <= MOST_RATIO * lskat.mapped
        and medians[name].painted <= MOST_RATIO * lskat.painted
        for name in games
    )
    print(f"{'ok' if met else 'MISS'} (load {os.getloadavg()[0]:.1f})")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
