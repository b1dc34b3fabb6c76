"""The kernel and the Python engine play by the same rules."""

from hypothesis import given, settings

from engine.actions import Redeal, Reveal
from engine.board import Phase
from engine.bots.baselines import tips_action
from engine.cards import SEATS, SUITS
from engine.kernel.encoding import bits_of, move_of
from engine.outcome import court_at_stake, court_made, winner_so_far
from tests.support.deals import random_stages
from tests.support.kernel import drawn, needs_kernel, replayed
from tests.support.strategies import rngs, rule_mixes

pytestmark = needs_kernel


def stages_in_play(rules, rng, revoking=0):
    return [
        deal
        for deal in random_stages(rules, rng, revoking)
        if deal.board.phase is not Phase.CALLING and not isinstance(deal.board.last_action, Redeal)
    ]


@settings(max_examples=40)
@given(rule_mixes(), rngs)
def test_every_move_leaves_the_same_position(rules, rng):
    for deal in stages_in_play(rules, rng):
        board, probe = deal.board, replayed(deal)
        winner = winner_so_far(board)
        assert list(probe.hands) == [bits_of(deal.view(seat).hand) for seat in SEATS]
        assert probe.turn == board.turn
        assert probe.trump == (*SUITS, None).index(board.trump)
        assert (tuple(probe.collected), tuple(probe.tens)) == (board.collected, board.tens)
        assert probe.winner == (-1 if winner is None else winner)
        assert probe.court == (winner is not None and court_made(board, winner) is not None)
        decided = winner is not None and not board.trick and not court_at_stake(board, winner)
        assert probe.is_settled == (decided or len(board.tricks) == 13)
        if deal.outcome is None:
            view = deal.view(board.turn)
            assert probe.legal == bits_of(view.legal_cards())
            assert probe.may_reveal == (Reveal() in view.legal())
            assert probe.tips_move == move_of(tips_action(view, rng))


@settings(max_examples=40)
@given(rule_mixes(), rngs)
def test_a_drawn_layout_fits_all_that_the_seat_knows(rules, rng):
    for deal in stages_in_play(rules, rng)[:-1:3]:
        board, view = deal.board, deal.view(deal.board.turn)
        shown = bits_of(card for card in view.unseen() if card == board.trump_card)
        for layout in drawn(view, 3):
            face_down = 1 << layout.hidden if board.face_down else 0
            everything = bits_of([*view.unseen(), *view.hand, *filter(None, [view.hidden])])
            assert sum(layout.hands) + face_down == everything
            assert layout.hands[view.seat] == bits_of(view.hand)
            assert layout.hands[board.caller] & shown == shown
            for seat, voids in enumerate(board.voids()):
                assert layout.hands[seat].bit_count() == board.cards_held(seat)
                barred = bits_of(card for card in view.unseen() if card.suit in voids)
                assert not layout.hands[seat] & barred & ~shown
