"""The kernel's speed beside the Python engine's, and a fingerprint of what the search decides."""

import ctypes
import hashlib
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from engine import kernel
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.worth import Worth
from engine.cards import HAND_SIZE, shuffled_hands, team_of
from engine.deal import Deal
from engine.house_rules import changed
from engine.house_rules.presets import PRESETS
from engine.kernel.encoding import rules_of
from engine.kernel.interface import POLICY, TIPS, CMethod, CWorth

_RULES = changed(PRESETS["double-sar"].rules, "stop", "never")
_WORTH = Worth(court=(10_000, 10_000))
_SOLVED_TRICKS = 4
_SECONDS = 1.0
_FINGERPRINT_LAYOUTS = 128


def report() -> Iterator[str]:
    library = kernel.library()
    if library is None:
        yield "The kernel is not installed, so the Python sampler stands in for it."
    yield "Double Sar, on one thread:"
    for name, in_python, method in (
        ("rollouts by tips", _played_by_tips, CMethod(TIPS)),
        (f"solves of {_SOLVED_TRICKS} tricks", _solved, CMethod(TIPS, _SOLVED_TRICKS)),
    ):
        slow = _per_second(in_python, 1)
        if library:
            fast = _per_second(partial(_exercise, library, method), 1000)
            yield f"{name}: {fast:,.0f} a second; Python {slow:,.1f}; {fast / slow:,.0f} times"
        else:
            yield f"{name}: Python {slow:,.1f} a second"
    if library:
        method = CMethod(POLICY, policy=kernel.policy())
        fast = _per_second(partial(_exercise, library, method), 1000)
        yield f"rollouts by the policy: {fast:,.0f} a second"
        yield f"fingerprint: {fingerprint()}"


def fingerprint() -> str:
    """A digest of `master`'s choices in one seeded deal of each game. Speed does not affect it."""
    digest, budget = hashlib.sha256(), Budget(layouts=_FINGERPRINT_LAYOUTS)
    for name, preset in PRESETS.items():
        rng = Random(name)
        deal = Deal(Board.start(preset.rules, dealer=3), shuffled_hands(rng))
        while deal.outcome is None:
            deal = deal.apply(choose("master", deal.view(deal.board.turn), rng, budget))
        digest.update(" ".join(map(str, deal.actions)).encode())
    return digest.hexdigest()[:16]


def brute_force(deal: Deal, worth: Worth) -> int:
    """The value of best play to team 0, by trying everything that the Python rules allow."""
    if deal.outcome:
        return worth.of_ending(deal.board, 0)
    seat = deal.board.turn
    values = [brute_force(deal.apply(action), worth) for action in deal.view(seat).legal()]
    return min(values) if team_of(seat) else max(values)


def _played_by_tips(seed: int, tricks: int = HAND_SIZE) -> Deal:
    rng = Random(seed)
    deal = Deal(Board.start(_RULES, dealer=3), shuffled_hands(rng))
    while len(deal.board.tricks) < tricks:
        deal = deal.apply(choose("tips", deal.view(deal.board.turn), rng))
    return deal


def _solved(seed: int) -> int:
    return brute_force(_played_by_tips(seed, HAND_SIZE - _SOLVED_TRICKS), _WORTH)


def _exercise(library: ctypes.CDLL, method: CMethod, seed: int) -> None:
    library.courtpiece_exercise(
        rules_of(_RULES, play_out=True), CWorth(*_WORTH), method, 1000, seed
    )


def _per_second(work: Callable[[int], object], each: int) -> float:
    """By processor time, so that a busy machine changes the figures little."""
    started, seeds = time.process_time(), count()
    while (spent := time.process_time() - started) < _SECONDS:
        work(next(seeds))
    return next(seeds) * each / spent
