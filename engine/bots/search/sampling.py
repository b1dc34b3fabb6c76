"""Samples layouts round after round, on the kernel or on its Python sampler."""

import ctypes
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from engine import kernel
from engine.actions import Action
from engine.bots.search import python_sampler
from engine.bots.search.budget import Budget
from engine.bots.search.tally import Tally
from engine.bots.search.worth import Worth
from engine.kernel.encoding import move_of, position_of
from engine.kernel.interface import POLICY, TIPS, CMethod, CTally, CWorth
from engine.view import View

Sampler = Callable[[Sequence[Action], int, int], CTally]
"""Tries the actions in so many layouts, from a seed."""

_KERNEL_ROUND, _STAND_IN_ROUND = 64, 1
_STAND_IN_SHARE = 0.01


@dataclass(frozen=True)
class Method:
    layouts: int
    """The most that are played out for one decision."""
    plays_tips: bool = False
    """Rollouts follow `tips` to the last trick, in place of the learned policy."""
    trust: tuple[float, float] = (0, 0)
    """How far partner's cards, and the opponents', are taken as evidence of their hands."""
    sharpness: float = 1
    """How closely they are thought to follow the policy."""
    solve_tricks: int = 0


def sample(
    view: View,
    actions: Sequence[Action],
    method: Method,
    worth: Worth,
    rng: Random,
    budget: Budget,
    narrow: Callable[[Tally, Sequence[Action]], Sequence[Action]] | None = None,
) -> Tally:
    """At least one round. After each, `narrow` may drop actions; one left ends the search."""
    started = time.perf_counter()
    left = budget.layouts or method.layouts
    if library := kernel.library():
        sampler, size, threads = (
            _on_kernel(library, view, method, worth),
            _KERNEL_ROUND,
            budget.threads,
        )
    else:
        sampler = partial(python_sampler.sample, view, worth, method.plays_tips)
        size, threads = _STAND_IN_ROUND, 1
        if budget.layouts is None and not method.plays_tips:
            left = max(8, round(left * _STAND_IN_SHARE))
    tally = Tally()
    while left > 0:
        round_started = time.perf_counter()
        size = min(size, left)
        seeds = [rng.getrandbits(64) for _ in range(threads)]
        run = partial(sampler, actions, size)
        for sums in _pool(threads).map(run, seeds) if threads > 1 else map(run, seeds):
            tally.add(actions, size, sums)
        left -= size * threads
        if narrow and tally.layouts >= 2 * _KERNEL_ROUND:
            actions = narrow(tally, actions)
        now = time.perf_counter()
        next_round_ends_ms = (2 * now - round_started - started) * 1000
        out_of_time = budget.think_ms is not None and next_round_ends_ms > budget.think_ms
        if (narrow and len(actions) < 2) or out_of_time or budget.stop.is_set():
            break
    return tally


def _on_kernel(library: ctypes.CDLL, view: View, method: Method, worth: Worth) -> Sampler:
    position = position_of(view, play_out=method.plays_tips)
    prizes = CWorth(*worth)
    settings = CMethod(
        player=TIPS if method.plays_tips else POLICY,
        solve_tricks=method.solve_tricks,
        trust=method.trust,
        sharpness=method.sharpness,
        policy=ctypes.addressof(kernel.policy()),
    )

    def sampler(actions: Sequence[Action], layouts: int, seed: int) -> CTally:
        moves = (ctypes.c_int32 * len(actions))(*map(move_of, actions))
        sums = CTally()
        library.courtpiece_sample(
            position, prizes, settings, moves, len(actions), layouts, seed, sums
        )
        return sums

    return sampler


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, "search")
