"""The note under the pile promises only what the rules would give."""

from random import Random

import pytest

from engine.presentation.words import status
from engine.snapshot import Seat, Snapshot
from engine.tricks import block_of
from tests.support.deals import random_stages, rules_of, won_by

PAIR = "Win two in a row to take it"


def note(deal):
    return status.pile(Snapshot(view=deal.view(0), seats=(Seat(),) * 4))


@pytest.mark.parametrize(
    ("winners", "rules", "expected"),
    [
        ("", {}, "No pick-up before trick 5"),
        ("", {"first_pickup": 2}, PAIR),
        ("12100", {}, PAIR),
        ("1212121200", {}, PAIR),
        ("1212121200", {"pickup_on_twelfth": False}, "The last trick takes it"),
        ("12121212100", {}, "The last trick takes it"),
        ("12100", {"ace_rule": "no-pickup"}, f"{PAIR}, but not with two aces"),
    ],
)
def test_the_note_with_nobody_on_a_run(winners, rules, expected):
    assert note(won_by(winners, rules_of("double-sar", stop="never", **rules))) == expected


@pytest.mark.parametrize("game", ["double-sar", "hidden-rung", "be-ranga", "dehla-pakad"])
def test_two_in_a_row_is_promised_only_where_it_would_pick_up(game):
    rules, promises = rules_of(game, stop="never", redeal="never"), 0
    for seed in range(20):
        *stages, end = random_stages(rules, Random(seed), revoking=0)
        for stage in (each for each in stages if note(each) == PAIR):
            number, promises = stage.board.trick_number, promises + 1
            assert not block_of(rules, number + 1, end.board.tricks[number - 1].winner, None)
    assert promises
