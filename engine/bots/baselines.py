"""The yardsticks that strength is measured against. They are fixed, and never tuned."""

from collections.abc import Iterable
from random import Random

from engine.actions import Action, Call, Hide, PlayOn, Reveal, Stop
from engine.board import Phase
from engine.cards import QUEEN, SEATS, SUITS, Card, Hand, next_seat, of_suit, partner_of
from engine.tricks import winning
from engine.view import View


def random_action(view: View, rng: Random) -> Action:
    """Any legal play. It calls trump as `tips` does, so that only card play is compared."""
    return _call(view) if view.board.phase is Phase.CALLING else rng.choice(view.legal())


def tips_action(view: View, rng: Random) -> Action:
    """Table advice, followed to the letter. It ignores the pile, the tens and the score."""
    if view.board.phase is Phase.CALLING:
        return _call(view)
    if view.board.awaits_choice:
        return Stop() if view.board.rules.failed_sweep == "loses-deal" else PlayOn()
    if Reveal() in view.legal() and (view.board.trick or not view.hand):
        return Reveal()
    return _follow(view) if view.board.trick else _lead(view)


def _call(view: View) -> Action:
    def strength(cards: Hand) -> tuple[int, list[int]]:
        return len(cards), sorted((card.rank for card in cards), reverse=True)

    best = max((of_suit(view.hand, suit) for suit in SUITS), key=strength)
    return Hide(_lowest(view, best)) if view.board.rules.trump == "hidden" else Call(best[0].suit)


def _lead(view: View) -> Card:
    trump, unseen, voids = view.board.trump, view.unseen(), view.board.voids()
    legal = view.legal_cards()
    opponents = [voids[next_seat(view.seat)], voids[next_seat(partner_of(view.seat))]]
    trumps_out = bool(of_suit(unseen, trump))
    tops = sorted(
        (card for card in legal if _is_top(view, card, unseen)),
        key=lambda card: (SUITS.index(card.suit), -view.board.height(card)),
    )
    for card in tops:
        risks_a_ruff = trumps_out and any(
            card.suit in out and trump not in out for out in opponents
        )
        if card.suit is not trump and not risks_a_ruff:
            return card
    top_trumps = of_suit(tops, trump)
    both_shown_out = all(trump in out for out in opponents)
    if top_trumps and len(of_suit(view.hand, trump)) >= 3 and trumps_out and not both_shown_out:
        return top_trumps[0]
    return _cheapest(view, legal)


def _follow(view: View) -> Card:
    board, legal, unseen = view.board, view.legal_cards(), view.unseen()
    best = winning(board.trick)
    winners = [card for card in legal if board.power(card) > best.power]
    last_or_void = len(board.trick) == len(SEATS) - 1 or not of_suit(view.hand, board.led)
    partner_is_safe = best.seat == partner_of(view.seat) and (
        last_or_void or _is_top(view, best.card, unseen) or board.height(best.card) >= QUEEN
    )
    if not winners or partner_is_safe:
        return _cheapest(view, legal)
    if last_or_void:
        return _lowest(view, winners)
    highest = max(legal, key=board.height)
    return (
        highest if len(board.trick) == 2 or _is_top(view, highest, unseen) else _lowest(view, legal)
    )


def _is_top(view: View, card: Card, unseen: Hand) -> bool:
    height = view.board.height
    return all(height(other) < height(card) for other in of_suit(unseen, card.suit))


def _lowest(view: View, cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (view.board.height(card), SUITS.index(card.suit)))


def _cheapest(view: View, cards: Hand) -> Card:
    return _lowest(view, [card for card in cards if card.suit is not view.board.trump] or cards)
