"""Start-up, frame gaps, idleness and memory of the real window. Exits 1 if a target is missed.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.speed [start] [motion] [memory]
"""

import json
import os
import sys
import tempfile
import time
from statistics import median, quantiles

from tests.benchmarks.probes import IDLE_S
from tests.benchmarks.process import logged_errors, start_game

MOST_MIB = 140


def probe(name):
    with tempfile.TemporaryDirectory() as home, start_game(name, home) as game:
        found = game.stdout.readline()
        if game.wait() or logged_errors(home):
            sys.exit(f"The game failed.\n{logged_errors(home)}")
    return json.loads(found)


def start():
    seconds = []
    for _ in range(7):
        spawned = time.monotonic()
        seconds.append(probe("FirstFrame") - spawned)
    yield max(seconds) < 1, f"first frame: median {median(seconds):.2f} s, worst {max(seconds):.2f}"


def motion():
    found = probe("Motion")
    gaps = found["gaps_ms"]
    p95 = quantiles(gaps, n=20)[-1]
    spread = f"median {median(gaps):.1f} ms, 95% under {p95:.1f}, worst {max(gaps):.0f}"
    yield p95 < 20, f"{len(gaps)} frame gaps: {spread}"
    thoughts = found["thoughts_ms"]
    yield (
        max(thoughts) < 700,
        f"master thinks: median {median(thoughts):.0f} ms, most {max(thoughts):.0f}",
    )
    yield found["idle_ms"] < 5, f"idle: {found['idle_ms']:.1f} ms of CPU in {IDLE_S} s"
    yield found["peak"] < MOST_MIB, f"peak memory in an animated deal: {found['peak']:.1f} MiB"


def memory():
    found = probe("Memory")
    # The first deals fill the cache of card pictures.
    early, late = median(found["resident"][20:40]), median(found["resident"][-20:])
    yield found["peak"] < MOST_MIB, f"peak memory in 200 deals: {found['peak']:.1f} MiB"
    yield late - early < 2, f"deals 21-40: {early:.1f} MiB; deals 181-200: {late:.1f} MiB"


def main(names):
    benchmarks = {each.__name__: each for each in (start, motion, memory)}
    if unknown := set(names) - set(benchmarks):
        sys.exit(f"{', '.join(unknown)}: choose from {', '.join(benchmarks)}")
    missed = False
    for name in names or benchmarks:
        for met, figure in benchmarks[name]():
            print(f"{'ok  ' if met else 'MISS'} {figure} (load {os.getloadavg()[0]:.1f})")
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
