"""The bots value each ending by the chance of the match that it leads to."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from engine.board import Board
from engine.bots import choose
from engine.bots.equity import Ending, chances_after
from engine.bots.search.budget import Budget
from engine.bots.worth import worth_in_match
from engine.cli import bot_protocol
from engine.coach.trial import Trial
from engine.outcome import Court
from engine.score import Score
from engine.view import View
from tests.support import ROOT
from tests.support.deals import rules_of
from tests.support.kernel import needs_kernel
from tests.support.strategies import rule_mixes

LINES = (ROOT / "tests" / "fixtures" / "last-deal-positions.jsonl").read_text().splitlines()
POSITIONS = [
    (json.dumps(each["request"]).encode(), each["right"]) for each in map(json.loads, LINES)
]
DOUBLE_SAR = rules_of("double-sar")
COURT = Court.ALL_THIRTEEN


def opening(rules, elapsed_s=None, **score):
    """Team 0 calls."""
    return View(Board.start(rules, dealer=3), 0, (), score=Score(**score), elapsed_s=elapsed_s)


def chances(view):
    """Team 0's, after its court, its win, its loss and a court against it."""
    after = chances_after(view)
    return [after[each] for each in (Ending(0, COURT), Ending(0), Ending(1), Ending(1, COURT))]


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ({"deals": (5, 1)}, [1, 1, 1, 0]),
        ({"deals": (3, 3)}, [1, 1, 0, 0]),
        ({"deals": (3, 3), "courts": (0, 1)}, [1, 0, 0, 0]),
        ({"deals": (3, 3), "courts": (2, 0)}, [1, 1, 1, 1]),
    ],
)
def test_the_last_deal_decides_by_courts_and_then_deals(score, expected):
    assert chances(opening(DOUBLE_SAR, **score)) == expected


def test_a_level_score_after_the_last_deal_leads_to_one_more():
    tied = chances(opening(rules_of("double-sar", match_target=2), deals=(0, 1)))[1]
    assert 0.5 < tied < 0.7, "team 0 has won, so it calls in the deciding deal"


def test_a_goon_court_counts_for_what_it_scores():
    rules, lead = rules_of("hidden-rung"), {"deals": (3, 3), "courts": (2, 0)}
    assert chances(opening(rules, **lead)) == [1, 1, 1, 0]


def test_a_win_that_completes_a_streak_is_a_court():
    assert chances(opening(rules_of(), streak=(6, 0)))[:2] == [1, 1]
    assert (
        0.5 < chances(opening(rules_of()))[1] < chances(opening(rules_of(), streak=(4, 0)))[1] < 1
    )


def test_points_count_by_who_deals():
    court, win, loss, goon = chances(opening(rules_of("hokm"), points=(5, 4)))
    assert (court, goon) == (1, 0)
    assert 0.5 < win < 1 and 0 < loss < 0.5


def test_a_match_for_minutes_knows_when_this_is_its_last_deal():
    rules = rules_of("double-sar", match_end="minutes", match_target=20)
    assert chances(opening(rules, 19 * 60, deals=(5, 1))) == [1, 1, 1, 0]
    assert 0.1 < chances(opening(rules, 8 * 60, deals=(5, 1)))[3] < 0.6


@pytest.mark.parametrize("end", ["deals", "courts", "points", "minutes"])
def test_even_a_long_match_prices_a_court_at_a_quarter_of_a_deal_or_more(end):
    worth = worth_in_match(opening(rules_of("double-sar", match_end=end, match_target=1000)))
    assert min(worth.court) > 2 * worth.win / 4


@settings(max_examples=30)
@given(rule_mixes())
def test_every_ending_has_a_chance_and_no_deal_is_worth_losing(rules):
    assert all(0 <= chance <= 1 + 1e-9 for chance in chances_after(opening(rules)).values())
    worth = worth_in_match(opening(rules))
    assert min(worth.win, *worth.court) > 0


def test_a_settled_match_is_played_for_the_deal():
    worth = worth_in_match(opening(DOUBLE_SAR, deals=(3, 3), courts=(3, 0)))
    assert worth.win > 20 * max(worth.court)


def test_a_request_without_a_score_is_a_lone_deal():
    request = json.loads(POSITIONS[0][0]) | {"score": None}
    worth = worth_in_match(bot_protocol.read_request(json.dumps(request).encode()))
    assert worth.win > 20 * max(worth.court)


@needs_kernel
@pytest.mark.parametrize(("request_", "right"), POSITIONS, ids=range(len(POSITIONS)))
def test_the_searchers_and_the_hint_play_for_the_match(request_, right):
    view = bot_protocol.read_request(request_)
    assert choose("expert", view, Random(0)) in right
    assert choose("master", view, Random(0)) in right
    assert Trial(view, Budget()).advised in right


@pytest.mark.parametrize("number", [0, 2, 5])
def test_casual_goes_for_and_saves_a_court_that_decides_the_match(number):
    request, right = POSITIONS[number]
    assert choose("casual", bot_protocol.read_request(request), Random(0)) in right
