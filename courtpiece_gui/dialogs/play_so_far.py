"""Every card played so far, a trick to a line."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import (
    CENTRE,
    Picture,
    frame,
    grid,
    label,
    row,
    scrolling,
    styled,
)
from engine.cards import SEATS
from engine.language.speech import tr
from engine.presentation.words import names, spoken
from engine.presentation.words.glossary import voice_of
from engine.snapshot import Snapshot
from engine.tricks import Play


class PlaySoFar(Sheet):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(tr("The play so far"), 700)
        self._snapshot, board = snapshot, snapshot.view.board
        self._seats = [(snapshot.view.seat + turn) % len(SEATS) for turn in SEATS]
        cells = grid(8, 3)
        for place, seat in enumerate(self._seats, 1):
            cells.addWidget(label(names.player(snapshot, seat), "strong"), 0, place, CENTRE)
        for number, trick in enumerate(board.tricks, 1):
            self._add_line(cells, number, trick.plays, trick.winner, trick.taken)
        if board.trick:
            self._add_line(cells, board.trick_number, board.trick, None, 0)
        cells.setColumnStretch(len(SEATS) + 1, 1)
        self.body.addWidget(scrolling(cells, snug=True))
        legend = tr("A dot marks the lead, and gold the winner.")
        text = legend if board.plays() else tr("No card has been played yet.")
        self.footer.insertWidget(0, label(text, "muted", wrap=True), 8)
        self.add_button(tr("Close"), primary=True)

    def _add_line(
        self, cells: QGridLayout, line: int, plays: Sequence[Play], winner: Play | None, taken: int
    ) -> None:
        board = self._snapshot.view.board
        number = label(str(line), "muted")
        number.setAccessibleDescription(
            " ".join(spoken.card_in_trick(self._snapshot, play) for play in plays)
        )
        cells.addWidget(number, line, 0)
        for play in plays:
            chip = styled(_chip(play, is_lead=play == plays[0]), won=play == winner)
            cells.addWidget(chip, line, 1 + self._seats.index(play.seat))
        notes = []
        known = [each for each in board.plays() if each.trump_known]
        if board.rules.trump != "called" and known and known[0] in plays:
            say = voice_of(board.rules)
            notes.append(say("The rung became known."))
        if taken > 1:
            notes.append(tr("Picked up: {count}.").format(count=taken))
        cells.addWidget(label(" ".join(notes), "muted", wrap=True), line, len(SEATS) + 1)


def _chip(play: Play, *, is_lead: bool) -> QFrame:
    rank = label(("• " if is_lead else "") + play.card[0].replace("T", "10"), "strong")
    rank.setAccessibleName(names.card_name(play.card))
    pip = Picture("small-pip", art.drawing("suits", play.card.suit))
    chip = frame("slate", row(None, rank, pip, None, gap=3, margins=(12, 1)))
    chip.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    return chip
