"""Opening the history, and the game, with 3,000 and 30,000 matches. Exits 1 if a target is missed.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.history [MATCHES ...]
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

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QEventLoop

from courtpiece_gui.app import launch
from courtpiece_gui.app.window import MainWindow
from engine.cards import shuffled_hands
from engine.coach.rating import Marks
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.progress.history_index import Entry, Stamp
from engine.progress.home import FIRST_PLAYER, Home
from engine.progress.household import Household
from engine.progress.ratings import RATED_DEAL, RatedDeal
from engine.progress.summary import summarise
from engine.record import write_record
from engine.snapshot import Seat
from tests.support.deals import rules_of, view_on_turn

DEALS_A_MATCH = 7
FIRST_FRAME = """
import time
from courtpiece_gui.app import launch
from engine.progress.home import Home
application, window = launch.create(), launch.MainWindow(Home())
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


def fill(home, count):
    """A few matches are played, and stored again and again as others, with every deal rated."""
    rng, household, when = Random(1), Household(home), datetime(2015, 1, 1)
    history, summaries, rated = household.progress_of(FIRST_PLAYER).history, [], []
    history.folder.mkdir()
    played = []
    for game in PRESETS:
        rules = rules_of(game, match_end="deals", match_target=DEALS_A_MATCH)
        match = random_match(rules, "expert", DEALS_A_MATCH, rng)
        played.append((match, summarise(match)))
    for number in range(count):
        (match, summary), when = rng.choice(played), when + timedelta(hours=3)
        started, keys = f"{when.isoformat()}Z", (rng.randbytes(8).hex() for _ in summary.deals)
        record = write_record(replace(match, id=str(number), started=started))
        (path := history.path_for(started, record)).write_bytes(record)
        deals = tuple(replace(deal, play=(key := next(keys)), cards=key) for deal in summary.deals)
        summary = replace(summary, origin=str(number), started=started, deals=deals)
        entry = msgspec.json.encode(Entry(Stamp.of(path), summary))
        summaries.append((FIRST_PLAYER, path.name, entry))
        rated += (RatedDeal(each.play, each.cards, started, Marks.of(0.1, 0.3)) for each in deals)
    household.store.add(FIRST_PLAYER, RATED_DEAL, *rated)
    insert = "INSERT INTO summaries VALUES (?, ?, ?)"
    household.store.database.run(lambda database: database.executemany(insert, summaries))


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

    def timed(step):
        began = time.monotonic()
        step()
        application.processEvents()
        window.repaint()
        return time.monotonic() - began

    def open_matches():
        window.start.player.click()
        window.current.tabs.buttons["matches"].click()

    def read_the_rest():
        while window.current.is_reading:
            application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    seconds = timed(open_matches)
    yield seconds < 0.5, f"the latest matches on show, imports included: {seconds:.2f} s"
    yield True, f"the rest and their ratings, in the background: {timed(read_the_rest):.2f} s"
    for page in ("statistics", "fairness"):
        yield True, f"{page}: {timed(window.current.tabs.buttons[page].click):.2f} s"
    window.close()


def main(*counts):
    application, missed = launch.create(), False
    for count in map(int, counts or (3_000, 30_000)):
        with tempfile.TemporaryDirectory() as folder:
            fill(Home(Path(folder)), count)
            print(f"{count} matches")
            for met, figure in (*start_up(folder), *opening(application, Home(Path(folder)))):
                print(f"{'ok  ' if met else 'MISS'} {figure} (load {os.getloadavg()[0]:.1f})")
                missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
