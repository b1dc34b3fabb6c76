"""Samples layouts round after round, on the kernel or on its Python sampler."""

import ctypes
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from engine import kernel
from engine.actions import Action, Redeal
from engine.bots.search import python_sampler
from engine.bots.search.budget import Budget
from engine.bots.search.tally import Tally
from engine.bots.signals import signals_seen
from engine.bots.worth import Worth
from engine.cards import HAND_SIZE
from engine.helpers.jobs import ONE_CORE
from engine.kernel.encoding import bits_of, moves_of, position_of
from engine.kernel.interface import POLICY, TIPS, CMethod, CPosition, CReading, CTally, CWorth
from engine.view import View

Sampler = Callable[[Sequence[Action], int, int], CTally]
"""Tries the actions in so many layouts, from a seed."""

_EVEN_ROUND = 64
"""Outside a race all rounds are alike, so that the number of cores changes nothing."""
_FIRST_ROUND, _LONGEST_ROUND, _SHORTEST_ROUND = 32, 256, 8
_PYTHON_SHARE = 0.01
_LAST_TRICKS = 3


@dataclass(frozen=True)
class Method:
    layouts: int
    """The most that are played out for one decision."""
    plays_tips: bool = False
    """Rollouts follow `tips` to the last trick, in place of the learned policy."""
    reads_habits: bool = False
    """Layouts allow for signals, and for players seldom spending a higher card than they must."""
    trust: tuple[float, float] = (0, 0)
    """How far partner's cards, and the opponents', are taken as evidence of their hands."""
    sharpness: float = 1
    """How closely they are thought to follow the policy."""
    plainness: float = 0
    """The chance, before it has played, that a seat follows table advice, as `tips` does."""
    doubt: float = 0
    """The share of the layouts that ignore all this evidence: a person is not the policy."""
    last_doubt: float = 0
    """The same in the last three tricks, when a long chain of guesses has piled up."""
    solve_tricks: int = 0
    horizon: int = 0
    """The value net ends a rollout after so many tricks, or with 0 never."""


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
        sampler, cores = _on_kernel(library, view, method, worth), budget.cores
        longest = _LONGEST_ROUND if narrow else _EVEN_ROUND
    else:
        sampler, cores = partial(python_sampler.sample, view, worth, method.plays_tips), ONE_CORE
        longest = 1
        if budget.layouts is None and not method.plays_tips:
            left = max(8, round(left * _PYTHON_SHARE))
    tally = Tally()
    size = _FIRST_ROUND if narrow else longest
    if budget.think_ms:
        size = min(size, _SHORTEST_ROUND * budget.think_ms)
    while left > 0:
        round_started = time.perf_counter()
        size = min(size, longest, left)
        seeds = [rng.getrandbits(64) for _ in range(cores.width)]
        run = partial(sampler, actions, size)
        for sums in cores.map(run, seeds):
            tally.add(actions, size, sums)
        left -= size * cores.width
        tried = size * len(actions)
        if narrow and tally.layouts >= _FIRST_ROUND:
            actions = narrow(tally, actions)
        size = max(_FIRST_ROUND, tally.layouts // 2) if narrow else longest
        if budget.think_ms is not None:
            now = time.perf_counter()
            rounds_left = (started + budget.think_ms / 1000 - now) / (now - round_started + 1e-9)
            size = min(size, int(rounds_left * tried / len(actions)))
        is_late = size < min(longest, _SHORTEST_ROUND)
        if (narrow and len(actions) < 2) or is_late or budget.stop.is_set():
            break
    return tally


def guesses(view: View, actions: Sequence[Action], worth: Worth) -> dict[Action, float]:
    """What the net expects each action to gain, as a share of the stakes. Empty for a call."""
    library = kernel.library()
    if library is None or not view.legal_cards() or Redeal() in actions:
        return {}
    gains = (ctypes.c_double * len(actions))()
    moves = moves_of(actions, view.board.order), len(actions)
    library.courtpiece_guess(position_of(view), CWorth(*worth), kernel.policy(), *moves, gains)
    return dict(zip(actions, gains, strict=True))


def terms_of(
    library: ctypes.CDLL, method: Method, view: View, worth: Worth
) -> tuple[CPosition, CWorth, CMethod]:
    """The arguments with which every search in the kernel begins."""
    position = position_of(view, play_out=method.plays_tips)
    if method.reads_habits:
        position.signals = bits_of((signal.card for signal in signals_seen(view)), view.board.order)
    terms = position, CWorth(*worth), method_of(method, view)
    if any(method.trust):
        library.courtpiece_read(*terms, reading := CReading())
        terms[-1].reading = ctypes.pointer(reading)
    return terms


def method_of(method: Method, view: View) -> CMethod:
    is_ending = HAND_SIZE - len(view.board.tricks) <= _LAST_TRICKS
    return CMethod(
        player=TIPS if method.plays_tips else POLICY,
        solve_tricks=method.solve_tricks,
        reads_habits=method.reads_habits,
        trust=method.trust,
        sharpness=method.sharpness,
        doubt=method.last_doubt if is_ending else method.doubt,
        horizon=method.horizon,
        plainness=method.plainness,
        policy=kernel.policy(),
    )


def _on_kernel(library: ctypes.CDLL, view: View, method: Method, worth: Worth) -> Sampler:
    terms = terms_of(library, method, view, worth)

    def sampler(actions: Sequence[Action], layouts: int, seed: int) -> CTally:
        sums, moves = CTally(), moves_of(actions, view.board.order)
        library.courtpiece_sample(*terms, moves, len(actions), layouts, seed, sums)
        return sums

    return sampler
