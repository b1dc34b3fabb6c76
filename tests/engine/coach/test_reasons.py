"""Each kind of reason is checked against the whole deal, which the coach itself never sees."""

from itertools import product
from random import Random

import pytest

from engine.actions import Blind, Redeal, Reveal
from engine.cards import ACE, DECK, SEATS, SUITS, TEN, Card, of_suit, partner_of, team_of
from engine.coach.reasons import Why, reason_for
from engine.presets import PRESETS
from engine.tricks import winning
from tests.support.deals import deal_of, random_stages, rules_of

RULE_SETS = [
    *(preset.rules for preset in PRESETS.values()),
    rules_of("double-sar", ace_rule="second-is-low", first_pickup=2, blind_call=True),
    rules_of("dehla-pakad", ace_rule="no-pickup"),
]


class Facts:
    def __init__(self, deal, action, reason):
        self.deal, self.board, self.action, self.reason = deal, deal.board, action, reason
        self.me = deal.board.turn
        self.view = deal.view(self.me)
        self.best = winning(deal.board.trick) if deal.board.trick else None
        played = {play.card for play in deal.board.plays()}
        self.others = [card for card in DECK if card not in {*played, *self.view.hand}]

    def heads(self, card):
        board = self.board.after(card)
        return winning(board.trick or board.tricks[-1].plays).seat == self.me

    def is_top(self, card):
        higher = [each for each in of_suit(self.others, card.suit) if each.rank > card.rank]
        return not higher and self.board.power(card) != 1

    def may_trump(self, seat, suit):
        shown = self.board.voids()[seat]
        return suit in shown and self.board.trump not in shown and self.trumps_out()

    def trumps_out(self):
        return len(of_suit(self.others, self.board.trump))

    def endings(self):
        """The trick as it ends under every way that the others could really play to it."""
        deals = [self.deal.apply(self.action)]
        while deals[0].board.trick:
            deals = [
                each.apply(card)
                for each in deals
                for card in each.view(each.board.turn).legal_cards()
            ]
        return [each.board.tricks[-1] for each in deals]

    def picks_up(self, trick):
        return (trick.winner.seat, trick.taken) == (self.me, self.reason.count)

    def was_trumped(self, trick):
        return trick.winner.card.suit is self.board.trump is not self.action.suit

    def would_pick_up(self):
        board = self.board
        while board.trick:
            loser = next(card for card in DECK if card.suit not in (board.led, board.trump))
            board = board.after(loser)
        return (board.tricks[-1].winner.seat, board.tricks[-1].taken)

    def length(self, suit):
        return len(of_suit(self.view.hand, suit))

    def winners(self):
        return [card for card in self.view.legal_cards() if self.heads(card)]


HOLDS = {
    Why.NO_CHOICE: lambda f, r: f.view.legal() == (f.action,),
    Why.LONGEST_SUIT: lambda f, r: (
        [s for s in SUITS if f.length(s) >= r.count] == [r.suit] and f.length(r.suit) == r.count
    ),
    Why.HIGHEST_CARD: lambda f, r: (
        r.card in f.view.hand and all(card.rank <= r.card.rank for card in f.view.hand)
    ),
    Why.POOR_FIVE: lambda f, r: (
        isinstance(f.action, Redeal | Blind) and max(map(f.length, SUITS)) < 4
    ),
    Why.CHANCE_TO_TRUMP: lambda f, r: (
        f.action == Reveal() and r.seat == f.best.seat != partner_of(f.me) and not f.winners()
    ),
    Why.PICKS_UP: lambda f, r: all(map(f.picks_up, f.endings())),
    Why.MAY_PICK_UP: lambda f, r: all(f.picks_up(t) or f.was_trumped(t) for t in f.endings()),
    Why.STOPS_PICK_UP: lambda f, r: (
        f.would_pick_up() == (r.seat, r.count)
        and team_of(r.seat) != team_of(f.me)
        and all(trick.winner.seat != r.seat for trick in f.endings())
    ),
    Why.SETS_TRUMP: lambda f, r: (
        (f.board.trump, f.board.after(f.action).trump) == (None, r.suit)
        and f.length(r.suit) == r.count + 1
    ),
    Why.TEN_TO_PARTNER: lambda f, r: (
        f.action.rank == TEN
        and f.board.rules.goal == "tens"
        and f.best.seat == r.seat == partner_of(f.me)
    ),
    Why.PARTNER_IS_WINNING: lambda f, r: (
        f.best.seat == r.seat == partner_of(f.me) and not f.heads(f.action)
    ),
    Why.TRUMPS_IT: lambda f, r: (
        f.action.suit is f.board.trump and not f.length(r.suit) and f.heads(f.action)
    ),
    Why.CHEAPEST_WINNER: lambda f, r: (
        len(f.board.trick) == 3 and f.action == min(f.winners(), key=lambda card: card.rank)
    ),
    Why.DRAWS_TRUMPS: lambda f, r: (
        f.action.suit is f.board.trump and f.is_top(f.action) and f.trumps_out() == r.count > 0
    ),
    Why.AVOIDS_A_TRUMP: lambda f, r: (
        team_of(r.seat) != team_of(f.me)
        and f.may_trump(r.seat, r.suit)
        and r.card in of_suit(f.view.hand, r.suit)
        and f.action.suit is not r.suit
    ),
    Why.TOP_CARD: lambda f, r: f.is_top(f.action) and f.heads(f.action),
    Why.PARTNER_MAY_TRUMP: lambda f, r: (
        r.seat == partner_of(f.me) and f.may_trump(r.seat, f.action.suit)
    ),
    Why.ACE_WOULD_BE_LOW: lambda f, r: (
        f.action.rank != ACE
        and any(f.board.after(card).trick[0].is_low_ace for card in f.view.hand)
    ),
    Why.TOO_EARLY_FOR_WINNERS: lambda f, r: (
        f.board.rules.has_pile
        and f.board.trick_number + 1 < r.count == f.board.rules.first_pickup
        and any(f.is_top(card) for card in f.view.hand if card != f.action)
    ),
    Why.CANNOT_WIN: lambda f, r: not f.winners(),
    Why.HEADS_THE_TRICK: lambda f, r: f.heads(f.action) and r.seat == f.best.seat,
    Why.KEEPS_A_WINNER: lambda f, r: r.card in f.winners() and r.card != f.action,
    Why.DID_BEST: lambda f, r: len(f.view.legal()) > 1,
}


@pytest.fixture(scope="module")
def given_reasons():
    found = {why: [] for why in Why}
    for rules, seed in product(RULE_SETS, range(8)):
        for deal in random_stages(rules, Random(f"{rules.preset} {seed}"), revoking=0)[:-1]:
            view = deal.view(deal.board.turn)
            for action in view.legal():
                reason = reason_for(view, action)
                found[reason.why].append((deal, action, reason))
    return found


@pytest.mark.parametrize("why", Why)
def test_a_reason_appears_only_where_its_facts_hold(why, given_reasons):
    assert given_reasons[why], "no position gave this reason"
    for deal, action, reason in given_reasons[why][:400]:
        assert HOLDS[why](Facts(deal, action, reason), reason), (deal.actions, action, reason)


def test_it_warns_of_an_opponent_who_may_trump_an_ace():
    deal = deal_of("trump H, KC 2D 3C 4C", hands={0: "AC 5S"})
    reason = reason_for(deal.view(SEATS[0]), Card("5S"))
    assert (reason.why, reason.seat, reason.card) == (Why.AVOIDS_A_TRUMP, 1, "AC")
