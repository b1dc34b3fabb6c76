"""The daily challenge's streak."""

from datetime import date, timedelta

import pytest

from engine.challenge.code import Challenge
from engine.challenge.days import by_day, streak
from engine.challenge.scorecard import DealScore, Scorecard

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
