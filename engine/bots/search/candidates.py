"""The actions that differ, and the order in which a good partner would think of them."""

from engine.actions import Action
from engine.cards import ACE, TEN, Card
from engine.view import View


def equals_of(view: View) -> list[tuple[Action, ...]]:
    """The legal actions in groups. Cards with no live card between them do just the same."""
    rules = view.board.rules
    between = {*view.unseen(), view.hidden, *(play.card for play in view.board.trick)}
    special = {TEN if rules.goal == "tens" else None, ACE if rules.ace_rule != "none" else None}
    runs: list[list[Card]] = []
    for card in sorted(view.legal_cards(), key=lambda card: (card.suit, card.rank)):
        last = runs[-1][-1] if runs else None
        if (
            last is not None
            and last.suit is card.suit
            and not special & {last.rank, card.rank}
            and not any(
                each and each.suit is card.suit and last.rank < each.rank < card.rank
                for each in between
            )
        ):
            runs[-1].append(card)
        else:
            runs.append([card])
    others = [(action,) for action in view.legal() if not isinstance(action, Card)]
    return [*map(tuple, runs), *others]


def candidates(view: View, natural: Action) -> list[Action]:
    """One action from each group: the `natural` one first, and then from cheap to dear."""
    others = [group[0] for group in equals_of(view) if natural not in group]
    return [natural, *sorted(others, key=lambda action: _cost(view, action))]


def _cost(view: View, action: Action) -> tuple[bool, int]:
    return (action.suit is view.trump, action.rank) if isinstance(action, Card) else (True, ACE + 1)
