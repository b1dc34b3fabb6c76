"""Starts the real game cold, plays to a deal's end at each level in turn, and closes it.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.cold [LAUNCHES]
"""

import os
import sys
import tempfile
from collections import Counter
from itertools import cycle, islice

from engine.bots import LEVELS
from tests.benchmarks.process import logged_errors, start_game


def launch(level):
    os.environ["COURTPIECE_LEVEL"] = level
    with tempfile.TemporaryDirectory() as home, start_game("FirstDeal", home) as game:
        said, _ = game.communicate(timeout=300)
        if game.returncode or not said:
            return f"exit status {game.returncode}"
        return logged_errors(home) or "no fault"


def main(launches):
    outcomes = Counter((level, launch(level)) for level in islice(cycle(LEVELS), launches))
    for (level, outcome), count in outcomes.items():
        print(f"{level}: {count} launches with {outcome}")
    return any(outcome != "no fault" for _, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
