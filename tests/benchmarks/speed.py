"""Frame gaps, idleness and memory of the real window. Exits 1 if a target is missed.

xvfb-run -s "-screen 0 1280x800x24" python -m tests.benchmarks.speed [motion] [memory]
"""

import gc
import json
import os
import sys
import tempfile
import tracemalloc
from pathlib import Path
from statistics import median, quantiles

from engine.record import SUFFIX, read_record
from tests.benchmarks.probes import DEALS, IDLE_S
from tests.benchmarks.process import logged_errors, start_game

LATEST_FRAME_MS = 50
MOST_MIB = 140
SPARE_MIB = 1
"""For the allocators, which keep some of what is freed."""


def probe(name):
    """What it found, and the record of the match that it played."""
    with tempfile.TemporaryDirectory() as home, start_game(name, home) as game:
        found = game.stdout.readline()
        if game.wait() or logged_errors(home):
            sys.exit(f"The game failed.\n{logged_errors(home)}")
        return json.loads(found), Path(home, f"current{SUFFIX}").read_bytes()


def record_mib(record: bytes) -> float:
    """The match as objects, and the three copies of its text that a save makes."""
    tracemalloc.start()
    _match = read_record(record)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (held + 3 * len(record)) / 2**20


def motion():
    found, _ = probe("Motion")
    gaps = found["gaps_ms"]
    p95 = quantiles(gaps, n=20)[-1]
    spread = f"median {median(gaps):.1f} ms, 95% under {p95:.1f}, worst {max(gaps):.0f}"
    yield p95 < 20 and max(gaps) <= LATEST_FRAME_MS, f"{len(gaps)} frame gaps: {spread}"
    work = max(found["work_ms"])
    yield work <= LATEST_FRAME_MS, f"most CPU of the window's thread for a frame: {work:.0f} ms"
    thoughts = found["thoughts_ms"]
    yield (
        max(thoughts) < 700,
        f"master thinks: median {median(thoughts):.0f} ms, most {max(thoughts):.0f}",
    )
    yield found["idle_ms"] < 5, f"idle: {found['idle_ms']:.1f} ms of CPU in {IDLE_S} s"
    yield found["peak"] < MOST_MIB, f"peak memory in an animated deal: {found['peak']:.1f} MiB"


def memory():
    found, record = probe("Memory")
    yield found["peak"] < MOST_MIB, f"peak memory in {DEALS} deals: {found['peak']:.1f} MiB"
    # The first deals fill the cache of card pictures.
    early, late = median(found["resident"][20:40]), median(found["resident"][-20:])
    recorded = record_mib(record) * (DEALS - 40) / DEALS
    yield (
        late - early < recorded + SPARE_MIB,
        f"growth from deals 21-40 to the last 20: {late - early:.2f} MiB, "
        f"of which the record explains {recorded:.2f}",
    )


def main(names):
    benchmarks = {each.__name__: each for each in (motion, memory)}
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
