"""Codes, the shuffle and `master`'s play. A pinned value that changes breaks shared codes."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from threading import Event

import pytest

from engine import bots
from engine.challenge import rule_digits
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import BOT_LAYOUTS, masters_match, match_of
from engine.challenge.rule_digits import for_one_deal
from engine.challenge.scorecard import DealScore, Help, Scorecard, Standing
from engine.challenge.shuffle import bot_seed_of, draw_below, hands_of
from engine.challenge.symbols import spell
from engine.errors import MalformedError, NewerVersionError
from engine.helpers.base32 import ALPHABET
from engine.host import TableHost
from engine.house_rules import changed, conflict_of
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS

SEED = 12345678901
CODES = {
    "single-sar": "1BFX-R71N-0SCE",
    "double-sar": "1BFX-R71N-1SBV",
    "hidden-rung": "1BFX-R71N-2SB8",
    "be-ranga": "1BFX-R71N-3SAN",
    "hokm": "1BFX-R71N-4SA2",
    "dehla-pakad": "1BFX-R71N-5S9F",
    "mendikot": "2BFX-R71N-6A9T",
    "troefcall": "2BFX-R71N-7A97",
}
CODE = CODES["double-sar"]


def challenge_of(preset, **house_rules):
    return Challenge(for_one_deal(replace(PRESETS[preset].rules, **house_rules)), SEED)


@pytest.fixture
def budgets(monkeypatch):
    """The searchers play at random, and note the budget that each is given."""
    seen = set()
    for level in ("expert", "master"):

        def search(view, rng, budget, level=level):
            seen.add((level, budget.layouts, budget.think_ms, budget.cores.width))
            return rng.choice(view.legal())

        monkeypatch.setitem(bots.SEARCHING, level, search)
    return seen


@pytest.mark.parametrize("preset", PRESETS)
def test_a_presets_code_is_pinned(preset):
    assert challenge_of(preset).code == CODES[preset]
    assert Challenge.from_code(CODES[preset]) == challenge_of(preset)


def test_a_code_with_house_rules_is_pinned():
    challenge = challenge_of(
        "hokm", direction="clockwise", bavney_courts=52, court_points=(3, 1000)
    )
    assert challenge.code == "1BFX-R71N-401B-1MG0-3Z8P-H7"


def test_a_code_outlives_a_change_of_preset(monkeypatch):
    before, game = Challenge.from_code(CODE), PRESETS["double-sar"]
    later = replace(game.rules, first_pickup=3, ace_rule="no-pickup")
    monkeypatch.setitem(PRESETS, "double-sar", replace(game, rules=later))
    assert Challenge.from_code(CODE) == before
    assert Challenge.from_code(Challenge.new(later).code).rules.first_pickup == 3


@pytest.mark.parametrize("preset", PRESETS)
def test_every_house_rule_travels_in_the_code(preset):
    assert {*rule_digits.KEYS, *rule_digits.ONE_DEAL} == set(OPTIONS)
    rules = PRESETS[preset].rules
    for key, option in OPTIONS.items():
        for value in option.samples():
            if not conflict_of(rules, key, value):
                challenge = Challenge(for_one_deal(changed(rules, key, value)), SEED)
                assert Challenge.from_code(challenge.code) == challenge


@pytest.mark.parametrize(
    "typed",
    [
        "1bfxr71n1sbv",
        "  l b f x r7In-isbu\n",
        "\u200f1BFX\u2013R\u06f71N\u20111SBV",
        f"Try this well-made-game: {CODE}, and beat me!",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert Challenge.from_code(typed).code == CODE


def test_every_slip_of_one_symbol_or_swap_of_two_is_caught():
    code = CODE.replace("-", "")
    slips = {code[:at] + new + code[at + 1 :] for at in range(12) for new in ("", *ALPHABET)}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(11)}
    for slip in slips - {code}:
        with pytest.raises(MalformedError):
            Challenge.from_code(slip)


@pytest.mark.parametrize(
    "rules", [[9], [0, 31], [0, 1], [0, 1, 7], [0, 3, 1], [1, 4, 31, 31]], ids=str
)
def test_a_checked_code_with_senseless_rules_is_refused(rules):
    with pytest.raises(MalformedError):
        Challenge.from_code(spell([1, *[5] * 7, *rules]))


def test_a_newer_code_is_named_as_such():
    with pytest.raises(NewerVersionError):
        Challenge.from_code(spell([3, *[5] * 12]))


def test_the_cards_are_pinned():
    assert " ".join(hands_of(SEED, 1)[0]) == "5C 4H AH AC TH 3D 4S 2D AD 3H QD JC 9S"
    deals = [match_of(Challenge.from_code(CODE), n).deal for n in range(1, DEALS + 1)]
    cards = " ".join(card for deal in deals for hand in deal.dealt for card in hand)
    assert sha256(cards.encode()).hexdigest().startswith("30ddc2a00a9326c1")
    assert [deal.board.dealer for deal in deals] == [3, 0, 1, 2, 3]
    assert bot_seed_of(SEED, 1) == 13617974322866209345


def test_a_draw_favours_no_number():
    for bound in range(2, 53):
        stream = iter(range(255, -1, -1))
        draws = Counter(draw_below(bound, stream) for _ in range(256 // bound * bound))
        assert draws == dict.fromkeys(range(bound), 256 // bound)


def test_every_card_is_as_likely_in_every_place():
    packs = [sum(hands_of(seed, 1), ()) for seed in range(2080)]
    counts = Counter(each for pack in packs for each in enumerate(pack))
    chi_squared = sum((count - 40) ** 2 / 40 for count in counts.values())
    assert len(counts) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 300  # Four standard deviations.


def test_the_daily_challenge_comes_from_the_date():
    day = date(2027, 1, 1)
    assert Challenge.daily(day).code == "1000-PJME-2DR8"
    assert Challenge.from_code("looo pjme 2dr8").day == day
    week = [Challenge.daily(day + timedelta(ahead)) for ahead in range(6)]
    assert {each.rules.preset for each in week} == set(PRESETS) - {"mendikot", "troefcall"}
    assert Challenge.new(week[0].rules).day is None


@pytest.mark.parametrize("preset", PRESETS)
def test_each_deal_is_a_whole_game_without_redeals(preset, budgets):
    challenge = challenge_of(preset, match_end="minutes", match_target=30)
    assert challenge.rules.redeal == "never"
    host = TableHost(match_of(challenge, 2, level="master"), bot_seed=1)
    while host.moves_next:
        host.act(host.turn, host.think())
    assert host.is_over


def test_master_meets_seeded_bots_with_a_fixed_sample_count(budgets):
    first, second = (masters_match(challenge_of("double-sar"), 1, Event()).result for _ in range(2))
    assert first == second is not None
    assert budgets == {("expert", BOT_LAYOUTS, None, 1), ("master", None, None, 1)}


def test_master_gives_no_result_once_stopped(budgets):
    stop = Event()
    stop.set()
    assert masters_match(challenge_of("hokm"), 1, stop) is None


def test_wins_and_courts_are_compared_and_spare_tricks_are_not():
    won, lost = DealScore(True, (7, 6)), DealScore(False, (6, 7))
    yours = (won, won, lost, DealScore(False, (0, 13), 1))
    masters = (
        DealScore(True, (12, 1)),
        DealScore(True, (13, 0), 1),
        DealScore(False, (0, 13), 1),
        lost,
    )
    level, ahead, behind = Standing.LEVEL, Standing.AHEAD, Standing.BEHIND
    assert Scorecard(CODE, yours, masters).standings == (level, behind, ahead, behind)


def test_help_marks_only_the_deal_that_had_it():
    won = DealScore(True, (7, 6))
    card = Scorecard(CODE).with_help(Help.HINT).with_help(Help.HINT).with_yours(won).with_yours(won)
    assert [each.helps for each in card.yours] == [(Help.HINT,), ()]
