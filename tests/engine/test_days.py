"""The daily challenge's streak."""

from datetime import date, timedelta

import pytest

from engine.challenge.code import Challenge
from engine.challenge.days import by_day, day_of, own_daily, streak
from engine.challenge.scorecard import DealScore, Scorecard
from engine.house_rules.presets import PRESETS

TODAY = date(2026, 3, 1)


def card(days_ago, late=0, deals=5):
    day = TODAY - timedelta(days_ago)
    scores = (DealScore(True, (7, 6)),) * deals
    return Scorecard(Challenge.daily(day).code, scores, finished_on=day + timedelta(late))


@pytest.mark.parametrize(
    ("cards", "days"),
    [
        ([], 0),
        ([card(0), card(1), card(2), card(4)], 3),
        ([card(0, deals=2), card(1), card(2, late=1)], 2),
        ([card(0), card(1), card(2, late=2)], 2),
        ([card(2)], 0),
    ],
)
def test_days_count_while_each_was_finished_by_the_next(cards, days):
    assert streak(by_day(cards), TODAY) == days


@pytest.mark.parametrize("game", PRESETS)
def test_ones_own_daily_counts_for_its_day_and_is_no_common_dailys_code(game):
    for day in (TODAY + timedelta(ahead) for ahead in range(6)):
        own = Challenge.from_code(own_daily(day, PRESETS[game].rules).code)
        assert (day_of(own), own.day) == (day, None)
        assert own.seed != Challenge.daily(day).seed
    finished = Scorecard(own.code, card(0).yours, finished_on=day)
    assert streak(by_day([finished, Scorecard(Challenge.daily(day).code)]), day) == 1


@pytest.mark.parametrize(
    ("won", "yours", "masters", "lead"),
    [
        (True, 85, 100, -1),
        (True, 86, 100, 0),
        (True, 100, 80, 1),
        (True, None, 100, 0),
        (False, 100, 0, -1),
    ],
)
def test_accuracy_decides_only_a_level_deal_and_only_by_a_clear_margin(won, yours, masters, lead):
    mine, its = DealScore(won, (7, 6), accuracy=yours), DealScore(True, (7, 6), accuracy=masters)
    assert Scorecard("", (mine,), (its,)).lead == lead
