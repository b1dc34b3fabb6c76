"""Opening the history, and the game, with 10,000 stored deals. Exits 1 if a target is missed.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.history [DEALS_PER_MATCH]
"""

import os
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

from msgspec.structs import replace

from courtpiece_gui.app import launch
from courtpiece_gui.app.window import MainWindow
from engine.cards import shuffled_hands
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.progress.home import Home
from engine.progress.matches import MatchStore
from engine.snapshot import Seat
from tests.support.deals import rules_of, view_on_turn

DEALS = 10_000
FIRST_FRAME = """
import time
from courtpiece_gui.app import launch
application, window = launch.create(), launch.MainWindow(launch.Home())
window.show()
while not window.windowHandle().isExposed():
    application.processEvents()
window.repaint()
print(time.monotonic())
window.close()
"""


def random_match(rules, level, length, rng):
    match = Match(rules, (Seat("You"), *[Seat("", level)] * 3), "", "")
    while len(match.results) < length and not match.end:
        match = match.dealt(match.result.next_dealer if match.deal else 3, shuffled_hands(rng))
        while not match.deal.outcome:
            match = match.apply(rng.choice(view_on_turn(match.deal).legal()))
    return match


def fill(home, deals, length):
    """A few matches of each game are played, and stored again and again as other matches."""
    rng, store, when = Random(1), MatchStore(home), datetime(2025, 1, 1)
    played = [
        random_match(rules_of(game, match_end="deals", match_target=length), level, length, rng)
        for game in PRESETS
        for level in ("beginner", "casual", "expert", "master")
    ]
    while deals > 0:
        match, when = rng.choice(played), when + timedelta(hours=5)
        store.keep(replace(match, id=rng.randbytes(16).hex(), started=f"{when.isoformat()}Z"), 0)
        deals -= len(match.results)


def first_frame(folder):
    spawned = time.monotonic()
    env = {**os.environ, "COURTPIECE_HOME": folder}
    return float(subprocess.check_output([sys.executable, "-c", FIRST_FRAME], env=env)) - spawned


def start_up(full):
    with tempfile.TemporaryDirectory() as empty:
        runs = [(first_frame(empty), first_frame(full)) for _ in range(5)]
    without, within = map(median, zip(*runs, strict=True))
    yield within < without * 1.2, f"first frame: {within:.2f} s; with no history {without:.2f} s"


def opening(application, home):
    window = MainWindow(home)
    window.show()
    application.processEvents()

    def timed(name, step):
        began, cpu = time.monotonic(), time.process_time()
        step()
        application.processEvents()
        window.repaint()
        seconds = time.monotonic() - began
        return seconds < 1, f"{name}: {seconds:.2f} s ({time.process_time() - cpu:.2f} s of CPU)"

    yield timed("the history, imports included", window._open_history)
    assert not window.current.is_reading
    for page in ("statistics", "fairness"):
        yield timed(page, window.current.tabs.buttons[page].click)
    window.close()


def main(length="7"):
    application, missed = launch.create(), False
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        fill(home, DEALS, int(length))
        print(f"{DEALS} deals in {len(list(home.history.iterdir()))} records")
        for benchmark in (start_up(folder), opening(application, home)):
            for met, figure in benchmark:
                print(f"{'ok  ' if met else 'MISS'} {figure} (load {os.getloadavg()[0]:.1f})")
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
