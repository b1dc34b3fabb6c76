"""The kernel and the Python engine play by the same rules."""

from functools import partial
from random import Random

import pytest
from hypothesis import given, settings

from engine.actions import Redeal, Reveal, Stop
from engine.board import Phase
from engine.bots.baselines import tips_action
from engine.cards import SEATS, SUITS
from engine.kernel.encoding import bits_of, move_of
from engine.outcome import court_at_stake, court_made, winner_so_far
from tests.support.deals import random_stages, rules_of, won_by
from tests.support.kernel import drawn, needs_kernel, replayed
from tests.support.strategies import rngs, rule_mixes

pytestmark = needs_kernel


def stages_in_play(rules, rng):
    return [
        deal
        for deal in random_stages(rules, rng, 0)
        if deal.board.phase is not Phase.CALLING and not isinstance(deal.board.last_action, Redeal)
    ]


@settings(max_examples=40)
@given(rule_mixes(), rngs)
def test_every_move_leaves_the_same_position(rules, rng):
    assert_agreement(stages_in_play(rules, rng), rng)


@pytest.mark.parametrize("failed_sweep", ["keeps-court", "loses-deal"])
@pytest.mark.parametrize("winners", ["0" * 7, "0" * 13, "0" * 9 + "1000", "1" * 12 + "2"])
def test_so_does_every_move_after_the_first_seven_tricks(failed_sweep, winners):
    deal = won_by(winners, rules_of("troefcall", failed_sweep=failed_sweep))
    deal = deal if deal.outcome else deal.apply(Stop())
    assert_agreement([*deal.history()[1:], deal], Random(0))


def assert_agreement(stages, rng):
    for deal in stages:
        board, probe = deal.board, replayed(deal)
        winner = winner_so_far(board)
        held = [bits_of(deal.view(seat).hand, board.order) for seat in SEATS]
        assert [hand & ~probe.undealt for hand in probe.hands] == held
        assert probe.turn == board.turn
        assert probe.trump == (*SUITS, None).index(board.trump)
        assert (tuple(probe.collected), tuple(probe.tens)) == (board.collected, board.tens)
        assert probe.winner == (-1 if winner is None else winner)
        assert probe.court == (winner is not None and court_made(board, winner) is not None)
        decided = winner is not None and not board.trick and not court_at_stake(board, winner)
        assert probe.is_settled == (decided or len(board.tricks) == 13)
        if deal.outcome is None:
            view = deal.view(board.turn)
            assert probe.legal == bits_of(view.legal_cards(), board.order)
            assert probe.may_reveal == (Reveal() in view.legal())
            # A reveal tells the kernel more about voids than `Board.voids` has, and leads use them.
            if board.trick or not any(isinstance(each, Reveal) for each in board.actions):
                assert probe.tips_move == move_of(tips_action(view, rng), board.order)


@settings(max_examples=40)
@given(rule_mixes(), rngs)
def test_a_drawn_layout_fits_all_that_the_seat_knows(rules, rng):
    for deal in stages_in_play(rules, rng)[:-1:3]:
        board, view = deal.board, deal.view(deal.board.turn)
        bits = partial(bits_of, order=board.order)
        shown = bits(card for card in view.unseen() if card == board.trump_card)
        for layout in drawn(view, 3):
            face_down = 1 << layout.hidden if board.face_down else 0
            everything = bits([*view.unseen(), *view.hand, *filter(None, [view.hidden])])
            assert sum(layout.hands) + face_down == everything
            hands = [hand & ~layout.undealt for hand in layout.hands]
            assert hands[view.seat] == bits(view.hand)
            assert layout.hands[board.caller] & shown == shown
            for seat, voids in enumerate(board.voids()):
                assert hands[seat].bit_count() == board.cards_held(seat)
                barred = bits(card for card in view.unseen() if card.suit in voids)
                assert not hands[seat] & barred & ~shown
