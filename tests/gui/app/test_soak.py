"""Random input never raises, and never leaves the table stuck.

COURTPIECE_SOAK=20000 pytest tests/gui/app/test_soak.py -s      the long run
"""

import logging
import os

import pytest

from engine.presentation import timing
from tests.gui.soak import Monkey, fenced_in

INPUTS = int(os.environ.get("COURTPIECE_SOAK", "300"))
A_SITTING = 1000


@pytest.fixture
def monkey_for(launch, on_loopback, tmp_path, monkeypatch, caplog):
    for speed in ("slow", "normal"):
        monkeypatch.setitem(timing.PACE, speed, 0.03)
    with fenced_in(tmp_path):
        yield lambda seed: Monkey(launch(seed, names=("Asha", "", "", "")), seed)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.mark.parametrize("seed", range(-(-INPUTS // A_SITTING)))
def test_random_input(monkey_for, seed):
    monkey = monkey_for(seed)
    monkey.player.press("Play")
    monkey.run(min(INPUTS, A_SITTING))
    print(dict(monkey.seen))
    assert len(monkey.seen) > 3


@pytest.mark.parametrize("seed", range(-(-INPUTS // (2 * A_SITTING))))
def test_random_input_in_a_room(monkey_for, seed):
    """Left to chance, the monkey seldom gets this far."""
    monkey = monkey_for(seed)
    player = monkey.player
    for button in ("Play with friends", "Host", "Start the match"):
        player.wait_until(lambda button=button: player.offers(button))
        player.press(button)
    player.wait_until(lambda: player.table.choices())
    monkey.run(200)
    print(dict(monkey.seen))
    assert monkey.seen["RemoteSession"]
