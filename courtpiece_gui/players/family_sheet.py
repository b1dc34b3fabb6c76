"""Who is playing: switch to a player, or add one. With several, it is the family's board too."""

from collections.abc import Callable
from datetime import date
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QWidget

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Message, Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    button,
    column,
    grid,
    label,
    row,
    scrolling,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import NameField
from engine.errors import IllegalError
from engine.language.speech import tr
from engine.presentation import family
from engine.presentation.family import BoardLine
from engine.progress.household import Player
from engine.progress.settings import PORTRAITS


class FamilySheet(Sheet):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._household = shell, shell.game.household
        lines = family.family_board(self._household, date.today())
        self._is_shared = len(lines) > 1
        super().__init__(tr("Who is playing?"), 860 if self._is_shared else 600)
        self._fault = styled(label(wrap=True), alert=True)
        self._fault.hide()
        self.own_name = NameField(shell.settings.names[0])
        self.own_name.setAccessibleName(tr("Your name"))
        self.own_name.setPlaceholderText(tr("Your name"))
        self.own_name.returnPressed.connect(self.accept)
        self.own_face = _Face(shell.settings.portraits[0])
        self.new_name, self.new_face = NameField(), _Face(family.free_portrait(self._household))
        self.new_name.setAccessibleName(tr("New player’s name"))
        self.new_name.setPlaceholderText(tr("New player’s name"))
        self.new_name.returnPressed.connect(self._add)
        add = button(tr("Add player"), self._add, "primary")

        deleted = [each for each in self._household.everybody if each.removed_at]
        page = column(self._board(lines), *map(self._deleted, deleted), None, gap=10)
        self.body.addWidget(scrolling(page, self.windowTitle(), snug=True))
        self.body.addWidget(label(tr("Add player"), "heading"))
        self.body.addLayout(row(self.new_face, self.new_name, add, margins=(5, 0)))
        self.body.addWidget(self._fault)
        self.footer.addWidget(button(tr("Close"), self.accept))
        self.first_focus = self.new_name

    def accept(self) -> None:
        self._after_keeping_own(super().accept)

    def reject(self) -> None:
        self._keep_own()
        super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a name has done its work, and must not press a button too."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _board(self, lines: list[BoardLine]) -> QGridLayout:
        cells = grid(14, 8)
        cells.setColumnStretch(1, 1)
        for at, heading in enumerate(family.board_headings() * self._is_shared, 2):
            cells.addWidget(label(heading, "muted", centred=True), 0, at)
        for number, line in enumerate(lines, 1):
            for at, cell in enumerate(self._cells(line)):
                cells.addWidget(cell, number, at)
        return cells

    def _cells(self, line: BoardLine) -> list[QWidget]:
        who: list[QWidget] = [self.own_face, self.own_name]
        if line.player.id != self._shell.game.player:
            switch = partial(self._after_keeping_own, partial(self._switch, line.player.id))
            name, text = button("", switch), ElidedLabel("strong")
            text.setText(line.name)
            name.setLayout(row(text, margins=(12, 0)))
            name.setAccessibleName(tr("Play as {name}").format(name=line.name))
            name.setAccessibleDescription(_spoken(line))
            who = [Picture("portrait", art.drawing("portraits", line.player.portrait)), name]
        if not self._is_shared:
            return who
        delete = button(tr("Delete"), partial(self._ask_to_delete, line), "quiet")
        delete.setAccessibleName(tr("Delete {name}").format(name=line.name))
        if line.player.id == self._shell.game.player:
            self.own_name.setAccessibleDescription(_spoken(line))
        return [*who, *(label(each, "strong", centred=True) for each in line.figures), delete]

    def _deleted(self, player: Player) -> QHBoxLayout:
        note = label(family.deleted_note(self._household, player), "muted", wrap=True)
        undo = button(tr("Bring back"), partial(self._change, self._household.bring_back, player))
        undo.setAccessibleDescription(note.text())
        layout = row(note, undo)
        layout.setStretch(0, 1)
        return layout

    def _keep_own(self) -> bool:
        """False, with the reason on show, if the name is somebody else's."""
        settings, name = self._shell.settings, self.own_name.value()
        try:
            if name and name != settings.names[0]:
                self._household.check_name(name, self._shell.game.player)
        except IllegalError as error:
            self._refuse(error, self.own_name)
            return False
        names, portraits = settings.names[1:], settings.portraits[1:]
        own = {"names": (name, *names), "portraits": (self.own_face.portrait, *portraits)}
        self._shell.set_settings(replace(settings, **own))
        return True

    def _after_keeping_own(self, then: Callable[[], object]) -> None:
        if self._keep_own():
            then()

    def _refuse(self, error: IllegalError, field: NameField) -> None:
        show_texts({self._fault: error.describe(tr)})
        field.setAccessibleDescription(self._fault.text())
        field.setFocus()

    def _switch(self, player: str) -> None:
        super().accept()
        self._shell.change_player(player)

    def _add(self) -> None:
        if not self._keep_own():
            return
        name, portrait = self.new_name.text(), self.new_face.portrait
        try:
            player = self._household.add(name, portrait, like=self._shell.settings)
        except IllegalError as error:
            self._refuse(error, self.new_name)
        else:
            self._switch(player.id)

    def _ask_to_delete(self, line: BoardLine) -> None:
        title = tr("Delete this player?")
        question = Message(title, family.deleting_question(line.name), plain=False)
        question.add_button(tr("Cancel"), primary=True)
        question.add_button(
            tr("Delete"), partial(self._change, self._household.remove, line.player)
        )
        self._shell.sheets.open(question)

    def _change(self, change: Callable[[str], object], player: Player) -> None:
        """A new sheet then shows the household as it has become."""
        self.reject()
        shell = self._shell
        try:
            change(player.id)
        except IllegalError as error:  # Another copy of the game has deleted the others.
            shell.tell(error.describe(tr))
            return
        if shell.game.player not in [each.id for each in self._household.players]:
            shell.change_player(self._household.last_seated)
        shell.sheets.open(FamilySheet(shell))


class _Face(QPushButton):
    def __init__(self, portrait: int) -> None:
        super().__init__()
        self.portrait = portrait
        styled(self, look="face")
        self.setAccessibleName(tr("Change the portrait"))
        self.setToolTip(tr("Click for another portrait"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: self._wear((self.portrait + 1) % PORTRAITS))
        self._wear(portrait)

    def _wear(self, portrait: int) -> None:
        self.portrait = portrait
        self.setIcon(QIcon(art.drawing("portraits", portrait)))


def _spoken(line: BoardLine) -> str:
    pairs = zip(family.board_headings(), line.figures, strict=True)
    return tr(", ").join(f"{heading} {figure}" for heading, figure in pairs)
