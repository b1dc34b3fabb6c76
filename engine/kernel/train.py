"""Learns `policy.bin` from nothing, by self-play: `python -m engine.kernel.train`.

The kernel plays the deals and gives the policy gradient; this takes the Adam steps. Seeds and
step counts are fixed, so a run repeats on the same build.
"""

import argparse
import ctypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine import kernel
from engine.house_rules import changed
from engine.kernel.encoding import rules_of
from engine.kernel.interface import FEATURES, NETS, ONE, UNITS, CWorth
from engine.presets import PRESETS
from engine.rules import OPTIONS, Rules

Weights = NDArray[np.float32]

# Each pair of nets, the games that it learns from, and its steps. The longest comes first.
_COURSES = (
    (0, ("single-sar",), 15_000),
    (1, ("double-sar", "double-sar", "hidden-rung", "be-ranga"), 9000),
    (2, ("dehla-pakad",), 4000),
)
_GAMES_A_STEP, _DEALS_A_GAME = 4, 16
_HOUSE_RULE_SHARE = 0.12
_FIRST_RATE, _LAST_RATE = 0.01, 0.0003
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.02, 0.003
_WORTH = CWorth(win=500, court=(120, 120), bavney=100, trick=12)
_LARGEST_INPUT, _LARGEST_OUTPUT = 2.8, 7.9
"""These keep the kernel's sums inside their 16 and 32 bits."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--length", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--output", type=Path, default=kernel.POLICY_FILE)
    options = parser.parse_args()
    library = kernel.compiled()
    if library is None:
        raise SystemExit("Training needs the compiled kernel.")
    policy = np.zeros((NETS, FEATURES + 1, UNITS), np.int16)
    with ThreadPoolExecutor(2) as pool:
        courses = [
            pool.submit(_train, library, policy, pair, games, round(steps * options.length))
            for pair, games, steps in _COURSES
        ]
        for course in courses:
            course.result()
    options.output.write_bytes(policy.astype("<i2").tobytes())


def _train(
    library: ctypes.CDLL, policy: NDArray[np.int16], pair: int, games: tuple[str, ...], steps: int
) -> None:
    nets, rng = slice(2 * pair, 2 * pair + 2), Random(pair)
    weights = np.random.default_rng(pair).normal(0, 0.08, policy[nets].shape).astype(np.float32)
    gradient = np.zeros(policy.shape, np.float32)
    adam = _Adam(weights)
    policy[nets] = np.rint(weights * ONE)
    for step in range(1, steps + 1):
        done = step / steps
        temperature = _FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** done
        gradient[nets] = 0
        for game in range(_GAMES_A_STEP):
            rules = rules_of(_varied(PRESETS[games[game % len(games)]].rules, rng))
            library.courtpiece_self_play(
                *(rules, _WORTH, policy.ctypes.data, _DEALS_A_GAME, temperature),
                *(rng.getrandbits(64), gradient.ctypes.data),
            )
        weights += adam.step(gradient[nets], _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done)
        weights[:, :-1].clip(-_LARGEST_INPUT, _LARGEST_INPUT, out=weights[:, :-1])
        weights[:, -1].clip(-_LARGEST_OUTPUT, _LARGEST_OUTPUT, out=weights[:, -1])
        policy[nets] = np.rint(weights * ONE)
        if step % max(1, steps // 5) == 0:
            for name in dict.fromkeys(games):
                rules = rules_of(PRESETS[name].rules)
                won = library.courtpiece_against_tips(rules, policy.ctypes.data, 10_000, 0)
                print(f"{name}, step {step} of {steps}: {won:.1%} against tips", flush=True)


def _varied(rules: Rules, rng: Random) -> Rules:
    """Now and then a house rule, of those that leave the game with the same pair of nets."""
    keys = ["trump", "pickup_on_twelfth", "ace_rule", "first_pickup"]
    for key in [*keys, "collect"] if rules.plays_for_tens else keys:
        if rng.random() < _HOUSE_RULE_SHARE:
            values = range(2, 9) if key == "first_pickup" else OPTIONS[key].samples()
            rules = changed(rules, key, rng.choice(values))
    return rules


class _Adam:
    def __init__(self, like: Weights) -> None:
        self._mean, self._square, self._steps = np.zeros_like(like), np.zeros_like(like), 0

    def step(self, gradient: Weights, rate: float) -> Weights:
        self._steps += 1
        # The small additions keep unused rows out of the denormal range, where floats are slow.
        self._mean += 0.1 * (gradient - self._mean) + 1e-12
        self._square += 0.005 * (gradient * gradient - self._square) + 1e-12
        spread = np.sqrt(self._square / (1 - 0.995**self._steps))
        change: Weights = rate * self._mean / (spread + 0.01)
        return change


if __name__ == "__main__":
    main()
