"""Duplicate matches."""

import shlex
import sys

import pytest

from engine.board import Phase
from engine.bots import RULE_BASED
from engine.bots.baselines import tips_action
from engine.cli.arena import Pair, estimate, play_pairs
from engine.errors import InputError
from engine.house_rules.presets import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_the_luck_of_the_cards_cancels_out(preset):
    assert set(play_pairs("tips", "tips", PRESETS[preset].rules, 5, seed=1)) == {Pair(0.5, 0.5, 0)}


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


def program(code):
    return f"run:{shlex.join([sys.executable, '-c', code])}"


TIPS_OUTSIDE = program("from engine.cli.main import main; main(['bot', '--level', 'tips'])")


def test_whole_matches_cancel_their_luck_too():
    pairs = play_pairs("tips", "tips", PRESETS["hokm"].rules, 2, seed=1, matches=True)
    assert [(pair.won, pair.deals_won, pair.net_courts) for pair in pairs] == [
        pytest.approx((0.5, 0.5, 0))
    ] * 2


def test_only_in_a_match_is_a_bot_told_the_score(monkeypatch):
    def spy(view, rng):
        told.add((view.is_lone, sum(view.score.deals)))
        return tips_action(view, rng)

    told, rules = set(), PRESETS["double-sar"].rules
    monkeypatch.setitem(RULE_BASED, "spy", spy)
    list(play_pairs("spy", "tips", rules, 1, seed=1))
    assert told == {(True, 0)}
    told.clear()
    list(play_pairs("spy", "tips", rules, 1, seed=1, matches=True))
    assert told == {(False, deals) for deals in range(7)}


@pytest.mark.parametrize("preset", ["hidden-rung", "be-ranga"])
def test_another_program_is_told_all_that_a_level_is(preset):
    rules = PRESETS[preset].rules
    assert set(play_pairs(TIPS_OUTSIDE, "tips", rules, 4, seed=1)) == {Pair(0.5, 0.5, 0)}


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ("run:", "cannot be started"),
        ("run:no-such-program", "cannot be started"),
        ("run:'unclosed", "cannot be started"),
        (program("pass"), "ended without answering"),
        (program("input(); print('hello')"), "no action"),
        (program("""input(); print('{"error": "Too hard."}')"""), "refused a request: Too hard."),
        (program("""input(); print('{"action": "reveal"}')"""), '"reveal", which is illegal'),
    ],
)
def test_a_program_that_fails_ends_the_run_with_the_cause(side, cause):
    with pytest.raises(InputError, match=cause):
        list(play_pairs(side, "tips", PRESETS["hokm"].rules, 1, seed=1))


def test_a_program_that_stalls_ends_the_run():
    mute = program("import sys; sys.stdin.read()")
    with pytest.raises(InputError, match="no answer within"):
        list(play_pairs(mute, "tips", PRESETS["hokm"].rules, 1, seed=1, patience_s=0.01))
