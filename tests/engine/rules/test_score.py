"""Rulings on the score, the next dealer and the end of a match. Seat 3 deals first."""

import pytest
from msgspec.structs import replace

from engine.errors import IllegalError
from engine.outcome import Court
from engine.score import MOST_DEALS, Decider, MatchEnd, match_end
from tests.support.deals import match_of, rules_of

WIN = ("1" + "0" * 12, "0" + "1" * 12)
COURT = ("0" * 13, "1" * 13)
"""By team, the tricks of a plain win and of a court."""


def long_match(*deals, **overrides):
    return match_of(rules_of(**{"match_target": 1000, **overrides}), *deals)


@pytest.mark.parametrize(
    ("deal", "overrides", "dealer"),
    [
        pytest.param(WIN[0], {}, 3, id="a dealer who loses deals again"),
        pytest.param(WIN[1], {}, 0, id="a dealer who wins passes it on"),
        pytest.param(COURT[1], {}, 0, id="also after a goon court"),
        pytest.param(COURT[0], {}, 1, id="the caller's court passes it to the dealer's partner"),
        pytest.param(WIN[0], {"streak_court": 1}, 1, id="so does a court by streak"),
        pytest.param(COURT[0], {"court_passes_deal": False}, 3, id="unless that is off"),
    ],
)
def test_the_next_dealer(deal, overrides, dealer):
    assert long_match(deal, **overrides).result.next_dealer == dealer


def test_a_win_adds_to_one_streak_and_zeroes_the_other():
    results = long_match(WIN[0], WIN[0], WIN[1]).results
    assert [each.score.streak for each in results] == [(1, 0), (2, 0), (0, 1)]


def test_seven_deals_running_are_a_court_that_zeroes_the_streak():
    *_, sixth, seventh = long_match(*[WIN[0]] * 7).results
    assert (sixth.court, seventh.court) == (None, Court.STREAK)
    assert (seventh.score.courts, seventh.score.streak) == ((1, 0), (0, 0))


def test_a_streak_of_zero_is_off():
    score = long_match(*[WIN[0]] * 8, streak_court=0).result.score
    assert (score.courts, score.streak) == ((0, 0), (8, 0))


def test_a_court_in_play_zeroes_the_streak():
    assert long_match(WIN[0], COURT[0]).result.score.streak == (0, 0)


@pytest.mark.parametrize(
    ("deal", "overrides", "courts"),
    [
        pytest.param(COURT[0], {}, (1, 0), id="the caller's court counts one"),
        pytest.param(COURT[1], {}, (0, 3), id="the dealer's is a goon court"),
        pytest.param(WIN[1], {"streak_court": 1}, (0, 1), id="but not by streak"),
        pytest.param(COURT[1], {"streak_court": 1}, (0, 3), id="both ways counts once, as in play"),
        pytest.param(COURT[1], {"bavney_courts": 52}, (0, 52), id="a bavney replaces the value"),
    ],
)
def test_the_value_of_a_court(deal, overrides, courts):
    result = long_match(deal, goon_courts=3, **overrides).result
    assert result.score.courts == courts
    assert result.is_goon == (courts == (0, 3))


@pytest.mark.parametrize(
    ("deal", "streak_court", "points"),
    [
        (WIN[0], 0, (2, 0)),
        (WIN[1], 0, (0, 3)),
        (COURT[0], 0, (5, 0)),
        (COURT[1], 0, (0, 7)),
        (WIN[1], 1, (0, 7)),
    ],
)
def test_points_are_given_for_the_callers_team_then_the_dealers(deal, streak_court, points):
    match = long_match(deal, win_points=[2, 3], court_points=[5, 7], streak_court=streak_court)
    assert match.result.score.points == points


@pytest.mark.parametrize(
    ("unit", "target", "deals", "end"),
    [
        ("courts", 2, [COURT[1], WIN[0], COURT[0], COURT[1]], MatchEnd(1, Decider.COURTS)),
        ("points", 3, [COURT[0], WIN[1], WIN[1], WIN[1]], MatchEnd(1, Decider.POINTS)),
        ("points", 2, [COURT[1]], MatchEnd(1, Decider.POINTS)),
        ("deals", 3, [WIN[1], COURT[0], WIN[1]], MatchEnd(0, Decider.COURTS)),
        ("deals", 3, [WIN[1], WIN[0], WIN[1]], MatchEnd(1, Decider.DEALS)),
        pytest.param(
            "deals", 2, [WIN[1], WIN[0], WIN[0]], MatchEnd(0, Decider.DEALS), id="level: one more"
        ),
    ],
)
def test_the_match_ends_with_the_last_of_these_deals(unit, target, deals, end):
    match = long_match(*deals, match_end=unit, match_target=target)
    assert match.end == end
    with pytest.raises(IllegalError, match="match is already over"):
        match.dealt(match.result.next_dealer, match.deal.dealt)


@pytest.mark.parametrize(
    ("deals", "seconds", "end"),
    [
        pytest.param([WIN[1]], 119, None, id="time is left"),
        pytest.param([WIN[1]], 120, MatchEnd(1, Decider.DEALS), id="time is up"),
        pytest.param([WIN[1], "01"], 999, None, id="the current deal is finished"),
        pytest.param([WIN[1], WIN[0]], 999, None, id="level: one more"),
    ],
)
def test_a_match_of_two_minutes(deals, seconds, end):
    match = long_match(*deals, match_end="minutes", match_target=2)
    assert replace(match, elapsed_s=seconds).end == end


def test_any_match_ends_when_its_record_is_full():
    match = long_match(WIN[0], WIN[1])
    ahead, level = match.results
    assert match_end(match.rules, ahead, MOST_DEALS - 1, 0) is None
    assert match_end(match.rules, ahead, MOST_DEALS, 0).winner == 0
    assert match_end(match.rules, level, MOST_DEALS, 0).winner is None
