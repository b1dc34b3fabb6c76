"""A claim is granted only to a hand that cannot lose a trick."""

from itertools import pairwise

from hypothesis import given, settings

from engine.cards import SEATS, of_suit
from engine.claim import sure_winners
from tests.support.deals import deal_of, played, random_stages, rules_of
from tests.support.strategies import rngs, rule_mixes

THREE_ROUNDS = "AH 2H 3H 4H, KH 5H 6H 7H, QH 8H 9H TH"
HAND = "JH AH KH QH AS KS QS AD KD QD AC KC QC"


def test_top_cards_claim_once_trumps_are_drawn():
    deal = deal_of(f"trump H, {THREE_ROUNDS}", hands={0: HAND})
    assert sorted(sure_winners(deal.view(0))) == sorted(deal.view(0).hand)


def test_not_while_a_trump_may_be_out():
    deal = deal_of("trump H, AH 2H 3H 4H", hands={0: HAND})
    assert sure_winners(deal.view(0)) is None


def test_not_with_one_loser():
    deal = deal_of(f"trump H, {THREE_ROUNDS}", hands={0: HAND.replace("QC", "2C")})
    assert sure_winners(deal.view(0)) is None


def test_not_before_trump_is_in_force_and_then_it_starts_with_a_trump():
    deal = deal_of(f"hide JH, {THREE_ROUNDS}", rules_of("hidden-rung"), hands={0: HAND})
    assert sure_winners(deal.view(0)) is None
    assert sure_winners(played(deal, "reveal").view(0))[0] == "JH"


def test_not_while_a_caller_who_showed_out_has_the_hidden_card_back():
    hearts = "AH 3H 4H 2C, KH 5H 6H 3C, QH 4C 5C 6C"
    script = f"hide JH, 2S AS 3S 4S, {hearts}, AD reveal 7C 2D 3D"
    deal = deal_of(script, rules_of("hidden-rung"), hands={1: "TH 9H 8H 7H 2H KS KD AC"})
    assert deal.view(1).on_turn
    assert sure_winners(deal.view(1)) is None


def test_it_never_leads_an_ace_that_would_be_low():
    rules = rules_of("double-sar", ace_rule="second-is-low")
    line = sure_winners(deal_of(f"trump H, {THREE_ROUNDS}", rules, hands={0: HAND}).view(0))
    assert not any(first[0] == second[0] == "A" for first, second in pairwise(line))


def random_layout(view, rng):
    """The unseen cards in the other three hands, in any way that the play so far allows."""
    board = view.board
    owners = [seat for seat in SEATS if seat != view.seat for _ in range(board.cards_held(seat))]
    rng.shuffle(owners)
    places, voids = list(zip(view.unseen(), owners, strict=True)), board.voids()
    if any(card.suit in voids[seat] and card != board.trump_card for card, seat in places):
        return None
    return {each: [card for card, seat in places if seat == each] for each in SEATS}


def wins_every_trick(board, seat, hands):
    """Whether the hand of `seat`, played in order, wins the rest however the others play."""
    held = hands[board.turn]
    if board.turn != seat and not board.trick:
        return False
    legal = of_suit(held, board.trump if board.must_trump else board.led) or held
    return all(
        card in legal
        and wins_every_trick(
            board.after(card), seat, {**hands, board.turn: [each for each in held if each != card]}
        )
        for card in (held[:1] if board.turn == seat else legal)
    )


@settings(max_examples=200)
@given(rule_mixes(stop="never", revoke="prevent"), rngs)
def test_a_granted_claim_wins_against_any_layout_and_any_play(rules, rng):
    # Three tricks from the end, every way to play can still be tried.
    for deal in random_stages(rules, rng)[-13:-1]:
        view = deal.view(deal.board.turn)
        if line := sure_winners(view):
            assert sorted(line) == sorted(view.hand)
            real = {seat: deal.view(seat).hand for seat in SEATS}
            for hands in filter(None, [real, *(random_layout(view, rng) for _ in range(10))]):
                assert wins_every_trick(deal.board, view.seat, {**hands, view.seat: line})
