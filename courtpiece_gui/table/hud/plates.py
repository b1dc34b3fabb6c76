"""The name plates, and the panel that shows trump."""

from PySide6.QtWidgets import QFrame

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    column,
    frame,
    label,
    row,
    show_texts,
    styled,
)
from engine.snapshot import Snapshot
from engine.words import names, status


class Plate(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="plate")
        self._portrait = Picture("portrait")
        self._name = ElidedLabel("strong")
        self._detail = ElidedLabel("muted", optional=True)
        self._role = label(look="chip")
        second_line = row(self._detail, self._role, None, gap=3)
        second_line.setStretch(0, 100)
        layout = row(self._portrait, column(None, self._name, second_line, None, gap=0), gap=7)
        layout.setContentsMargins(*((9, 3, 3, 3) if self.isRightToLeft() else (3, 3, 9, 3)))
        self.setLayout(layout)

    def show_seat(self, snapshot: Snapshot, seat: int, portrait: int, on_turn: bool) -> None:
        level = snapshot.seats[seat].level
        self._portrait.set_drawing(art.drawing("portraits", portrait))
        self._name.setText(names.player(snapshot, seat))
        styled(self._name, team="us" if names.is_ours(snapshot, seat % 2) else "them")
        detail = tr("To play") if on_turn else names.level_name(level) if level else ""
        show_texts({self._detail: detail, self._role: status.role(snapshot, seat)})
        styled(self, lit=on_turn)


class TrumpPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="panel")
        self.setAccessibleName(tr("Trump"))
        self._pip = Picture("pip")
        self.title = label(look="large")
        self.detail = label(look="muted", wrap=True)
        words = column(None, self.title, self.detail, None, gap=0)
        self.setLayout(row(frame("disc", row(self._pip)), words, gap=10, margins=(11, 9)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        trump = snapshot.view.board.trump
        title, detail = status.trump(snapshot)
        show_texts({self.title: title, self.detail: detail})
        self._pip.set_drawing(
            art.drawing("suits", trump) if trump else art.drawing("glyphs", "unknown")
        )
