"""Tells an update in words. It is told whole at its start, so hurrying loses nothing."""

from collections.abc import Iterator, Sequence

from engine.cards import Card, Hand
from engine.presentation.beats import Beat
from engine.presentation.words import spoken
from engine.session.session import Update
from engine.snapshot import Event, Snapshot


def story(update: Update, beats: Sequence[Beat], hand: Hand) -> list[str]:
    """`hand` is the player's once the update is over, from left to right."""
    snapshot = update.snapshot
    match update.event:
        case Event.RESUMED | Event.OPENED:
            return situation(snapshot, hand)
        case Event.REWOUND:
            return [spoken.taken_back(), spoken.trick(snapshot)]
    told = [*_play(update), *_captions(beats)]
    if any(beat.scene.dealt for beat in beats) and hand:
        told += [spoken.hand(hand), spoken.hidden_card(snapshot)]
    return list(dict.fromkeys(filter(None, told)))


def situation(snapshot: Snapshot, hand: Hand) -> list[str]:
    """For a player who comes to the table in the middle of a deal."""
    if snapshot.result:
        return []
    return [
        spoken.trump(snapshot),
        spoken.pile(snapshot),
        spoken.hand(hand),
        spoken.trick(snapshot),
    ]


def _play(update: Update) -> Iterator[str]:
    """The captions leave out the card, and the winner of a trick that a rule keeps in the pile."""
    snapshot = update.snapshot
    board = snapshot.view.board
    if isinstance(board.last_action, Card):
        if update.event is Event.ACTED:
            yield spoken.card_played(snapshot, (board.trick or board.tricks[-1].plays)[-1])
        if not board.trick and not snapshot.trick_waits:
            yield spoken.winner(snapshot, board.tricks[-1])


def _captions(beats: Sequence[Beat]) -> Iterator[str]:
    for beat in beats:
        yield beat.scene.caption
        if beat.scene.on_show:
            yield spoken.shown(beat.scene.on_show)
