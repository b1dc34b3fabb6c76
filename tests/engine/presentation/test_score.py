"""What the scoreboard shows."""

import pytest

from engine.presentation.beats import beats_of
from engine.presentation.score import MOST_COLUMNS, standing_of
from engine.snapshot import Event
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
        ({"streak_court": 0}, "Deals Courts"),
        ({"match_end": "deals", "match_target": 7}, "Deals Streak Courts"),
        ({"match_end": "deals", "match_target": 5}, "Deals Courts"),
    ],
)
def test_the_columns_follow_how_the_match_is_won(options, titles):
    columns = standing_of(snapshot_at(won_by("0", rules_of(**options)))).columns
    assert [each.title for each in columns] == titles.split()
    assert len(columns) <= MOST_COLUMNS


def test_the_trick_is_numbered_until_it_has_left_the_table():
    beats = beats_of(snapshot_at(won_by("010")), Event.ACTED)
    told = {(len(each.scene.on_table), standing_of(each.scene.snapshot).trick) for each in beats}
    assert told == {(4, "Trick 3"), (0, "Trick 4")}
    assert standing_of(snapshot_at(won_by("0" * 7))).trick == "Trick 7"


def test_progress_stops_at_the_end_of_the_match():
    bavney = won_by("0" * 13, rules_of(bavney_courts=52))
    assert [standing_of(snapshot_at(each)).progress for each in (won_by("0"), bavney)] == [0, 1]
