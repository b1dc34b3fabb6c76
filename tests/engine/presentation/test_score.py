"""What the scoreboard shows."""

import pytest

from engine.presentation.score import MOST_COLUMNS, standing_of
from tests.support.deals import rules_of, won_by
from tests.support.tables import snapshot_at


def test_each_seat_sees_its_own_team_first():
    deal = won_by("001")
    assert [standing_of(snapshot_at(deal, seat)).taken for seat in (0, 1)] == [(2, 1), (1, 2)]


def test_in_dehla_pakad_the_tens_count_and_the_callers_need_fewer():
    standing = standing_of(snapshot_at(won_by("00000", rules_of("dehla-pakad"))))
    assert (standing.goal, standing.taken, standing.targets) == ("Tens", (1, 0), (2, 3))


@pytest.mark.parametrize(
    ("options", "titles"),
    [
        ({}, "Deals Streak Courts"),
        ({"match_end": "points"}, "Deals Streak Courts Points"),
        ({"match_end": "points", "streak_court": 0}, "Deals Courts Points"),
    ],
)
def test_the_columns_follow_how_the_match_is_won(options, titles):
    columns = standing_of(snapshot_at(won_by("0", rules_of(**options)))).columns
    assert [each.title for each in columns] == titles.split()
    assert len(columns) <= MOST_COLUMNS


def test_progress_stops_at_the_end_of_the_match():
    bavney = won_by("0" * 13, rules_of(bavney_courts=52))
    assert [standing_of(snapshot_at(each)).progress for each in (won_by("0"), bavney)] == [0, 1]
