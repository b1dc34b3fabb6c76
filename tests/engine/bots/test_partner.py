"""Named positions for `master`: it is a good partner, and it plays for courts."""

from random import Random

import pytest

from engine.bots.search.budget import Budget
from engine.bots.search.candidates import candidates, looks_wasteful
from engine.bots.search.players import MASTER, master_action
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import Worth
from engine.cards import Card
from tests.support.deals import SINGLE_SAR, deal_of
from tests.support.kernel import needs_kernel

NO_SPADES = "2H 5H 9H 2D 5D 7D 9D JD 3C 5C 7C 9C JC"
FIRST_SIX = "trump H, AC 2C 3C 4C, KC 5C 6C 7C, AD 2D 3D 4D, KD 5D 6D 7D, AH 2H 3H 4H, KH 5H 6H 7H"
"""Seat 0 wins them all, and is one trick from a court."""


def view_after(script, hand, rules=SINGLE_SAR):
    """What the seat on turn after `script` sees, having been dealt `hand`."""
    seat = deal_of(script, rules).board.turn
    return deal_of(script, rules, hands={seat: hand}).view(seat)


def choices(view):
    return {str(master_action(view, Random(seed), Budget(layouts=512))) for seed in range(3)}


def with_spades(spades):
    return " ".join([*spades.split(), *NO_SPADES.split()][:13])


@needs_kernel
@pytest.mark.parametrize(
    ("script", "hand", "expected"),
    [
        pytest.param("trump H, 3S 4S 8S", with_spades("KS 9S 2S"), "9S", id="wins with the nine"),
        pytest.param("trump H, 3S 4S 8S", with_spades("AS KS QS"), "QS", id="lowest of equals"),
        pytest.param("trump H, AS", with_spades("KS 9S 2S"), "2S", id="low when beaten"),
        pytest.param("trump H, 3S QS 8S", with_spades("AS 2S"), "2S", id="low under partner"),
        pytest.param("trump H, 3S 4S AS", NO_SPADES, "2H", id="ruffs low"),
    ],
)
def test_it_plays_the_natural_card(script, hand, expected):
    assert choices(view_after(script, hand)) == {expected}


@needs_kernel
def test_it_does_not_trump_partners_winner():
    assert not any("H" in card for card in choices(view_after("trump H, 3S AS 4S", NO_SPADES)))


@pytest.mark.parametrize(
    ("hand", "expected"), [("KS 9S 2S", "9S"), ("KS QS 2S", "QS"), ("7S 6S 2S", "2S")]
)
def test_it_stays_natural_once_the_deal_is_decided(hand, expected):
    script = f"{FIRST_SIX}, 8C 9C TC JC, 8D QD 9D TD, 3S 4S 8S"
    view = view_after(script, hand)
    assert view.board.collected == (7, 1)
    assert choices(view) == {expected}


@needs_kernel
def test_it_calls_its_long_suit():
    assert choices(view_after("", "QH 4H 7H 9H AD")) == {"trump H"}


@needs_kernel
def test_it_saves_a_court():
    """Second hand would play low, but nothing else stops seven in a row for certain."""
    assert choices(view_after(f"{FIRST_SIX}, 8H", "QH 9H 2S 3S 4S 5S 6S")) == {"QH"}


@needs_kernel
def test_it_makes_a_court():
    """The deal is safe whatever it leads. Only the top trump is sure of the seventh trick."""
    assert choices(view_after(FIRST_SIX, "QH 8H 2S 3S 4S 5S 6S")) == {"QH"}


@needs_kernel
def test_it_reads_a_dropped_queen_as_a_warning_of_a_ruff():
    view = view_after("trump H, AS QS 2S 3S", "KS 9S 8S 2H 5H 9H 2D 5D 7D 3C 5C 7C")

    def gain_of_cashing_the_king(method):
        king, small = Card("KS"), Card("2D")
        tally = sample(view, [king, small], method, Worth(win=0), Random(0), Budget(layouts=2000))
        return tally.mean("worth", king) - tally.mean("worth", small)

    assert gain_of_cashing_the_king(MASTER) < gain_of_cashing_the_king(Method(0)) - 0.03


@pytest.mark.parametrize(
    ("script", "hand", "dear", "cheap", "expected"),
    [
        ("trump H, AS", "9S 2S", "9S", "2S", True),
        ("trump H, 3S 4S 8S", "KS 9S", "KS", "9S", True),
        ("trump H, 3S 4S 8S", "9S 2S", "9S", "2S", False),
        ("trump H, 3S 4S", "KS 9S", "KS", "9S", False),
        ("trump H, AS 4S", NO_SPADES, "2H", "2D", True),
        ("trump H, AS", NO_SPADES, "2H", "2D", False),
    ],
)
def test_what_looks_wasteful(script, hand, dear, cheap, expected):
    assert looks_wasteful(view_after(script, hand), Card(dear), Card(cheap)) == expected


def test_equal_cards_are_tried_once():
    view = view_after("trump H, 3S 4S 8S", with_spades("AS KS QS 9S 7S"))
    assert candidates(view, Card("9S")) == ["9S", "7S", "QS"]
