"""Opens a table for a lesson or some puzzles, with the coach's panel beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.dialogs.play_so_far import PlaySoFar
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.advice_panel import AdvicePanel
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.widgets.basics import button, glyph, row, tool_button
from engine.coach.hint import Hint
from engine.language.speech import tr
from engine.lessons.pages import Page
from engine.session.study import Study


class StudyPanel(QObject):
    def __init__(self, shell: Shell, pages: Sequence[Page], then: Callable[[], object]) -> None:
        """`then` follows the last page, or leaving."""
        study = Study(shell.game, pages)
        so_far = tool_button(tr("So far"), glyph("score"), self._open_play_so_far)
        leave = tool_button(tr("Leave"), glyph("back"), self._leave)
        menu = {tr("Leave this table"): self._leave}
        table = make_side_table(
            shell, study, TableOptions(menu, tools=(leave, so_far), tracker=True)
        )
        super().__init__(table)
        self._shell, self._study, self._table, self._then = shell, study, table, then
        self._back = button(tr("Back"), partial(self._turn, -1), "quiet")
        self._next = button(tr("Next"), partial(self._turn, 1), "primary")
        self.panel = AdvicePanel(table, shell, row(self._back, None, self._next, gap=0))
        for each in (self._back, self._next):
            table.guard(each)
        for key, control in (("PgUp", self._back), ("PgDown", self._next), ("O", so_far)):
            QShortcut(QKeySequence(key), table).activated.connect(control.click)
        study.said.connect(self._say)
        study.changed.connect(self._follow_turn)
        shell.open_screen(table)
        self._turn(0)

    def _turn(self, by: int) -> None:
        if by > 0 and self._study.is_last:
            self._leave()
        else:
            self._table.lift(None)
            self._study.turn(by)

    def _say(self, title: str, text: str, hint: Hint | None) -> None:
        self._back.setEnabled(self._study.number > 0)
        if hint:
            self.panel.point_out(hint.action)
        self._follow_turn()
        self.panel.tell(title, text, hint)

    def _follow_turn(self) -> None:
        study, table = self._study, self._table
        self._next.setText(study.way_on)
        table.first_focus = self._next if study.is_answered else table.stage
        table.first_focus.setFocus()

    def _open_play_so_far(self) -> None:
        if snapshot := self._table.snapshot:
            self._shell.sheets.open(PlaySoFar(snapshot))

    def _leave(self) -> None:
        self._shell.close_screen()
        self._then()
