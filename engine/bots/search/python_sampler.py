"""The sampler in plain Python, for an install without the kernel.

It is about a thousand times slower, plays its rollouts as `casual` does, and weighs no layouts.
"""

from collections.abc import Sequence
from random import Random

from engine.actions import Action, Blind, Hide, Redeal, Reveal
from engine.board import Board, Phase
from engine.bots.baselines import tips_action
from engine.bots.levels import casual_action
from engine.bots.worth import Worth
from engine.cards import FIRST_BATCH, HAND_SIZE, SEATS, Card, shuffled_hands, team_of
from engine.kernel.interface import CTally
from engine.outcome import court_at_stake, court_made, winner_so_far
from engine.view import View

_ATTEMPTS = 20
_FACE_DOWN = len(SEATS)

Layout = list[list[Card]]
"""The four hands, and then a list that holds the face-down card, if there is one."""


def sample(
    view: View, worth: Worth, plays_tips: bool, actions: Sequence[Action], layouts: int, seed: int
) -> CTally:
    rng, sums, team = Random(seed), CTally(), team_of(view.seat)
    for _ in range(layouts):
        layout = draw(view, rng)
        sums.weight += 1
        rows: list[tuple[int, int, int]] = []
        for index, action in enumerate(actions):
            end = roll_out(view.board, layout, action, rng, plays_tips=plays_tips)
            made, conceded = (court_made(end, each) is not None for each in (team, 1 - team))
            row = (worth.of_ending(end, team), winner_so_far(end) == team, made - conceded)
            sums.worth[index] += row[0]
            sums.won[index] += row[1]
            sums.court_for[index] += made
            sums.court_against[index] += conceded
            spreads = (sums.worth_spread, sums.won_spread, sums.court_spread)
            for pair, other in enumerate(rows, index * (index - 1) // 2):
                for spread, ours, theirs in zip(spreads, row, other, strict=True):
                    spread[pair] += (ours - theirs) ** 2
            rows.append(row)
    return sums


def draw(view: View, rng: Random) -> Layout:
    """A layout that respects the shown voids, unless a revoke has left none that does."""
    board = view.board
    known: Layout = [[] for _ in range(_FACE_DOWN + 1)]
    known[view.seat] += view.hand
    known[_FACE_DOWN] += filter(None, [view.hidden])
    unseen = list(view.unseen())
    if board.trump_card in unseen and board.trump_card:
        unseen.remove(board.trump_card)
        known[board.caller].append(board.trump_card)
    calling = board.phase is Phase.CALLING
    sizes = [*(HAND_SIZE if calling else board.cards_held(seat) for seat in SEATS), board.face_down]
    voids = [*board.voids(), set()]
    for attempt in range(_ATTEMPTS + 1):
        layout = [list(cards) for cards in known]
        rng.shuffle(unseen)
        # The suits that fewest seats can hold are placed first.
        for card in sorted(unseen, key=lambda card: -sum(card.suit in out for out in voids)):
            room = [
                size - len(cards) if card.suit not in out or attempt == _ATTEMPTS else 0
                for size, cards, out in zip(sizes, layout, voids, strict=True)
            ]
            if not any(room):
                break
            rng.choices(layout, room)[0].append(card)
        else:
            break
    return layout


def roll_out(
    board: Board,
    layout: Layout,
    action: Action,
    rng: Random,
    *,
    plays_tips: bool = False,
    plays_out: bool = False,
) -> Board:
    layout, plays_out = [list(cards) for cards in layout], plays_out or plays_tips
    player = tips_action if plays_tips else casual_action
    if isinstance(action, Redeal):
        layout = [*map(list, shuffled_hands(rng)), []]
        action = tips_action(View(board, board.turn, tuple(layout[board.turn][:FIRST_BATCH])), rng)
    while True:
        hand, face_down = layout[board.turn], layout[_FACE_DOWN]
        match action:
            case Card():
                hand.remove(action)
            case Hide(Card() as card):
                hand.remove(card)
                face_down.append(card)
                action = Hide()
            case Reveal():
                layout[board.caller].append(shown := face_down.pop())
                action = Reveal(shown)
            case Blind():
                action = Blind(hand[-1])
        board = board.after(action)
        winner = winner_so_far(board)
        settled = winner is not None and not plays_out and not court_at_stake(board, winner)
        if settled or len(board.tricks) == HAND_SIZE:
            return board
        hidden = face_down[0] if face_down and board.turn == board.caller else None
        action = player(View(board, board.turn, tuple(layout[board.turn]), hidden), rng)
