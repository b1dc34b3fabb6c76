"""The game's start beside that of Debian's `lskat`, seen from outside. Exits 1 if it is too slow.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.start [ROUNDS]

It needs the packages `lskat` and `x11-utils`, and an empty black screen with no window manager.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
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
PROGRAMS = {
    "lskat": [shutil.which("lskat") or "/usr/games/lskat"],
    "bare PySide6": [sys.executable, "-c", _BARE],
    "Court Piece": [sys.executable, "-m", "courtpiece_gui"],
}
_FOLDERS = ("COURTPIECE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")


class Start(NamedTuple):
    """In seconds from starting the process."""

    mapped: float
    painted: float
    cpu: float
    """The main thread's, until the window is mapped. Other work on the machine sways it least."""


def is_painted() -> bool:
    spot = QGuiApplication.primaryScreen().grabWindow(0, 200, 200, 1, 1)
    return spot.toImage().pixelColor(0, 0).value() > 0


def time_start(command: list[str], environment: dict[str, str]) -> Start:
    watch = ["timeout", str(PATIENCE_S), "stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as events:
        time.sleep(0.2)  # For xev to connect, and the last window to go.
        if is_painted():
            events.terminate()
            sys.exit("The screen is not empty.")
        began = time.monotonic()
        with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as run:
            try:
                any(line.startswith("MapNotify") for line in events.stdout or ())
                mapped = time.monotonic() - began
                cpu = int(Path(f"/proc/{run.pid}/schedstat").read_text().split()[0]) / 1e9
                while not is_painted():
                    if events.poll() is not None:
                        sys.exit(f"{command} showed no window.")
                    time.sleep(0.004)
                return Start(mapped, time.monotonic() - began, cpu)
            finally:
                run.kill()
                events.terminate()


def main(rounds: int) -> int:
    _app = QGuiApplication([])
    starts: dict[str, list[Start]] = {name: [] for name in PROGRAMS}
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, **dict.fromkeys(_FOLDERS, home)}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for command in PROGRAMS.values():
            time_start(command, environment)  # Fills the caches.
        # In turns, so that a busy spell slows them all.
        for _ in range(rounds):
            for name, command in PROGRAMS.items():
                starts[name].append(time_start(command, environment))
    medians = {name: Start(*map(median, zip(*each, strict=True))) for name, each in starts.items()}
    lskat = medians["lskat"]
    for name, start in medians.items():
        figures = zip(Start._fields, start, lskat, strict=True)
        print(f"{name:12}", *(f" {what} {s:.3f} s ({s / base:.2f})" for what, s, base in figures))
    met = medians["Court Piece"].mapped <= MOST_RATIO * lskat.mapped
    print(f"{'ok' if met else 'MISS'} (load {os.getloadavg()[0]:.1f})")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 21))
