"""Rollouts told trick by trick, for a coach that has to say what an action leads to."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine import kernel
from engine.actions import Action
from engine.board import ByTeam
from engine.bots.search import python_sampler
from engine.bots.search.sampling import Method, terms_of
from engine.bots.worth import worth_in_match
from engine.cards import HAND_SIZE, SUITS, Card, Suit
from engine.kernel.encoding import CARD_AT, moves_of
from engine.kernel.interface import CStory
from engine.view import View

_PYTHON_LAYOUTS = 12


class Story(NamedTuple):
    weight: float
    tricks: list[tuple[int, Card, Suit, int]]
    """From the one on the table on: its winner, their card, the suit led and the tricks taken."""
    tens: ByTeam


def stories(
    view: View, actions: Sequence[Action], method: Method, rng: Random
) -> list[list[Story]]:
    """For each action, the deal played out in the same layouts. The actions must not be calls."""
    library, first = kernel.library(), len(view.board.tricks)
    if library is None:
        layouts = [python_sampler.draw(view, rng) for _ in range(_PYTHON_LAYOUTS)]
        return [list(_in_python(view, layouts, action, rng)) for action in actions]
    told = (CStory * (method.layouts * len(actions)))()
    terms, moves = terms_of(method, view, worth_in_match(view)), moves_of(actions, view.board.order)
    seed = rng.getrandbits(64)
    library.courtpiece_stories(*terms, moves, len(actions), method.layouts, seed, told)

    def read(story: CStory) -> Story:
        at = bytes(story.tricks)
        tricks = [
            (at[n], CARD_AT[view.board.order][at[n + 1]], SUITS[at[n + 2]], at[n + 3])
            for n in range(4 * first, 4 * HAND_SIZE, 4)
        ]
        return Story(story.weight, tricks, (story.tens[0], story.tens[1]))

    return [list(map(read, told[index :: len(actions)])) for index in range(len(actions))]


def _in_python(
    view: View, layouts: Sequence[python_sampler.Layout], action: Action, rng: Random
) -> Iterator[Story]:
    for layout in layouts:
        end = python_sampler.roll_out(view.board, layout, action, rng, to_the_last_trick=True)
        tricks = [
            (each.winner.seat, each.winner.card, each.plays[0].card.suit, each.taken)
            for each in end.tricks[len(view.board.tricks) :]
        ]
        yield Story(1, tricks, end.tens)
