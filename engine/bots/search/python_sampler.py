"""The sampler in plain Python, for an install without the kernel.

It is about a thousand times slower, plays its rollouts as `casual` does, and weighs no layouts.
"""

from collections.abc import Sequence
from random import Random

from engine.actions import Action, Blind, Hide, PlayOn, Redeal, Reveal
from engine.board import Board
from engine.bots.baselines import tips_action
from engine.bots.levels import casual_action
from engine.bots.worth import Worth
from engine.cards import HAND_SIZE, SEATS, Card, Suit, shuffled_hands, team_of
from engine.kernel.interface import CTally
from engine.outcome import SWEEPS, court_at_stake, court_made, winner_so_far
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
        worths: list[int] = []
        for index, action in enumerate(actions):
            end = roll_out(view.board, layout, action, rng, plays_tips=plays_tips)
            made, conceded = (court_made(end, each) for each in (team, 1 - team))
            value = worth.of_ending(end, team)
            sums.worth[index] += value
            sums.won[index] += winner_so_far(end) == team
            sums.court_for[index] += made is not None
            sums.court_against[index] += conceded is not None
            sums.sweep_for[index] += made in SWEEPS
            sums.sweep_against[index] += conceded in SWEEPS
            for pair, other in enumerate(worths, index * (index - 1) // 2):
                sums.spread[pair] += (value - other) ** 2
            worths.append(value)
    return sums


def draw(view: View, rng: Random) -> Layout:
    """A layout that respects the shown voids, unless a revoke has left none that does."""
    board, to_come = view.board, HAND_SIZE - view.board.cards_dealt
    known: Layout = [[] for _ in range(_FACE_DOWN + 2)]  # The last is the undealt pack.
    known[view.seat] += view.hand
    known[_FACE_DOWN] += filter(None, [view.hidden])
    unseen = list(view.unseen())
    if board.trump_card in unseen and board.trump_card:
        unseen.remove(board.trump_card)
        known[board.caller].append(board.trump_card)
    sizes = [*map(board.cards_held, SEATS), board.face_down, len(SEATS) * to_come]
    voids = [*_voids(board), set(), set()]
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
    pack = layout.pop()
    rng.shuffle(pack)
    for seat in SEATS:
        layout[seat] += pack[seat :: len(SEATS)]
    return layout


def _voids(board: Board) -> list[set[Suit]]:
    """Whoever has the rung revealed lacks the suit led, and trumps too if they then play none."""
    voids, actions = board.voids(), board.actions
    asked = [at for at, action in enumerate(actions[:-1]) if isinstance(action, Reveal)]
    if asked and board.trump:
        plays, before = board.plays(), sum(isinstance(it, Card) for it in actions[: asked[0]])
        answer, place = plays[before], before % len(SEATS)
        if place:
            voids[answer.seat].add(plays[before - place].card.suit)
        if board.rules.must_trump and answer.card.suit is not board.trump:
            voids[answer.seat].add(board.trump)
    return voids


def roll_out(
    board: Board,
    layout: Layout,
    action: Action,
    rng: Random,
    *,
    plays_tips: bool = False,
    to_the_last_trick: bool = False,
) -> Board:
    layout = [list(cards) for cards in layout]
    player = tips_action if plays_tips else casual_action
    while True:
        if isinstance(action, Redeal):
            layout = [*map(list, shuffled_hands(rng)), []]
            board = Board.start(board.rules, board.dealer)
            action = tips_action(_view_of(board, layout), rng)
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
        is_decided = winner is not None and not court_at_stake(board, winner)
        # Those who play by `tips` count every trick, as far as the rules let them.
        stops = is_decided and (not plays_tips or board.played_on is not None)
        if (stops and not to_the_last_trick) or len(board.tricks) == HAND_SIZE:
            return board
        is_free = to_the_last_trick or board.rules.failed_sweep == "keeps-court"
        action = (
            PlayOn() if board.awaits_choice and is_free else player(_view_of(board, layout), rng)
        )


def _view_of(board: Board, layout: Layout) -> View:
    """The cards that are still to be dealt lie at the end of each hand."""
    seat, face_down = board.turn, layout[_FACE_DOWN]
    hidden = face_down[0] if face_down and seat == board.caller else None
    return View(board, seat, tuple(layout[seat][: board.cards_held(seat)]), hidden, is_lone=True)
