"""A short reason for an action. Each states only facts that the seat can see."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.cards import HAND_SIZE, SEATS, SUITS, Card, Suit, of_suit, partner_of, team_of
from engine.tricks import LOW_ACE, winning
from engine.view import View


class Why(Enum):
    NO_CHOICE = auto()
    LONGEST_SUIT = auto()
    HIGHEST_CARD = auto()
    POOR_FIVE = auto()
    CHANCE_TO_TRUMP = auto()
    PICKS_UP = auto()
    MAY_PICK_UP = auto()
    STOPS_PICK_UP = auto()
    SETS_TRUMP = auto()
    TEN_TO_PARTNER = auto()
    PARTNER_IS_WINNING = auto()
    TRUMPS_IT = auto()
    CHEAPEST_WINNER = auto()
    DRAWS_TRUMPS = auto()
    AVOIDS_A_TRUMP = auto()
    TOP_CARD = auto()
    PARTNER_MAY_TRUMP = auto()
    ACE_WOULD_BE_LOW = auto()
    TOO_EARLY_FOR_WINNERS = auto()
    CANNOT_WIN = auto()
    HEADS_THE_TRICK = auto()
    KEEPS_A_WINNER = auto()
    DID_BEST = auto()
    """No plainer reason holds."""


class Reason(Struct, frozen=True):
    why: Why
    seat: int | None = None
    suit: Suit | None = None
    card: Card | None = None
    count: int = 0


def reason_for(view: View, action: Action) -> Reason:
    """The most telling of the reasons that hold."""
    if len(view.legal()) == 1:
        return Reason(Why.NO_CHOICE)
    return next(_reasons(view, action), Reason(Why.DID_BEST))


def _reasons(view: View, action: Action) -> Iterator[Reason]:
    board = view.board
    match action:
        case Call(suit):
            yield from _for_suit(view, suit)
        case Hide(Card() as card):
            yield from _for_suit(view, card.suit)
        case Redeal() | Blind() if max(len(of_suit(view.hand, suit)) for suit in SUITS) <= 3:
            yield Reason(Why.POOR_FIVE)
        case Reveal() if board.trick and team_of(winning(board.trick).seat) != team_of(view.seat):
            yield Reason(Why.CHANCE_TO_TRUMP, winning(board.trick).seat)
        case Card():
            yield from _for_pile(view, action)
            yield from (_for_following if board.trick else _for_lead)(view, action)


def _for_suit(view: View, suit: Suit) -> Iterator[Reason]:
    held = of_suit(view.hand, suit)
    if all(len(held) > len(of_suit(view.hand, other)) for other in SUITS if other is not suit):
        yield Reason(Why.LONGEST_SUIT, suit=suit, count=len(held))
    for card in held:
        if card.rank == max(each.rank for each in view.hand):
            yield Reason(Why.HIGHEST_CARD, suit=suit, card=card)


def _for_pile(view: View, card: Card) -> Iterator[Reason]:
    board = view.board
    if board.run is None or board.trick_number == HAND_SIZE:
        return
    at_stake = len(board.pile) + 1
    best = winning(board.trick) if board.trick else None
    if board.run.seat == view.seat and not board.run_block(card) and _is_top(view, card):
        # The player on a run is on lead, so three others could still beat the card.
        can_be_trumped = card.suit is not board.trump and of_suit(view.unseen(), board.trump)
        yield Reason(Why.MAY_PICK_UP if can_be_trumped else Why.PICKS_UP, count=at_stake)
    elif (
        best is not None
        and best.seat == board.run.seat != partner_of(view.seat)
        and not board.run_block(best.card)
        and board.power(card) > best.power
    ):
        yield Reason(Why.STOPS_PICK_UP, best.seat, count=at_stake)


def _for_following(view: View, card: Card) -> Iterator[Reason]:
    board, best = view.board, winning(view.board.trick)
    winners = [each for each in view.legal_cards() if board.power(each) > best.power]
    is_last = len(board.trick) == len(SEATS) - 1
    is_lowest = card.rank == min(each.rank for each in of_suit(view.hand, card.suit))
    if board.trump is None and board.rules.trump == "first-void" and card.suit is not board.led:
        yield Reason(Why.SETS_TRUMP, suit=card.suit, count=len(of_suit(view.hand, card.suit)) - 1)
    if card in winners:
        if card.suit is not board.led:
            yield Reason(Why.TRUMPS_IT, suit=board.led)
        if is_last and card.rank == min(each.rank for each in winners):
            yield Reason(Why.CHEAPEST_WINNER)
        if _is_top(view, card):
            yield Reason(Why.TOP_CARD, suit=card.suit)
        yield Reason(Why.HEADS_THE_TRICK, best.seat)
    elif best.seat == partner_of(view.seat):
        if board.is_prize(card):
            yield Reason(Why.TEN_TO_PARTNER, best.seat)
        yield Reason(Why.PARTNER_IS_WINNING, best.seat)
    elif winners:
        yield from _for_waiting(view, card)
        yield Reason(Why.KEEPS_A_WINNER, card=max(winners, key=board.power))
    elif is_lowest:
        yield Reason(Why.CANNOT_WIN)


def _for_lead(view: View, card: Card) -> Iterator[Reason]:
    board = view.board
    trumps_out = len(of_suit(view.unseen(), board.trump))
    voids = board.voids()

    def may_trump(seat: int, suit: Suit) -> bool:
        return trumps_out > 0 and suit in voids[seat] and board.trump not in voids[seat]

    if card.suit is board.trump and trumps_out and _is_top(view, card):
        yield Reason(Why.DRAWS_TRUMPS, count=trumps_out)
    opponents = [seat for seat in SEATS if team_of(seat) != team_of(view.seat)]
    if not any(may_trump(seat, card.suit) for seat in opponents):
        for kept in sorted(view.hand, key=lambda each: -each.rank):
            for seat in opponents:
                if may_trump(seat, kept.suit) and _is_top(view, kept):
                    yield Reason(Why.AVOIDS_A_TRUMP, seat, kept.suit, kept)
    if _is_top(view, card):
        yield Reason(Why.TOP_CARD, suit=card.suit)
    if may_trump(partner_of(view.seat), card.suit):
        yield Reason(Why.PARTNER_MAY_TRUMP, partner_of(view.seat), card.suit)
    if board.power(card) != LOW_ACE and any(board.power(each) == LOW_ACE for each in view.hand):
        yield Reason(Why.ACE_WOULD_BE_LOW)
    yield from _for_waiting(view, card)


def _for_waiting(view: View, card: Card) -> Iterator[Reason]:
    rules = view.board.rules
    too_early = rules.has_pile and view.board.trick_number + 1 < rules.first_pickup
    if too_early and not _is_top(view, card) and any(_is_top(view, each) for each in view.hand):
        yield Reason(Why.TOO_EARLY_FOR_WINNERS, count=rules.first_pickup)


def _is_top(view: View, card: Card) -> bool:
    """No card of its suit that is still out, or lies hidden, can beat it."""
    rivals = of_suit([*view.unseen(), *filter(None, [view.hidden])], card.suit)
    return view.board.power(card) != LOW_ACE and all(other.rank < card.rank for other in rivals)
