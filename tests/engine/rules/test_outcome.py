"""Rulings on who wins a deal, on courts, and on when play stops."""

import pytest

from engine.errors import IllegalError
from engine.outcome import Court, Outcome
from tests.support.deals import played, rules_of, won_by

SEVEN, THIRTEEN, TENS = Court.FIRST_SEVEN, Court.ALL_THIRTEEN, Court.ALL_TENS
DOUBLE = {"preset": "double-sar"}
DEHLA = {"preset": "dehla-pakad"}
BAVNEY = {"bavney_courts": 52}

# The rules and the winner of each trick; then the tricks played, the winning team and the court.
RULINGS = {
    "seven tricks win, and play goes on": ({}, "1020202011111", 13, 0, None),
    "six are not enough": ({}, "0202021313131", 13, 1, None),
    "partners share the first seven": ({}, "0202020111111", 7, 0, SEVEN),
    "the dealer's team makes a court too": ({}, "1313131000000", 7, 1, SEVEN),
    "seven running from the second are no court": ({}, "1000000000000", 13, 0, None),
    "when-decided stops at seven": ({"stop": "when-decided"}, "1000000011111", 8, 0, None),
    "never plays on, and the court stands": ({"stop": "never"}, "0000000111111", 13, 0, SEVEN),
    "all thirteen without a pile": ({"court": "all-thirteen"}, "0" * 13, 13, 0, THIRTEEN),
    "wins never collected do not save a court": (DOUBLE, "1313001300130", 13, 0, THIRTEEN),
    "seven play on until the others collect": (DOUBLE, "0000000110000", 9, 0, None),
    "the last trick saves the court": (DOUBLE, "0000000000001", 13, 0, None),
    "a pick-up that makes seven stops play": (DOUBLE, "0001100110000", 9, 1, None),
    "four tens are a court": (DEHLA, "0" * 13, 12, 0, TENS),
    "four tens with play to the end": ({**DEHLA, "stop": "never"}, "0" * 12 + "1", 13, 0, TENS),
    "two tens win for the caller's team": (DEHLA, "1111000000000", 10, 0, None),
    "the dealer's team needs three": (DEHLA, "0000111111111", 12, 1, None),
    "at two each the caller's team wins": (DEHLA, "1111110000000", 12, 0, None),
    "tens in the pile are nobody's yet": (DEHLA, "0202020202021", 13, 1, TENS),
    "all thirteen are a bavney": (BAVNEY, "0" * 13, 13, 0, Court.BAVNEY),
    "a bavney that fails costs nothing": (BAVNEY, "0000000010000", 9, 0, SEVEN),
    "after it fails, stop applies": ({**BAVNEY, "stop": "never"}, "0000000010000", 13, 0, SEVEN),
    "when-decided waits for a bavney": (
        {**BAVNEY, "stop": "when-decided"},
        "0000000001000",
        10,
        0,
        SEVEN,
    ),
}


@pytest.mark.parametrize("name", RULINGS)
def test_ruling(name):
    rules, winners, length, team, court = RULINGS[name]
    deal = won_by(winners, rules_of(**rules))
    assert (len(deal.board.tricks), deal.outcome) == (length, Outcome(team, court))


def test_nothing_is_played_after_the_end():
    deal = won_by("0" * 7)
    with pytest.raises(IllegalError, match="over"):
        played(deal, deal.view(0).hand[0])
