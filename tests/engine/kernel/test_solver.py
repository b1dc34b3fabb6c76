"""The endgame solver, against brute force and against bridge's double-dummy solver."""

from random import Random

import pytest
from hypothesis import given, settings

from engine.bots.worth import Worth
from engine.cards import HAND_SIZE, SEATS, SUITS, of_suit, team_of
from engine.cli.bench import brute_force
from tests.support.deals import random_stages, rules_of
from tests.support.kernel import needs_kernel, solved
from tests.support.strategies import rngs, rule_mixes

pytestmark = needs_kernel

WORTH = Worth(court=(70, 190), bavney=(300, 250), trick=3)


def ending(rules, rng, cards):
    """A deal of random play with so many cards left, or None if it was redealt."""
    stages = random_stages(rules, rng, revoking=0)
    return next((deal for deal in stages if len(deal.played) == 52 - cards), None)


@settings(max_examples=60)
@given(rule_mixes(stop="never", revoke="prevent"), rngs)
def test_it_agrees_with_brute_force(rules, rng):
    if deal := ending(rules, rng, cards=rng.randint(7, 11)):
        assert solved(deal, WORTH, play_out=True)[0] == brute_force(deal, WORTH)


@settings(max_examples=60)
@given(rule_mixes(stop="never", revoke="prevent"), rngs)
def test_a_longer_ending_is_worth_its_best_move(rules, rng):
    """Each solve starts with an empty table, so a wrong transposition would show here."""
    if deal := ending(rules, rng, cards=rng.randint(12, 22)):
        seat = deal.board.turn
        values = [solved(deal.apply(each), WORTH, True)[0] for each in deal.view(seat).legal()]
        assert solved(deal, WORTH, True)[0] == (min(values) if team_of(seat) else max(values))


@pytest.mark.parametrize("seed", range(30))
def test_it_takes_as_many_tricks_as_dds_in_single_sar(seed):
    dds, types = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    deal = ending(rules_of(stop="never"), Random(seed), cards=4 * (4 + seed % 4))
    board = deal.board
    hands = [
        ".".join("".join(card[0] for card in of_suit(deal.view(seat).hand, suit)) for suit in SUITS)
        for seat in SEATS
    ]
    bridge = types.Deal(
        f"N:{' '.join(hands)}", first=types.Player(board.turn), trump=types.Denom.find(board.trump)
    )
    most = max(tricks for _, tricks in dds.solve_board(bridge))
    leaders = team_of(board.turn)
    end = solved(deal, Worth(win=0), play_out=True)[1]
    assert sum(end.collected) == HAND_SIZE
    assert end.collected[leaders] - board.collected[leaders] == most
