"""What a careful player would remember: the cards gone, and who has run out of what."""

from collections.abc import Sequence

from engine.cards import SEATS, SUITS, of_suit
from engine.language.speech import tr
from engine.presentation.words import names
from engine.snapshot import Snapshot
from engine.tricks import Play
from engine.web.game.parts import (
    Part,
    Parts,
    button,
    cards,
    footer,
    group,
    heading,
    line,
    note,
    picture,
    title,
    when,
)
from engine.web.game.phone import Phone


def open_so_far(phone: Phone, snapshot: Snapshot) -> None:
    view, board = snapshot.view, snapshot.view.board
    seats = [(view.seat + turn) % len(SEATS) for turn in SEATS]

    def trick(plays: Sequence[Play], winner: Play | None) -> Part:
        played = {play.seat: play.card for play in plays}
        marks = {
            play.card: "led" * (play == plays[0]) + " won" * (play == winner) for play in plays
        }
        return cards(map(played.get, seats), marks, "trick")

    def draw() -> Parts:
        yield title(tr("The play so far"))
        yield from _unseen(snapshot)
        if board.plays():
            yield group("trick", *(note(names.player(snapshot, seat)) for seat in seats))
            yield from (trick(each.plays, each.winner) for each in board.tricks)
            yield when(board.trick, trick(board.trick, None))
            yield note(tr("A dot marks the lead, and gold the winner."))
        yield footer(button(tr("Close"), phone.close_sheet, "primary"))

    phone.open_sheet(draw)


def _unseen(snapshot: Snapshot) -> Parts:
    view, board = snapshot.view, snapshot.view.board
    yield heading(tr("Unseen: {cards}").format(cards=len(view.unseen())))
    for suit in SUITS:
        out = sorted(of_suit(view.unseen(), suit), key=board.height, reverse=True)
        ranks = " ".join(card[0].replace("T", "10") for card in out) or "–"
        yield group("ranks", picture(f"suits/{suit}", "pip", names.suit_title(suit)), line(ranks))
    for seat, voids in zip(SEATS, board.voids(), strict=True):
        if voids and seat != view.seat:
            pips = (picture(f"suits/{it}", "pip", names.suit_title(it)) for it in sorted(voids))
            yield group("voids", line(names.player(snapshot, seat)), note(tr("Out of")), *pips)
