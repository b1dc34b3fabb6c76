"""One layout, played to the end after the advised action and after its rival."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate
from random import Random

from msgspec import Struct

from engine.actions import Action, Blind, Hide, Reveal
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.python_sampler import Layout
from engine.bots.search.stories import Story
from engine.bots.worth import Worth
from engine.cards import BLIND_CARD, SEATS, Card, Hand, team_of
from engine.deal import Deal
from engine.errors import IllegalError
from engine.view import View


class Example(Struct, frozen=True):
    start: Deal
    """The position, with all four hands."""
    advised: Deal
    other: Deal
    """Both are over."""

    @property
    def parting(self) -> int:
        """The trick from which the advised line stays ahead. Failing that, the last of both."""
        team, first = team_of(self.start.board.turn), len(self.start.board.tricks)
        leads = [_leads(each.board, team) for each in (self.advised, self.other)]
        last = min(map(len, leads))
        level = [at + 1 for at in range(first, last) if leads[0][at] <= leads[1][at]]
        return min(last, max(level, default=first) + 1)


def example_of(view: View, worth: Worth, *lines: tuple[Action, Story]) -> Example | None:
    """None unless the rules allow both lines, and the first ends better. A revoke may bar that."""
    layout = lines[0][1].in_full()[0]
    try:
        start = position_in(view, layout)
        advised, other = (_ended(start, [first, *story.in_full()[1]]) for first, story in lines)
    except IllegalError:
        return None
    if not (advised.outcome and other.outcome) or advised.revokes or other.revokes:
        return None
    is_better = _worth_of(advised, worth, view.seat) > _worth_of(other, worth, view.seat)
    return Example(start, advised, other) if is_better else None


def with_true_cards(position: Deal, advised: Action, other: Action, budget: Budget) -> Example:
    """Four `expert`s play on, each from its own seat. Either line may end the better."""

    def played_out(action: Action) -> Deal:
        deal, rng = position.apply(action), Random(0)
        while not deal.outcome:
            deal = deal.apply(choose("expert", deal.view(deal.board.turn), rng, budget))
        return deal

    return Example(position, played_out(advised), played_out(other))


def _worth_of(deal: Deal, worth: Worth, seat: int) -> int:
    is_redealt = deal.outcome is not None and deal.outcome.winner is None
    return 0 if is_redealt else worth.of_ending(deal.board, team_of(seat))


def _leads(board: Board, team: int) -> list[int]:
    """After each trick, by how many tricks, or tens, the team leads."""
    gains = []
    for at, trick in enumerate(board.tricks, 1):
        taken = board.tricks[at - trick.taken : at]
        tens = sum(len(board.prizes_in(each)) for each in taken)
        size = tens if board.rules.plays_for_tens else len(taken)
        gains.append(size if team_of(trick.winner.seat) == team else -size)
    return list(accumulate(gains))


def _ended(deal: Deal, actions: Iterable[Action]) -> Deal:
    for action in actions:
        if deal.outcome:
            break
        deal = deal.apply(action)
    return deal


def position_in(view: View, layout: Layout) -> Deal:
    """The deal that led to this view. Raises IllegalError if the layout does not fit the play."""
    board = view.board
    hidden = next(iter(layout[-1]), board.trump_card if board.rules.trump == "hidden" else None)
    hands = tuple(_as_dealt(view, seat, layout[seat], hidden) for seat in SEATS)

    def as_chosen(action: Action) -> Action:
        if isinstance(action, Hide):
            return Hide(hidden)
        return type(action)() if isinstance(action, Blind | Reveal) else action

    dealt = Deal(Board.start(board.rules, board.dealer, board.redeals), hands, view.score)
    return reduce(Deal.apply, map(as_chosen, board.actions), dealt)


def _as_dealt(view: View, seat: int, held: list[Card], hidden: Card | None) -> Hand:
    """In an order that fits the play, for the rules that go by the first five or the seventh."""
    board, is_caller = view.board, seat == view.board.caller
    played = [play.card for play in board.plays() if play.seat == seat]
    own = view.hand if seat == view.seat else ()
    laid_down = [hidden] if is_caller and hidden else []
    cards = list(dict.fromkeys([*laid_down, *played, *own, *held]))
    if board.rules.starts_from_five and (count := board.tricks_from_five):
        cards[count:] = sorted(cards[count:], key=_was_lacking(board, played[count - 1], count))
    if is_caller and board.actions and isinstance(board.actions[0], Blind) and board.trump_card:
        cards.remove(board.trump_card)
        cards.insert(BLIND_CARD, board.trump_card)
    return tuple(cards)


def _was_lacking(board: Board, played: Card, number: int) -> Callable[[Card], bool]:
    """Whether a card is of the suit that its seat did not follow, in the last trick from five."""
    led = board.tricks[number - 1].plays[0].card.suit
    return lambda card: card.suit is led is not played.suit
