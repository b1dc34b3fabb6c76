"""The way to a scene. New cards fly in `from` a place, and others fly `to` one or to the pile."""

from collections.abc import Iterator

from engine.actions import Blind, Call, Hide, Redeal, Reveal
from engine.board import Phase
from engine.cards import FIRST_BATCH, HAND_SIZE, LATER_BATCH, SEATS, Card
from engine.places import Place
from engine.rooms.display.parts import (
    Json,
    before_sweep,
    in_order,
    on_show,
    pile_of,
    place_index,
    seats_by_place,
)
from engine.snapshot import Event, Snapshot
from engine.words import captions, names, results

# Milliseconds. Together they stay inside the pauses that the server makes.
_PLAY, _WINNER, _SWEEP, _EXPLAIN = 320, 750, 400, 1300
_SHUFFLE, _BATCH, _ANNOUNCE, _CELEBRATE = 900, 170, 1300, 2200


def beats_of(snapshot: Snapshot, event: Event) -> Iterator[Json]:
    match event:
        case Event.DEALT:
            yield from _first_deal(snapshot)
        case Event.ACTED:
            yield from _action(snapshot)
            yield from _ending(snapshot)
        case Event.RELEASED if not snapshot.trick_waits:
            yield from _sweep(snapshot)
            yield from _ending(snapshot)
        case Event.REWOUND:
            yield _beat(_SWEEP)


def _beat(ms: int, changes: Json | None = None, **more: object) -> Json:
    return {"ms": ms, **(changes or {}), **more}


def _first_deal(snapshot: Snapshot) -> Iterator[Json]:
    empty = _dealt(snapshot, [0] * len(SEATS))
    yield _beat(_SHUFFLE, empty, shuffling=True, caption=captions.shuffle(snapshot))
    yield from _round(snapshot, 0, FIRST_BATCH)
    if snapshot.view.board.phase is not Phase.CALLING:
        yield from _second_deal(snapshot)


def _second_deal(snapshot: Snapshot) -> Iterator[Json]:
    for held in range(FIRST_BATCH, HAND_SIZE, LATER_BATCH):
        yield from _round(snapshot, held, held + LATER_BATCH)
    yield _beat(_PLAY, turn=None, caption=captions.deal(snapshot))


def _round(snapshot: Snapshot, before: int, after: int) -> Iterator[Json]:
    board = snapshot.view.board
    dealing = {"from": place_index(snapshot, board.dealer), "caption": captions.deal(snapshot)}
    counts = [before] * len(SEATS)
    for turn in SEATS:
        counts[(board.caller + turn) % len(SEATS)] = after
        yield _beat(_BATCH, _dealt(snapshot, counts) | dealing)


def _dealt(snapshot: Snapshot, counts: list[int]) -> Json:
    """The hands when each seat has been given so many cards."""
    board = snapshot.view.board
    held = [
        counts[seat] - (board.face_down and seat == board.caller)
        for seat in seats_by_place(snapshot)
    ]
    return {"hand": in_order(snapshot.view.hand[: held[Place.YOU]]), "held": held, "turn": None}


def _action(snapshot: Snapshot) -> Iterator[Json]:
    board = snapshot.view.board
    five_each = [FIRST_BATCH] * len(SEATS)
    match board.last_action:
        case Card() as card:
            yield from _card(snapshot, card)
        case Call(suit):
            banner = {"title": names.suit_title(suit), "suit": suit}
            caption = captions.call(snapshot, suit)
            yield _beat(_ANNOUNCE, _dealt(snapshot, five_each), banner=banner, caption=caption)
            yield from _second_deal(snapshot)
        case Hide():
            yield _beat(_ANNOUNCE, _dealt(snapshot, five_each), caption=captions.hide(snapshot))
            yield from _second_deal(snapshot)
        case Blind(Card() as card):
            yield from _second_deal(snapshot)
            yield _beat(_EXPLAIN, on_show((card,), captions.blind(snapshot, card.suit)))
        case Reveal(Card() as card):
            yield _beat(_EXPLAIN, on_show((card,), captions.reveal(snapshot, card.suit)))
        case Redeal():
            yield _beat(_ANNOUNCE)


def _card(snapshot: Snapshot, card: Card) -> Iterator[Json]:
    board = snapshot.view.board
    on_table = {"turn": None} if board.trick else before_sweep(snapshot)
    yield _beat(_PLAY, on_table, caption="")
    if board.trick and (caption := captions.notable_card(snapshot)):
        yield _beat(_EXPLAIN, on_table, glowing=str(card), caption=caption)
    if not board.trick and not snapshot.trick_waits:
        yield from _sweep(snapshot)


def _sweep(snapshot: Snapshot) -> Iterator[Json]:
    tricks = snapshot.view.board.tricks
    trick, on_table = tricks[-1], before_sweep(snapshot)
    caption = captions.trick_won(snapshot, trick)
    glowing = str(trick.winner.card)
    yield _beat(_EXPLAIN if trick.block else _WINNER, on_table, glowing=glowing, caption=caption)
    if trick.taken > 1:
        caption = captions.pick_up(snapshot, trick)
        pile = pile_of(snapshot, tricks[-trick.taken :])
        yield _beat(_SWEEP, on_table, trick=[], pile=pile, to="pile", caption=caption)
    to = place_index(snapshot, trick.winner.seat) if trick.taken else "pile"
    yield _beat(_WINNER if trick.taken > 1 else _SWEEP, to=to, turn=None, caption=caption)


def _ending(snapshot: Snapshot) -> Iterator[Json]:
    result, end = snapshot.result, snapshot.end
    if result and result.revoke:
        yield _beat(_EXPLAIN, caption=captions.revoke_found(snapshot))
    if result and result.court:
        title, is_ours = results.court_cry(snapshot, result), names.is_ours(snapshot, result.winner)
        yield _beat(_CELEBRATE, banner={"title": title, "celebrate": is_ours})
    elif end and names.is_ours(snapshot, end.winner):
        title = results.match_title(snapshot, end)
        yield _beat(_CELEBRATE, banner={"title": title, "celebrate": True})
