"""Why one way of settling trump does better than another: calls, redeals, hides and reveals."""

from collections.abc import Iterator

from engine.actions import Action, Blind, Call, Hide, NoTrump, Redeal, Reveal
from engine.cards import HAND_SIZE, JACK, Card, Suit, of_suit
from engine.coach.comparison import Cause, Comparison
from engine.coach.future import Fact
from engine.coach.why import Reason, Why
from engine.tricks import winning
from engine.view import View

_WITH_FIGURES = (
    *(Why.POOR_THIRTEEN, Why.KEEPS_THE_THIRTEEN),
    *(Why.CALLS_NO_TRUMPS, Why.NEEDS_TRUMPS),
)


def reason_to_call(
    view: View, action: Action, other: Action, won: tuple[float, float] | None
) -> Reason | None:
    """`won` is the chance of the deal after each, if that is what the action gains."""
    suit, others = _suit_of(action), _suit_of(other)
    held, rival = of_suit(view.hand, suit), of_suit(view.hand, others)
    why = Why.DID_BEST
    match action, other:
        case (Redeal(), _) | (_, Redeal()) if len(view.hand) == HAND_SIZE:
            why = Why.POOR_THIRTEEN if action == Redeal() else Why.KEEPS_THE_THIRTEEN
        case NoTrump(), _:
            why = Why.CALLS_NO_TRUMPS
        case Call(), NoTrump():
            why = Why.NEEDS_TRUMPS
        case Redeal(), _:
            has_high_card = any(card.rank >= JACK for card in view.hand)
            why = Why.DID_BEST if has_high_card and len(rival) > 2 else Why.POOR_FIVE
        case Blind(), _:
            why = Why.CALLS_BLIND
        case _, Redeal() | Blind():
            why = Why.KEEPS_THE_FIVE
        case Hide(Card() as card), Hide(Card() as instead) if suit is others:
            why = Why.HIDES_LOW if card.rank < instead.rank else Why.HIDES_HIGH
        case _ if len(held) > len(rival):
            why = Why.LONGEST_SUIT
        case _ if (
            held and rival and max(card.rank for card in held) >= max(card.rank for card in rival)
        ):
            why = Why.HIGHEST_CARD
        case _ if held and rival:
            why = Why.WINS_WITHOUT_TRUMPS
    if why is Why.DID_BEST or (why in _WITH_FIGURES and not won):
        return None
    return Reason(why, suit=suit, count=len(held), other=other, chances=won or (0, 0))


def causes_to_reveal(two: Comparison, action: Action) -> Iterator[Cause]:
    """One of the two actions is the reveal."""
    board, ours = two.board, two.chances(Fact.WINS_NOW, *two.us)
    pile = two.chances(Fact.NEXT_PICK_UP, *two.us)
    pile_gain = (pile[0] - pile[1]) * (two.stake + 2) * board.rules.has_pile
    if isinstance(action, Reveal):
        yield two.cause(pile_gain, Why.REVEALS_FOR_PILE, chances=pile)
        if board.trick:
            seat, weight = winning(board.trick).seat, 0.3 if board.rules.has_pile else 1
            yield two.cause(
                weight * (ours[0] - ours[1]), Why.CHANCE_TO_TRUMP, seat=seat, chances=ours
            )
        else:
            yield two.cause(-two.gain(Fact.RUFFS, *two.them), Why.REVEALS_TO_DRAW)
        return
    yield two.cause(pile_gain, Why.KEEPS_RUNG_HIDDEN, chances=pile)
    if board.trick and winning(board.trick).seat == two.partner and ours[0] > 0.6:
        yield two.cause(0.3, Why.PARTNER_IS_WINNING, seat=two.partner)
    yield two.cause(0.2 * two.instead.of(Fact.WINS_NOW, two.me), Why.KEEPS_OWN_TRUMP)


def _suit_of(action: Action) -> Suit | None:
    match action:
        case Call(suit):
            return suit
        case Hide(Card() as card):
            return card.suit
    return None
