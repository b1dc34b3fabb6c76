"""The habits that whist players expect of a partner, each with what it may cost."""

from collections.abc import Iterator
from enum import Enum, auto

from engine.bots.signals import signals_seen, would_ask
from engine.cards import HAND_SIZE, SEATS, Card, Suit, of_suit, partner_of, team_of
from engine.house_rules.habits import Habit
from engine.tricks import LOW_ACE, winning
from engine.view import View

LARGE_PILE = 5


class Courtesy(Enum):
    RETURNS_SUIT = auto()
    RETURNS_TRUMPS = auto()
    GIVES_RUFF = auto()
    LEADS_INTO_RUFF = auto()
    TAKES_PICK_UP = auto()
    SPOILS_PICK_UP = auto()
    ASKS = auto()
    MISLEADS = auto()
    ANSWERS = auto()
    ANSWERS_OPPONENT = auto()


_PRICES = {
    Courtesy.RETURNS_SUIT: (Habit.RETURNS, 0.016),
    Courtesy.RETURNS_TRUMPS: (Habit.RETURNS, 0.025),
    Courtesy.GIVES_RUFF: (Habit.RUFFS, 0.008),
    Courtesy.LEADS_INTO_RUFF: (Habit.RUFFS, -0.005),
    Courtesy.TAKES_PICK_UP: (Habit.PICK_UPS, 0.015),
    Courtesy.SPOILS_PICK_UP: (Habit.PICK_UPS, -0.015),
    Courtesy.ASKS: (Habit.SIGNALS, 0.006),
    Courtesy.MISLEADS: (Habit.SIGNALS, -0.002),
    Courtesy.ANSWERS: (Habit.SIGNALS, 0.02),
    Courtesy.ANSWERS_OPPONENT: (Habit.SIGNALS, -0.002),
}
"""The share of all that is at stake which a bot gives up to do each, or, if negative, not to."""
_RETURNING_FOR_TRICKS = 0.012
"""On top, where every trick counts at once: leads differ more there, so the habit must pay more."""


def favours(view: View) -> dict[Card, float]:
    """How far the habits speak for or against each legal card."""
    extra = 0 if view.board.rules.has_pile else _RETURNING_FOR_TRICKS
    return {
        card: favour_of(found) + extra * (Courtesy.RETURNS_SUIT in found)
        for card, found in courtesies(view).items()
    }


def favour_of(found: list[Courtesy]) -> float:
    return sum(_PRICES[each][1] for each in found)


def courtesies(view: View) -> dict[Card, list[Courtesy]]:
    found: dict[Card, list[Courtesy]] = {card: [] for card in view.legal_cards()}
    if view.habits and len(found) > 1:
        for card, courtesy in (_on_following if view.board.trick else _on_lead)(view):
            if card in found and _PRICES[courtesy][0] in view.habits:
                found[card].append(courtesy)
    return found


def suit_to_return(view: View) -> Suit | None:
    """The first that partner led, unless an opponent has shown out of it."""
    leads, voids = _partners_leads(view), view.board.voids()
    return (
        leads[0] if leads and not any(leads[0] in voids[seat] for seat in _rivals(view)) else None
    )


def _on_lead(view: View) -> Iterator[tuple[Card, Courtesy]]:
    for suit, courtesy in _suits_to_lead(view):
        yield from ((card, courtesy) for card in of_suit(view.hand, suit))
    board = view.board
    if board.run and len(board.pile) + 1 >= LARGE_PILE and board.trick_number < HAND_SIZE:
        trumps_out = of_suit(view.unseen(), board.trump)
        for card in view.hand:
            is_sure = _is_top(view, card) and (card.suit is board.trump or not trumps_out)
            if is_sure and not board.run_block(card):
                yield card, Courtesy.TAKES_PICK_UP


def _suits_to_lead(view: View) -> Iterator[tuple[Suit, Courtesy]]:
    board, partner, voids = view.board, partner_of(view.seat), view.board.voids()
    trump = board.trump
    may_trump = [
        seat for seat in SEATS if trump not in voids[seat] and of_suit(view.unseen(), trump)
    ]
    called = board.caller == partner and not board.rules.nobody_calls
    draws = called and trump in _partners_leads(view) and {*may_trump} & {*_rivals(view)}
    if trump and draws:
        yield trump, Courtesy.RETURNS_TRUMPS
    if (first := suit_to_return(view)) and not (draws and first is trump):
        yield first, Courtesy.RETURNS_SUIT
    theirs = {suit for seat in _rivals(view) if seat in may_trump for suit in voids[seat]}
    yield from ((suit, Courtesy.LEADS_INTO_RUFF) for suit in theirs)
    if partner in may_trump:
        yield from ((suit, Courtesy.GIVES_RUFF) for suit in voids[partner] - theirs)
    for seat, card in signals_seen(view):
        yield card.suit, Courtesy.ANSWERS if seat == partner else Courtesy.ANSWERS_OPPONENT


def _on_following(view: View) -> Iterator[tuple[Card, Courtesy]]:
    board, best = view.board, winning(view.board.trick)
    is_partners = board.run is not None and board.run.seat == best.seat == partner_of(view.seat)
    if is_partners and not board.run_block(best.card):
        for card in view.hand:
            if board.power(card) > best.power:
                yield card, Courtesy.SPOILS_PICK_UP
    if of_suit(view.hand, board.led):
        return
    for card in view.hand:
        if would_ask(view, card):
            held = sorted(of_suit(view.hand, card.suit), key=board.height)
            if not _is_top(view, held[-1]):
                yield card, Courtesy.MISLEADS
            elif card not in (held[0], held[-1]):
                yield card, Courtesy.ASKS


def _partners_leads(view: View) -> list[Suit]:
    leads = [trick.plays[0] for trick in view.board.tricks]
    return [lead.card.suit for lead in leads if lead.seat == partner_of(view.seat)]


def _rivals(view: View) -> list[int]:
    return [seat for seat in SEATS if team_of(seat) != team_of(view.seat)]


def _is_top(view: View, card: Card) -> bool:
    is_low = not view.board.trick and view.board.power(card) == LOW_ACE
    height = view.board.height
    return not is_low and all(
        height(each) < height(card) for each in of_suit(view.unseen(), card.suit)
    )
