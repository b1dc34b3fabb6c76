"""The actions that differ, and the order in which a good partner would think of them."""

from collections.abc import Callable

from engine.actions import Action
from engine.cards import ACE, SEATS, TEN, Card, partner_of
from engine.tricks import winning
from engine.view import View


def equals_of(view: View) -> list[tuple[Action, ...]]:
    """The legal actions in groups. Cards with no live card between them do just the same."""
    rules, height = view.board.rules, view.board.height
    between = {*view.unseen(), view.hidden, *(play.card for play in view.board.trick)}
    special = {TEN if rules.plays_for_tens else None, ACE if rules.ace_rule != "none" else None}
    runs: list[list[Card]] = []
    for card in sorted(view.legal_cards(), key=lambda card: (card.suit, height(card))):
        last = runs[-1][-1] if runs else None
        if (
            last is not None
            and last.suit is card.suit
            and not special & {last.rank, card.rank}
            and not any(
                each and each.suit is card.suit and height(last) < height(each) < height(card)
                for each in between
            )
        ):
            runs[-1].append(card)
        else:
            runs.append([card])
    others = [(action,) for action in view.legal() if not isinstance(action, Card)]
    return [*map(tuple, runs), *others]


def candidates(
    view: View, natural: Action, favour: Callable[[Action], float] = lambda _: 0
) -> list[Action]:
    """One action from each group: the `natural` one first, and then from cheap to dear."""
    others = [max(group, key=favour) for group in equals_of(view) if natural not in group]
    return [natural, *sorted(others, key=lambda action: _cost(view, action))]


def looks_wasteful(view: View, dear: Action, cheap: Action) -> bool:
    """Whether `dear` trumps partner's winner, or does no more for the trick than a lower card."""
    board = view.board
    if not (board.trick and isinstance(dear, Card) and isinstance(cheap, Card)):
        return False
    best = winning(board.trick)
    dear_wins, cheap_wins = (board.power(card) > best.power for card in (dear, cheap))
    is_last = len(board.trick) == len(SEATS) - 1
    if dear.suit is cheap.suit:
        return board.height(dear) > board.height(cheap) and (
            not dear_wins or (cheap_wins and is_last)
        )
    return dear.suit is board.trump and best.seat == partner_of(view.seat)


def _cost(view: View, action: Action) -> tuple[bool, int]:
    return (
        (action.suit is view.trump, view.board.height(action))
        if isinstance(action, Card)
        else (True, ACE + 1)
    )
