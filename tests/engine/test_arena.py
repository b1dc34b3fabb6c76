"""Duplicate matches."""

import pytest

from engine.arena import Pair, estimate, play_pairs
from engine.board import Phase
from engine.bots import RULE_BASED
from engine.bots.baselines import tips_action
from engine.presets import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_the_luck_of_the_cards_cancels_out(preset):
    assert set(play_pairs("tips", "tips", PRESETS[preset].rules, 5, seed=1)) == {Pair(0.5, 0)}


def test_the_figures_are_the_first_bots():
    pairs = list(play_pairs("tips", "random", PRESETS["single-sar"].rules, 30, seed=1))
    assert estimate([pair.won for pair in pairs]).mean > 0.65
    assert estimate([pair.net_courts for pair in pairs]).mean > 0


def test_with_the_same_calls_neither_bot_is_asked_to_call(monkeypatch):
    def spy(view, rng):
        asked.add(view.board.phase)
        return tips_action(view, rng)

    asked = set()
    monkeypatch.setitem(RULE_BASED, "spy", spy)
    list(play_pairs("spy", "tips", PRESETS["single-sar"].rules, 1, seed=1, same_calls=True))
    assert asked == {Phase.PLAYING}


def test_the_interval_is_that_of_a_mean():
    result = estimate([0, 1] * 50)
    assert (result.mean, result.margin) == pytest.approx((0.5, 0.0985), abs=1e-4)
    assert estimate([1]).margin is None
