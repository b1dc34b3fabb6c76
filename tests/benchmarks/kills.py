"""Kills the real game at random moments, and checks where Continue resumes each time.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.kills [KILLS]
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.benchmarks.process import logged_errors, start_game

DURING_START = 0.1
"""How often a kill in play is preceded by another while the game is starting."""
START_S = 0.8
MOST_POSITIONS, ACTION_S = 8, 0.06


def positions_until_killed(home, positions, seconds):
    """The kill comes this many seconds after this many positions, whatever the machine's speed."""
    with start_game("Positions", home) as game:
        lines = [game.stdout.readline() for _ in range(positions)]
        time.sleep(seconds)
        if game.poll() is not None:
            sys.exit("The game ended by itself.")
        game.kill()
        return [json.loads(line) for line in (*lines, *game.stdout)]


def verdict(shown, resumed):
    """An action is saved before it is shown, so a kill can fall between the two."""
    if resumed == shown:
        return "at the card last shown"
    next_action = (resumed["deal"], resumed["actions"][:-1]) == (shown["deal"], shown["actions"])
    next_deal = (resumed["deal"], resumed["actions"]) == (shown["deal"] + 1, [])
    if (next_action and resumed["actions"]) or next_deal:
        return "at the action that was about to be shown"
    sys.exit(f"Shown last: {shown}\nResumed at: {resumed}")


def main(kills):
    rng, verdicts = Random(1), Counter()
    with tempfile.TemporaryDirectory() as home:
        shown = positions_until_killed(home, 1, 0)[-1]
        for _ in range(kills):
            if rng.random() < DURING_START:
                if early := positions_until_killed(home, 0, rng.uniform(0, START_S)):
                    verdict(shown, early[0])
                    shown = early[-1]
                verdicts["further kills during start-up"] += 1
            moment = rng.randint(1, MOST_POSITIONS), rng.uniform(0, ACTION_S)
            positions = positions_until_killed(home, *moment)
            verdicts[f"resumed {verdict(shown, positions[0])}"] += 1
            shown = positions[-1]
            if logged_errors(home) or any(Path(home).glob("*.damaged-*")):
                sys.exit(f"A file was damaged, or an error logged.\n{logged_errors(home)}")
    for outcome, count in verdicts.most_common():
        print(count, outcome)
    print(shown["deal"], "deals were played")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
