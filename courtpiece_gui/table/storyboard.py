"""Turns an update into beats: the frames that show how the table got there."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from courtpiece_gui.session.updates import Update
from courtpiece_gui.sound.cues import Cue
from courtpiece_gui.table import timing
from courtpiece_gui.table.frames import Banner, Frame, Pack
from courtpiece_gui.table.timing import Motion
from engine.actions import Blind, Call, Hide, Redeal, Reveal
from engine.board import Board, Phase, added
from engine.cards import FIRST_BATCH, HAND_SIZE, LATER_BATCH, SEATS, Card, team_of
from engine.snapshot import Event, Snapshot
from engine.words import captions, names, results


class Beat(NamedTuple):
    frame: Frame
    motion: Motion
    cue: Cue | None = None


def storyboard(update: Update) -> list[Beat]:
    """The last beat is always the snapshot itself, so that any of the others can be skipped."""
    snapshot = update.snapshot
    # The result is kept back until the cards that led to it have been seen.
    unscored = replace(snapshot, result=None, end=None, open_hands=())
    match update.event:
        case Event.DEALT:
            beats = [*_shuffle(unscored), *_first_deal(unscored)]
        case Event.ACTED:
            beats = [*_action(unscored), *_ending(snapshot, unscored)]
        case Event.RELEASED:
            beats = [*_sweep(unscored), *_ending(snapshot, unscored)]
        case Event.RESUMED | Event.OPENED | Event.REFRESHED:
            return [Beat(resting_frame(snapshot), timing.STILL)]
        case Event.REWOUND:
            beats = [Beat(replace(resting_frame(snapshot), live=False), timing.REWIND)]
    return [*beats, Beat(resting_frame(snapshot), timing.STILL)]


def resting_frame(snapshot: Snapshot) -> Frame:
    action = snapshot.view.board.last_action
    if snapshot.trick_waits:
        return Frame(_before_sweep(snapshot), live=True)
    if isinstance(action, Redeal):
        return Frame(snapshot, live=True, on_show=action.shown, caption=captions.redeal(snapshot))
    return Frame(snapshot, live=True)


def _shuffle(snapshot: Snapshot) -> Iterator[Beat]:
    shuffling = Frame(snapshot, dealt=(0, 0, 0, 0), caption=captions.shuffle(snapshot))
    yield Beat(replace(shuffling, pack=Pack.GATHERED), timing.GATHER)
    yield Beat(replace(shuffling, pack=Pack.SPLIT), timing.SPLIT)
    yield Beat(replace(shuffling, pack=Pack.RIFFLED), timing.RIFFLE, Cue.SHUFFLE)
    cutting = replace(shuffling, caption=captions.cut(snapshot))
    yield Beat(replace(cutting, pack=Pack.CUT), timing.CUT)
    yield Beat(replace(cutting, pack=Pack.RESTACKED), timing.RESTACK, Cue.CARD)
    yield Beat(cutting, timing.TO_DEALER)


def _first_deal(snapshot: Snapshot) -> Iterator[Beat]:
    yield from _round(snapshot, 0, FIRST_BATCH)
    if snapshot.view.board.phase is Phase.CALLING:
        yield Beat(Frame(snapshot), timing.SORT)
    else:
        yield from _second_deal(snapshot)


def _second_deal(snapshot: Snapshot) -> Iterator[Beat]:
    for held in range(FIRST_BATCH, HAND_SIZE, LATER_BATCH):
        yield from _round(snapshot, held, held + LATER_BATCH)
    yield Beat(Frame(snapshot), timing.SORT)


def _round(snapshot: Snapshot, before: int, after: int) -> Iterator[Beat]:
    dealt = [before] * len(SEATS)
    for turn in SEATS:
        dealt[(snapshot.view.board.caller + turn) % len(SEATS)] = after
        frame = Frame(snapshot, dealt=tuple(dealt), caption=captions.deal(snapshot))
        yield Beat(frame, timing.BATCH, Cue.DEAL)


def _action(snapshot: Snapshot) -> Iterator[Beat]:
    board = snapshot.view.board
    five_each = Frame(snapshot, dealt=(FIRST_BATCH,) * len(SEATS))
    match board.last_action:
        case Card() as card:
            yield from _card(snapshot, card)
        case Call(suit):
            banner = Banner(names.suit_title(suit), suit)
            called = replace(five_each, banner=banner, caption=captions.call(snapshot, suit))
            yield Beat(called, timing.ANNOUNCE)
            yield from _second_deal(snapshot)
        case Hide():
            yield Beat(replace(five_each, caption=captions.hide(snapshot)), timing.ANNOUNCE)
            yield from _second_deal(snapshot)
        case Blind(Card() as card):
            yield from _second_deal(_with_board(snapshot, replace(board, trump=None)))
            yield from _show_card(snapshot, card, captions.blind(snapshot, card.suit))
        case Reveal(Card() as card):
            yield from _show_card(snapshot, card, captions.reveal(snapshot, card.suit))
        case Redeal():
            yield Beat(replace(resting_frame(snapshot), live=False), timing.ANNOUNCE)


def _show_card(snapshot: Snapshot, card: Card, caption: str) -> Iterator[Beat]:
    frame = Frame(snapshot, on_show=(card,), glowing=card, caption=caption)
    yield Beat(frame, timing.PLAY, Cue.CARD)
    yield Beat(frame, timing.EXPLAIN)
    yield Beat(Frame(snapshot), timing.PLAY)


def _card(snapshot: Snapshot, card: Card) -> Iterator[Beat]:
    board = snapshot.view.board
    on_table = snapshot if board.trick else _before_sweep(snapshot)
    yield Beat(Frame(on_table), timing.PLAY, Cue.CARD)
    if caption := captions.notable_card(on_table):
        yield Beat(Frame(on_table, glowing=card, caption=caption), timing.EXPLAIN)
    if not board.trick and not snapshot.trick_waits:
        yield from _sweep(snapshot)


def _sweep(snapshot: Snapshot) -> Iterator[Beat]:
    trick = snapshot.view.board.tricks[-1]
    caption = captions.trick_won(snapshot, trick)
    won = Frame(_before_sweep(snapshot), glowing=trick.winner.card, caption=caption)
    yield Beat(won, timing.EXPLAIN if trick.block else timing.WINNER)
    if trick.taken > 1:
        caption = captions.pick_up(snapshot, trick)
        yield Beat(Frame(_before_pick_up(snapshot), caption=caption), timing.SWEEP, Cue.SWEEP)
        yield Beat(Frame(snapshot, caption=caption), timing.PICK_UP, Cue.PICK_UP)
    else:
        yield Beat(Frame(snapshot, caption=caption), timing.SWEEP, Cue.SWEEP)


def _ending(snapshot: Snapshot, unscored: Snapshot) -> Iterator[Beat]:
    result = snapshot.result
    if result is None or result.winner is None:
        return
    if result.revoke:
        yield Beat(Frame(unscored, caption=captions.revoke_found(snapshot)), timing.EXPLAIN)
    ours = team_of(snapshot.view.seat)
    scored = replace(snapshot, open_hands=())
    if result.court:
        banner = Banner(results.court_cry(snapshot, result), celebrate=result.winner == ours)
        cue = Cue.COURT if banner.celebrate else Cue.THEIR_COURT
        yield Beat(Frame(scored, banner=banner), timing.CELEBRATE, cue)
    if snapshot.end and snapshot.end.winner == ours:
        banner = Banner(results.match_title(snapshot, snapshot.end), celebrate=True)
        yield Beat(Frame(scored, banner=banner), timing.CELEBRATE, Cue.COURT)
    yield Beat(Frame(snapshot), timing.OPEN_HANDS)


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
