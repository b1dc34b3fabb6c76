"""Opens a table for some pages, and goes through them."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from threading import Event

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.dialogs.play_so_far import PlaySoFar
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.learning.pages import Page, Use
from courtpiece_gui.learning.session import PuzzleSession
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.puzzles import PuzzleStore
from courtpiece_gui.table.coach.advice_panel import AdvicePanel
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.widgets.basics import button, glyph, row, tool_button
from engine.actions import Action
from engine.bots.search.budget import Budget, spare_threads
from engine.coach.hint import Hint, hint_for
from engine.coach.puzzles import Puzzle
from engine.words import advice

_THINK_MS = 400


class Study(QObject):
    def __init__(self, shell: Shell, pages: Sequence[Page], then: Callable[[], object]) -> None:
        """`then` follows the last page, or leaving."""
        session = PuzzleSession()
        so_far = tool_button(tr("So far"), glyph("score"), self._open_play_so_far)
        leave = tool_button(tr("Leave"), glyph("back"), self._leave)
        menu = {tr("Leave this table"): self._leave}
        table = make_side_table(
            shell, session, TableOptions(menu, tools=(leave, so_far), tracker=True)
        )
        super().__init__(table)
        self._shell, self._session, self._table = shell, session, table
        self.pages, self.number, self._then = pages, 0, then
        self._thinking: Background | None = None
        self._back = button(tr("Back"), partial(self._turn, -1), "quiet")
        self._next = button(tr("Next"), partial(self._turn, 1), "primary")
        self.panel = AdvicePanel(table, row(self._back, None, self._next, gap=0))
        for each in (self._back, self._next):
            table.guard(each)
        for key, control in (("PgUp", self._back), ("PgDown", self._next), ("O", so_far)):
            QShortcut(QKeySequence(key), table).activated.connect(control.click)
        session.answered.connect(self._judge)
        table.closing.connect(self._stop_thinking)
        shell.open_screen(table)
        self._turn(0)

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    def _turn(self, by: int) -> None:
        self._stop_thinking()
        if self.number + by == len(self.pages):
            self._leave()
            return
        self.number += by
        page = self.page
        self._table.lift(None)
        self._session.set_up(page.puzzle, is_open=page.use is Use.SOLVE)
        self._back.setEnabled(self.number > 0)
        self._offer_next()
        self.panel.say(page.title, page.text)
        if page.use is Use.WATCH:
            self._explain(page.title, page.puzzle.answer)

    def _offer_next(self) -> None:
        is_open, is_last = self._session.is_open, self.number == len(self.pages) - 1
        self._next.setText(tr("Skip") if is_open else tr("Finish") if is_last else tr("Next"))
        self._table.first_focus = self._table.stage if is_open else self._next
        self._table.setFocus()

    def _judge(self, chosen: Action) -> None:
        puzzle = self.page.puzzle
        is_right = puzzle.accepts(chosen)
        self._shell.store(PuzzleStore).note(puzzle, date.today(), is_solved=is_right)
        self._offer_next()
        self._explain(tr("Right!") if is_right else tr("There is better"), chosen)

    def _explain(self, title: str, chosen: Action) -> None:
        self.panel.say(title)
        self._thinking = Background(partial(_think, self.page.puzzle, chosen), self)
        self._thinking.yielded.connect(self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        snapshot = self._table.snapshot
        if snapshot and self.sender() is self._thinking:
            instruction = advice.instruction(snapshot.view.board.rules, hint.action)
            told = tr("{instruction}.").format(instruction=instruction)
            self.panel.point_out(hint.action)
            self._next.setFocus()
            self.panel.say(
                self.panel.title.text(), f"{told} {advice.reason(snapshot, hint.reason)}", hint
            )

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _open_play_so_far(self) -> None:
        if snapshot := self._table.snapshot:
            self._shell.sheets.open(PlaySoFar(snapshot))

    def _leave(self) -> None:
        self._shell.close_screen()
        self._then()


def _think(puzzle: Puzzle, chosen: Action, stop: Event) -> Iterator[Hint]:
    position, budget = puzzle.position(), Budget(_THINK_MS, threads=spare_threads(), stop=stop)
    yield hint_for(position.view(position.board.turn), budget, chosen, best=puzzle.answer)
