"""Learns `policy.bin` from nothing, by self-play: `python -m engine.kernel.train`.

A value net learns how the policy's deals end, and a short search that ends in the value net
teaches the policy, step after step. Seeds and step counts are fixed, so a run repeats on the same
build. Progress is saved as it goes, and the same command takes a stopped run up again.
"""

import argparse
import ctypes
from concurrent.futures import ThreadPoolExecutor
from math import exp
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import kernel
from engine.house_rules import changed, read_rules
from engine.house_rules.rules import OPTIONS, Rules
from engine.kernel.encoding import rules_of
from engine.kernel.interface import PAIRS, POLICY_ROWS, UNITS, VALUE_ROWS, CLesson, CWorth
from engine.outcome import TEAMS

Weights = NDArray[np.int16]


class Course(NamedTuple):
    name: str
    pairs: dict[int, int | None]
    """Each pair of nets that learns, with the one that it starts as, or None for noise."""
    games: tuple[Rules, ...]
    steps: int
    no_trumps: float = 0
    """The share of its deals that are called so."""


def _game(preset: str, **overrides: object) -> Rules:
    return read_rules({"preset": preset, **overrides})


_PILE_GAMES = tuple(map(_game, ("double-sar",) * 5 + ("hidden-rung",) * 2 + ("be-ranga",)))
_TRICK_GAMES = (
    *map(_game, ("single-sar", "single-sar", "hokm", "troefcall")),
    *(_game("single-sar"), _game("hokm", sweep_points=7), _game("single-sar", trump="hidden")),
    _game("hokm"),
)
_DEHLA_PAKAD = (_game("dehla-pakad"),) * 3 + (_game("dehla-pakad", trump="first-void-from-five"),)
_MENDIKOT = (_game("mendikot"),) * 3 + (_game("mendikot", trump="first-void"),)

STAGES = (
    (
        Course("pile", {2: None, 3: None}, _PILE_GAMES, 70_000),
        Course("tricks", {0: None, 1: None}, _TRICK_GAMES, 55_000, no_trumps=0.08),
    ),
    (
        Course("tens in a pile", {6: 2, 7: 3}, _DEHLA_PAKAD, 25_000),
        Course("tens by the trick", {4: 0, 5: 1}, _MENDIKOT, 25_000),
    ),
)
"""The courses of a stage run two at a time. `src/net.hpp` says which pair plays when."""

_GAMES_A_STEP, _DEALS_A_GAME = 8, 16
_STEPS_A_SAVE = 2500
_TAUGHT_SHARE = 0.4
_FIRST_RATE, _LAST_RATE = 0.8, 0.01
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.007, 0.0015
_HOUSE_RULE_SHARE = 0.12
_DEAL, _TRICK = 1000, 8
_LONE_SHARE = 0.35
_ROWS = POLICY_ROWS + VALUE_ROWS
_SHARED_ROWS = 72
"""The outputs and the dense layer, which come first in each net."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--length", type=float, default=1, help="scales the number of steps")
    parser.add_argument("--output", type=Path, default=kernel.POLICY_FILE)
    parser.add_argument("--progress", type=Path, default=Path("build/training"), metavar="FOLDER")
    options = parser.parse_args()
    library = kernel.compiled()
    if library is None:
        raise SystemExit("Training needs the compiled kernel.")
    try:
        weights = train(library, options.progress, options.length)
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command carries on from here.") from None
    options.output.write_bytes(weights.astype(np.int8).tobytes())


def train(library: ctypes.CDLL, folder: Path, length: float) -> Weights:
    folder.mkdir(parents=True, exist_ok=True)
    weights, stop = np.zeros((PAIRS, _ROWS, UNITS), np.int16), Event()
    with ThreadPoolExecutor(2) as pool:
        try:
            for stage in STAGES:
                pupils = [Pupil(library, weights, course, folder, length) for course in stage]
                for pupil in pool.map(lambda pupil: pupil.study(stop), pupils):
                    weights[pupil.pairs] = pupil.weights[pupil.pairs]
        finally:
            stop.set()
    return weights


class Pupil:
    """One course. It plays with its own copy of the nets, so that it sees no other's progress."""

    def __init__(
        self, library: ctypes.CDLL, start: Weights, course: Course, folder: Path, length: float
    ) -> None:
        self._library, self._course = library, course
        self._steps, self._done = max(1, round(course.steps * length)), 0
        self._file = folder / f"{course.name}-{self._steps}.npz"
        self.pairs, self.weights = list(course.pairs), start.copy()
        firsts = [_noise() if each is None else start[each] for each in course.pairs.values()]
        self._exact = np.array(firsts, np.float32)
        self._momentum = np.zeros_like(self._exact)
        self._squares = np.zeros(self._exact.shape[:2], np.float32)
        self._gradient = np.zeros(start.shape, np.float32)
        self.weights[self.pairs] = firsts
        if self._file.exists():
            with np.load(self._file) as saved:
                self._done, self.weights[self.pairs] = int(saved["done"]), saved["weights"]
                self._exact, self._momentum = saved["exact"], saved["momentum"]
                self._squares = saved["squares"]

    def study(self, stop: Event) -> "Pupil":
        while self._done < self._steps and not stop.is_set():
            self.step()
            if self._done % _STEPS_A_SAVE == 0 or self._done == self._steps or stop.is_set():
                self._save()
        return self

    def step(self) -> None:
        course, done = self._course, self._done / self._steps
        rng = Random(f"{course.name} {self._done}")
        lesson = CLesson(
            deals=_DEALS_A_GAME,
            pairs=sum(1 << pair for pair in self.pairs),
            share=_TAUGHT_SHARE,
            temperature=_FIRST_TEMPERATURE * (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** done,
            no_trumps=course.no_trumps,
        )
        for game in range(_GAMES_A_STEP):
            rules = _varied(course.games[game % len(course.games)], rng)
            self._library.courtpiece_self_play(
                *(rules_of(rules), _some_stakes(rules, rng), lesson, self.weights.ctypes.data),
                *(rng.getrandbits(64), self._gradient.ctypes.data),
            )
        self._done += 1
        # The first steps are short, while Adam knows little of the gradient's spread.
        rate = (_FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done) * min(1, self._done / 100)
        for index, pair in enumerate(self.pairs):
            state = (self._momentum[index], self._squares[index], self._exact[index])
            arrays = (self._gradient[pair], *state, self.weights[pair])
            self._library.courtpiece_step(*(each.ctypes.data for each in arrays), rate)

    def _save(self) -> None:
        partial = self._file.with_suffix(".partial.npz")
        np.savez(
            partial,
            done=self._done,
            weights=self.weights[self.pairs],
            exact=self._exact,
            momentum=self._momentum,
            squares=self._squares,
        )
        partial.replace(self._file)
        rules, weights = rules_of(self._course.games[0]), self.weights.ctypes.data
        won = self._library.courtpiece_against_tips(rules, weights, 2000, 0)
        print(f"{self._course.name}: step {self._done} of {self._steps}, {won:.1%} against tips")


def _noise() -> Weights:
    spread = np.full((_ROWS, 1), 3.0)
    for first in (0, POLICY_ROWS):
        spread[first : first + _SHARED_ROWS] = 12
    return np.rint(np.random.default_rng(0).normal(0, spread, (_ROWS, UNITS))).astype(np.int16)


def _some_stakes(rules: Rules, rng: Random) -> CWorth:
    """A lone deal, or a score at which each team's court is worth from a tenth of a deal to 20."""
    sizes = (
        [rng.uniform(-2.3, 3)] * 2 if rng.random() < 0.5 else [rng.uniform(-2.3, 3) for _ in TEAMS]
    )
    courts = (0, 0) if rng.random() < _LONE_SHARE else tuple(round(_DEAL * exp(x)) for x in sizes)
    bavney = _DEAL * rules.rewards_all_thirteen
    return CWorth(win=_DEAL // 2, court=courts, bavney=(bavney, bavney), trick=_TRICK)


def _varied(rules: Rules, rng: Random) -> Rules:
    """Now and then a house rule, of those that leave the game with the same two pairs of nets."""
    keys = ["trump", "pickup_on_twelfth", "ace_rule", "first_pickup", "reveal", "must_trump"]
    for key in [*keys, "tens_tie"] if rules.plays_for_tens else keys:
        if rng.random() < _HOUSE_RULE_SHARE:
            values = range(2, 9) if key == "first_pickup" else OPTIONS[key].samples()
            rules = changed(rules, key, rng.choice(values))
    return rules


if __name__ == "__main__":
    main()
