"""Learns `policy.bin` from nothing, by self-play: `python -m engine.kernel.train`.

The kernel plays the deals and gives the policy gradient; this takes the Adam steps. Seeds and
step counts are fixed, so a run repeats on the same build. The nets of the main games learn first,
and each of the others then starts as a copy of the nearest of those.
"""

import argparse
import ctypes
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import kernel
from engine.house_rules import changed, read_rules
from engine.house_rules.rules import OPTIONS, Rules
from engine.kernel.encoding import rules_of
from engine.kernel.interface import FEATURES, NETS, ONE, OUTPUTS, UNITS, CWorth
from engine.outcome import TEAMS

Weights = NDArray[np.float32]


class _Course(NamedTuple):
    nets: range
    games: tuple[Rules, ...]
    steps: int
    parents: tuple[int, ...] = ()
    """The nets that they start as copies of. Without any they start from noise."""
    deals_a_game: int = 4


def _game(preset: str, **overrides: object) -> Rules:
    return read_rules({"preset": preset, **overrides})


# In each stage the longest comes first. `src/policy.hpp` says which net plays when.
_MAIN = (
    _Course(
        range(2, 4), (*map(_game, ("double-sar", "double-sar", "hidden-rung", "be-ranga")),), 28_000
    ),
    _Course(range(2), (_game("single-sar"),), 22_000),
    _Course(range(4, 6), (_game("dehla-pakad"),), 9000),
)
_MENDIKOT, _FROM_FIVE = _game("mendikot"), _game("dehla-pakad", trump="first-void-from-five")
_DERIVED = (
    _Course(
        range(6, 8),
        (_MENDIKOT, _MENDIKOT, _MENDIKOT, _game("mendikot", trump="first-void")),
        7000,
        (0, 0),
    ),
    _Course(range(8, 9), (_game("hokm"),), 2000, (0,)),
    _Course(
        range(5, 6), (_FROM_FIVE, _FROM_FIVE, _game("dehla-pakad", trump="hidden")), 2500, (4,)
    ),
    _Course(range(9, 10), (_game("hokm", sweep_points=7), _MENDIKOT), 1200, (0,), deals_a_game=32),
)
_NO_TRUMPS = 8
"""This net and the next have no part in a deal against `tips`, so it cannot measure them."""
_GAMES_A_STEP = 16
_HOUSE_RULE_SHARE = 0.12
_FIRST_RATE, _LAST_RATE = 0.01, 0.0003
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.02, 0.003
_DEAL, _TRICK = 1000, 8
_LONE_SHARE = 0.35
_LARGEST_INPUT, _LARGEST_OUTPUT = 2.2, 7.9
"""These keep the kernel's sums inside their 16 and 32 bits."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--length", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--output", type=Path, default=kernel.POLICY_FILE)
    parser.add_argument(
        "--keep-main", type=Path, metavar="FILE", help="take the main games' nets from it"
    )
    options = parser.parse_args()
    library = kernel.compiled()
    if library is None:
        raise SystemExit("Training needs the compiled kernel.")
    policy = np.zeros((NETS, FEATURES + OUTPUTS, UNITS), np.int16)
    if options.keep_main:
        kept = np.fromfile(options.keep_main, "<i2").reshape(-1, *policy.shape[1:])
        policy[: len(kept)] = kept
    for stage in (_DERIVED,) if options.keep_main else (_MAIN, _DERIVED):
        for course in stage:
            policy[course.nets[: len(course.parents)]] = policy[list(course.parents)]
        with ThreadPoolExecutor(2) as pool:
            learned = list(pool.map(partial(_train, library, policy, options.length), stage))
        for course, nets in zip(stage, learned, strict=True):
            policy[course.nets] = nets
    options.output.write_bytes(policy.astype("<i2").tobytes())


def _train(
    library: ctypes.CDLL, start: NDArray[np.int16], length: float, course: _Course
) -> NDArray[np.int16]:
    """It plays with its own copy of the policy, so that no course sees another's progress."""
    policy, nets = start.copy(), slice(course.nets.start, course.nets.stop)
    seed, steps, games = nets.start // 2, round(course.steps * length), course.games
    rng, noise = Random(seed), np.random.default_rng(seed).normal(0, 0.08, policy[nets].shape)
    weights = (policy[nets] / ONE if course.parents else noise).astype(np.float32)
    gradient = np.zeros(policy.shape, np.float32)
    inputs, outputs = weights[:, :FEATURES], weights[:, FEATURES:]
    adam = _Adam(weights)
    policy[nets] = np.rint(weights * ONE)
    for step in range(1, steps + 1):
        done = step / steps
        temperature = _FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** done
        gradient[nets] = 0
        for game in range(_GAMES_A_STEP):
            rules, stakes = _varied(games[game % len(games)], rng), _some_stakes(rng)
            if rules.rewards_all_thirteen:
                stakes.bavney[:] = [_DEAL, _DEAL]
            library.courtpiece_self_play(
                *(rules_of(rules), stakes, policy.ctypes.data, course.deals_a_game, temperature),
                *(rng.getrandbits(64), course.nets[0], course.nets[-1], gradient.ctypes.data),
            )
        weights += adam.step(gradient[nets], _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done)
        inputs.clip(-_LARGEST_INPUT, _LARGEST_INPUT, out=inputs)
        outputs.clip(-_LARGEST_OUTPUT, _LARGEST_OUTPUT, out=outputs)
        policy[nets] = np.rint(weights * ONE)
        if step % max(1, steps // 5) == 0 and nets.start < _NO_TRUMPS:
            for each in dict.fromkeys(games):
                won = library.courtpiece_against_tips(rules_of(each), policy.ctypes.data, 10_000, 0)
                name = f"net {nets.start}, {each.preset}, {each.trump}"
                print(f"{name}, step {step} of {steps}: {won:.1%} against tips", flush=True)
    return policy[nets]


def _some_stakes(rng: Random) -> CWorth:
    """A lone deal, or a score at which each team's court is worth from a tenth of a deal to 20."""
    sizes = (
        [rng.uniform(-2.3, 3)] * 2 if rng.random() < 0.5 else [rng.uniform(-2.3, 3) for _ in TEAMS]
    )
    courts = (0, 0) if rng.random() < _LONE_SHARE else tuple(round(_DEAL * exp(x)) for x in sizes)
    return CWorth(win=_DEAL // 2, court=courts, trick=_TRICK)


def _varied(rules: Rules, rng: Random) -> Rules:
    """Now and then a house rule, of those that leave the game with the same pair of nets."""
    keys = ["trump", "pickup_on_twelfth", "ace_rule", "first_pickup"]
    for key in [*keys, "tens_tie", "reveal", "must_trump"] if rules.plays_for_tens else keys:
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
