"""What `phone.py` times both natively and in the browser."""

import json
import time
from random import Random
from statistics import median

from engine import kernel
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import shuffled_hands
from engine.cli import bench
from engine.coach.hint import hint_for
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.kernel.interface import POLICY, CMethod
from engine.session import hints, local


def timed(work, *arguments):
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def measure():
    method = CMethod(POLICY, policy=kernel.policy())
    thousands = [timed(bench._exercise, kernel.library(), method, seed)[1] for seed in range(40)]
    rng, moves, advice = Random(1), [], []
    deal = Deal(Board.start(PRESETS["double-sar"].rules, 3), shuffled_hands(rng))
    while not deal.outcome:
        view = deal.view(deal.board.turn)
        if view.seat == 0:
            advice.append(timed(hint_for, view, Budget(hints.THINK_MS))[1])
        action, seconds = timed(choose, "master", view, rng, Budget(local._THINK_MS))
        deal = deal.apply(action)
        moves.append(seconds)
    return json.dumps([1000 / median(thousands), max(moves), max(advice)])
