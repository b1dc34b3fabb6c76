"""Turns a snapshot and its event into beats: the scenes that show how the table got there."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.board import Board, Phase, added
from engine.cards import FIRST_BATCH, HAND_SIZE, LATER_BATCH, SEATS, Card, team_of, turned_to_an_ace
from engine.language.speech import tr
from engine.presentation import chase
from engine.presentation.scene import Banner, Pack, Scene
from engine.presentation.words import captions, names, results
from engine.snapshot import Event, Snapshot
from engine.tricks import Play


class Kind(Enum):
    """What happens in a beat. `timing` gives each its length and its sound."""

    GATHER = auto()
    TURN_UP = auto()
    SPLIT = auto()
    RIFFLE = auto()
    CUT = auto()
    RESTACK = auto()
    TO_DEALER = auto()
    BATCH = auto()
    SORT = auto()
    ANNOUNCE = auto()
    PLAY = auto()
    PUT_BACK = auto()
    WINNER = auto()
    EXPLAIN = auto()
    SWEEP = auto()
    PICK_UP = auto()
    OUR_TRIUMPH = auto()
    THEIR_COURT = auto()
    OPEN_HANDS = auto()
    REWIND = auto()
    REST = auto()


class Beat(NamedTuple):
    scene: Scene
    kind: Kind


def beats_of(snapshot: Snapshot, event: Event) -> list[Beat]:
    """The last beat is always the snapshot itself, so that any of the others can be skipped."""
    # The result is kept back until the cards that led to it have been seen.
    unscored = replace(snapshot, result=None, end=None, open_hands=())
    match event:
        case Event.DEALT:
            beats = [*_first_ace(unscored), *_shuffle(unscored), *_dealing(unscored, 0)]
        case Event.ACTED:
            beats = [*_action(unscored), *_ending(snapshot, unscored)]
        case Event.RELEASED if not snapshot.trick_waits:  # A second revoke may hold it.
            beats = [*_sweep(unscored), *_ending(snapshot, unscored)]
        case Event.CONCEDED:
            beats = [*_ending(snapshot, unscored)]
        case Event.RELEASED | Event.RESUMED | Event.OPENED | Event.REFRESHED:
            beats = []
        case Event.REWOUND:
            beats = [Beat(replace(resting_scene(snapshot), live=False), Kind.REWIND)]
    return [*beats, Beat(resting_scene(snapshot), Kind.REST)]


def resting_scene(snapshot: Snapshot) -> Scene:
    action = snapshot.view.board.last_action
    if snapshot.trick_waits:
        return Scene(_before_sweep(snapshot), live=True)
    if isinstance(action, Redeal):
        return Scene(snapshot, live=True, on_show=action.shown, caption=captions.redeal(snapshot))
    return Scene(snapshot, live=True)


def held_still(snapshot: Snapshot) -> Snapshot:
    """The card just played stays on the table, a trick's fourth too, with nobody to play."""
    shown = snapshot if snapshot.view.board.trick else _before_sweep(snapshot)
    shown = replace(shown, result=None, end=None, open_hands=())
    return _with_board(shown, shown.view.board.ended())


def _first_ace(snapshot: Snapshot) -> Iterator[Beat]:
    if snapshot.ace_seed is None:
        return
    cards = turned_to_an_ace(Random(snapshot.ace_seed))
    first_seat = snapshot.view.board.caller - len(cards) + 1
    turned = tuple(
        Play((first_seat + at) % len(SEATS), card, 0, False) for at, card in enumerate(cards)
    )
    caption = captions.seeking_the_ace(snapshot)
    scene = Scene(
        snapshot, pack=Pack.GATHERED, dealt=(0, 0, 0, 0), caption=caption, is_drawing=True
    )
    yield Beat(scene, Kind.GATHER)
    for count in range(1, len(cards) + 1):
        yield Beat(replace(scene, turned_up=turned[:count]), Kind.TURN_UP)
    found = replace(scene, turned_up=turned, glowing=cards[-1], is_drawing=False)
    yield Beat(replace(found, caption=captions.first_ace(snapshot)), Kind.EXPLAIN)


def _shuffle(snapshot: Snapshot) -> Iterator[Beat]:
    shuffling = Scene(snapshot, dealt=(0, 0, 0, 0), caption=captions.shuffle(snapshot))
    yield Beat(replace(shuffling, pack=Pack.GATHERED), Kind.GATHER)
    yield Beat(replace(shuffling, pack=Pack.SPLIT), Kind.SPLIT)
    yield Beat(replace(shuffling, pack=Pack.RIFFLED), Kind.RIFFLE)
    cutting = replace(shuffling, caption=captions.cut(snapshot))
    yield Beat(replace(cutting, pack=Pack.CUT), Kind.CUT)
    yield Beat(replace(cutting, pack=Pack.RESTACKED), Kind.RESTACK)
    yield Beat(cutting, Kind.TO_DEALER)


def _dealing(snapshot: Snapshot, held: int) -> Iterator[Beat]:
    """From that many cards each to as many as the snapshot has."""
    while held < snapshot.view.board.cards_dealt:
        before, held = held, held + (LATER_BATCH if held else FIRST_BATCH)
        yield from _round(snapshot, before, held)
    yield Beat(Scene(snapshot), Kind.SORT)


def _round(snapshot: Snapshot, before: int, after: int) -> Iterator[Beat]:
    dealt = [before] * len(SEATS)
    for turn in SEATS:
        dealt[(snapshot.view.board.caller + turn) % len(SEATS)] = after
        scene = Scene(snapshot, dealt=tuple(dealt), caption=captions.deal(snapshot))
        yield Beat(scene, Kind.BATCH)


def _action(snapshot: Snapshot) -> Iterator[Beat]:
    board = snapshot.view.board
    seen = board.rules.call_from
    at_call = Scene(snapshot, dealt=(seen,) * len(SEATS) if seen < HAND_SIZE else None)
    match board.last_action:
        case Card() as card if not board.trick and board.tricks_from_five == len(board.tricks):
            for scene, kind in _card(snapshot, card):
                yield Beat(replace(scene, dealt=(FIRST_BATCH,) * len(SEATS)), kind)
            yield from _dealing(snapshot, FIRST_BATCH)
        case Card() as card:
            yield from _card(snapshot, card)
        case Call(suit):
            banner = Banner(names.suit_title(suit), suit)
            called = replace(at_call, banner=banner, caption=captions.call(snapshot, suit))
            yield Beat(called, Kind.ANNOUNCE)
            yield from _dealing(snapshot, seen)
        case NoTrump(order):
            banner = Banner(names.order_title(order), no_trumps=True)
            called = replace(at_call, banner=banner, caption=captions.no_trumps(snapshot, order))
            yield Beat(called, Kind.ANNOUNCE)
            yield from _dealing(snapshot, seen)
        case Stop():
            yield Beat(Scene(snapshot, caption=captions.at_seven(snapshot)), Kind.ANNOUNCE)
        case PlayOn():
            banner = Banner(tr("Playing on!"))
            yield Beat(
                Scene(snapshot, banner=banner, caption=captions.at_seven(snapshot)), Kind.ANNOUNCE
            )
        case Hide():
            yield Beat(replace(at_call, caption=captions.hide(snapshot)), Kind.ANNOUNCE)
            yield from _dealing(snapshot, seen)
        case Blind(Card() as card):
            yield from _dealing(_with_board(snapshot, replace(board, trump=None)), seen)
            yield from _show_card(snapshot, card, captions.blind(snapshot, card.suit))
        case Reveal(Card() as card):
            yield from _show_card(snapshot, card, captions.reveal(snapshot, card.suit))
        case Redeal():
            yield Beat(replace(resting_scene(snapshot), live=False), Kind.ANNOUNCE)


def _show_card(snapshot: Snapshot, card: Card, caption: str) -> Iterator[Beat]:
    scene = Scene(snapshot, on_show=(card,), glowing=card, caption=caption)
    yield Beat(scene, Kind.PLAY)
    yield Beat(scene, Kind.EXPLAIN)
    yield Beat(Scene(snapshot), Kind.PUT_BACK)


def _card(snapshot: Snapshot, card: Card) -> Iterator[Beat]:
    board = snapshot.view.board
    on_table = snapshot if board.trick else _before_sweep(snapshot)
    yield Beat(Scene(on_table), Kind.PLAY)
    if caption := captions.notable_card(on_table):
        yield Beat(Scene(on_table, glowing=card, caption=caption), Kind.EXPLAIN)
    if not board.trick and not snapshot.trick_waits:
        yield from _sweep(snapshot)


def _sweep(snapshot: Snapshot) -> Iterator[Beat]:
    trick = snapshot.view.board.tricks[-1]
    caption = captions.trick_won(snapshot, trick)
    won = Scene(_before_sweep(snapshot), glowing=trick.winner.card, caption=caption)
    yield Beat(won, Kind.EXPLAIN if trick.block else Kind.WINNER)
    if trick.taken > 1:
        caption = captions.pick_up(snapshot, trick)
        yield Beat(Scene(_before_pick_up(snapshot), caption=caption), Kind.SWEEP)
        yield Beat(Scene(snapshot, caption=caption), Kind.PICK_UP)
    else:
        yield Beat(Scene(snapshot, caption=caption), Kind.SWEEP)
    yield from _chase(snapshot)


def _chase(snapshot: Snapshot) -> Iterator[Beat]:
    """Announce a chase that the last trick began, or ended without a court."""
    board = snapshot.view.board
    before, now = chase.chase_of(_before_sweep(snapshot).view.board), chase.chase_of(board)
    if now and not before and board.phase is not Phase.OVER:
        yield Beat(Scene(snapshot, banner=Banner(chase.cry(snapshot, now))), Kind.ANNOUNCE)
    elif before and (board.collected if before.has_court else board.taken)[1 - before.team]:
        yield Beat(Scene(snapshot, caption=chase.ending(snapshot, before)), Kind.EXPLAIN)


def _ending(snapshot: Snapshot, unscored: Snapshot) -> Iterator[Beat]:
    result = snapshot.result
    if result is None or result.winner is None:
        return
    if result.revoke:
        yield Beat(Scene(unscored, caption=captions.revoke_found(snapshot)), Kind.EXPLAIN)
    ours = team_of(snapshot.view.seat)
    scored = replace(snapshot, open_hands=())
    if result.court:
        cry, story = results.court_cry(snapshot, result), results.court_story(snapshot, result)
        banner = Banner(cry, celebrate=result.winner == ours, story=story)
        kind = Kind.OUR_TRIUMPH if banner.celebrate else Kind.THEIR_COURT
        yield Beat(Scene(scored, banner=banner), kind)
    if snapshot.end and snapshot.end.winner == ours:
        story = results.match_reason(snapshot, snapshot.end)
        banner = Banner(results.match_title(snapshot, snapshot.end), celebrate=True, story=story)
        yield Beat(Scene(scored, banner=banner), Kind.OUR_TRIUMPH)
    yield Beat(Scene(snapshot), Kind.OPEN_HANDS)


def _before_pick_up(snapshot: Snapshot) -> Snapshot:
    """The last trick has reached the pile, and nobody has collected it yet."""
    board = snapshot.view.board
    trick = board.tricks[-1]
    team = team_of(trick.winner.seat)
    tens = sum(len(each.tens) for each in board.tricks[len(board.tricks) - trick.taken :])
    collected = added(board.collected, team, -trick.taken)
    return _with_board(
        snapshot, replace(board, collected=collected, tens=added(board.tens, team, -tens))
    )


def _before_sweep(snapshot: Snapshot) -> Snapshot:
    """The last trick still lies on the table."""
    board = _before_pick_up(snapshot).view.board
    return _with_board(
        snapshot, replace(board, trick=board.tricks[-1].plays, tricks=board.tricks[:-1])
    )


def _with_board(snapshot: Snapshot, board: Board) -> Snapshot:
    return replace(snapshot, view=replace(snapshot.view, board=board))
