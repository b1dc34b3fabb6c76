"""Random input never raises, and never leaves the table stuck.

COURTPIECE_SOAK=20000 pytest tests/gui/test_soak.py -s      the long run
"""

import logging
import os

import pytest

from courtpiece_gui.table import timing
from tests.gui.soak import Monkey, fenced_in

INPUTS = int(os.environ.get("COURTPIECE_SOAK", "300"))
A_SITTING = 1000


@pytest.mark.parametrize("seed", range(-(-INPUTS // A_SITTING)))
def test_random_input(launch, on_loopback, tmp_path, monkeypatch, caplog, seed):
    for speed in ("slow", "normal"):
        monkeypatch.setitem(timing.PACE, speed, 0.03)
    with fenced_in(tmp_path):
        monkey = Monkey(launch(seed, names=("Asha", "", "", "")), seed)
        monkey.player.press("Play")
        monkey.run(min(INPUTS, A_SITTING))
    print(dict(monkey.seen))
    assert len(monkey.seen) > 3
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
