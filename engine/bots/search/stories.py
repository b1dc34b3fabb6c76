"""Rollouts told in full, for a coach that has to say and show what an action leads to."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from engine import kernel
from engine.actions import Action, NoTrump, Redeal, Reveal
from engine.board import Board, ByTeam, Phase
from engine.bots.search import python_sampler
from engine.bots.search.python_sampler import Layout
from engine.bots.search.sampling import Method, terms_of
from engine.bots.worth import Worth
from engine.cards import BLIND_CARD, HAND_SIZE, SUITS, Card, Suit, team_of
from engine.kernel.encoding import CARD_AT, cards_of, moves_of, play_of
from engine.kernel.interface import NO_CARD, CStory
from engine.outcome import winner_so_far
from engine.view import View

_PYTHON_LAYOUTS = 12


class Story(NamedTuple):
    weight: float
    worth: int
    """Of its ending, to the seat. A redeal's is 0."""
    tricks: list[tuple[int, Card, Suit, int]]
    """From the one on the table on: its winner, their card, the suit led and the tricks taken.

    There are none after a call or a redeal.
    """
    tens: ByTeam
    wins_now: int | None
    """The team that has the deal once the trick on the table is over."""
    in_full: Callable[[], tuple[Layout, list[Action]]]
    """Its layout, and the actions that follow the first. They may go on after the deal's end."""


def stories(
    view: View, actions: Sequence[Action], method: Method, worth: Worth, rng: Random
) -> list[list[Story]]:
    """For each action, the deal played out in the same layouts."""
    library = kernel.library()
    if library is None:
        layouts = [python_sampler.draw(view, rng) for _ in range(_PYTHON_LAYOUTS)]
        return [[_in_python(view, at, action, worth, rng) for at in layouts] for action in actions]
    told = (CStory * (method.layouts * len(actions)))()
    terms, moves = terms_of(library, method, view, worth), moves_of(actions, view.board.order)
    seed = rng.getrandbits(64)
    library.courtpiece_stories(*terms, moves, len(actions), method.layouts, seed, told)
    return [
        [_read(view, action, story) for story in told[index :: len(actions)]]
        for index, action in enumerate(actions)
    ]


def _read(view: View, action: Action, story: CStory) -> Story:
    board, at = view.board, bytes(story.tricks)
    has_tricks = board.phase is Phase.PLAYING and action != Redeal()
    tricks = [
        (at[n], CARD_AT[board.order][at[n + 1]], SUITS[at[n + 2]], at[n + 3])
        for n in range(4 * len(board.tricks), 4 * HAND_SIZE * has_tricks, 4)
    ]
    wins_now = story.winner if story.decided_in == board.trick_number else None
    in_full = partial(_in_full, view, action, story)
    return Story(story.weight, story.worth, tricks, tuple(story.tens), wins_now, in_full)


def _in_full(view: View, action: Action, story: CStory) -> tuple[Layout, list[Action]]:
    order = view.board.order
    layout = [
        cards_of(hand & ~story.undealt, order) + cards_of(hand & story.undealt, order)
        for hand in story.hands
    ]
    if story.seventh != NO_CARD and (seventh := CARD_AT[order][story.seventh]) not in view.hand:
        unseen = [card for card in layout[view.seat] if card not in (*view.hand, seventh)]
        layout[view.seat] = [*view.hand, *unseen]
        layout[view.seat].insert(BLIND_CARD, seventh)
    layout.append([] if story.hidden == NO_CARD else [CARD_AT[order][story.hidden]])
    order = action.order if isinstance(action, NoTrump) else order
    return layout, [play_of(move, order) for move in story.moves[: story.length]]


def _in_python(view: View, layout: Layout, action: Action, worth: Worth, rng: Random) -> Story:
    board = view.board
    if action == Redeal():
        return Story(1, 0, [], board.tens, None, lambda: (layout, []))
    end = python_sampler.roll_out(board, layout, action, rng, to_the_last_trick=True)
    tricks = [
        (each.winner.seat, each.winner.card, each.plays[0].card.suit, each.taken)
        for each in end.tricks[len(board.tricks) :]
    ]
    heard = end.actions[len(board.actions) :]
    later = [Reveal() if isinstance(each, Reveal) else each for each in heard[1:]]
    value = worth.of_ending(end, team_of(view.seat))
    return Story(1, value, tricks, end.tens, _wins_now(board, heard), lambda: (layout, later))


def _wins_now(board: Board, actions: Sequence[Action]) -> int | None:
    after = board
    for action in actions:
        if (after := after.after(action)).trick_number > board.trick_number:
            break
    return winner_so_far(after) if winner_so_far(board) is None else None
