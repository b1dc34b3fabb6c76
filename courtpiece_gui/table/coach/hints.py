"""A hint at the table. It is worked out from the player's own view, and from nothing else."""

from collections.abc import Iterator
from functools import partial
from threading import Event

from msgspec.structs import replace
from PySide6.QtCore import QObject

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.shell.background import Background
from courtpiece_gui.table.coach.advice_panel import AdvicePanel
from courtpiece_gui.table.table import Table
from engine.bots.search.budget import Budget, spare_threads
from engine.coach.hint import Hint, hint_for
from engine.habits import Habit
from engine.snapshot import Request, Snapshot
from engine.view import View
from engine.words import advice

_THINK_MS = 600


class Hints(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self._asked_about: View | None = None
        self.hint: Hint | None = None
        self._thinking: Background | None = None
        table.drawn.connect(self._follow_table)
        self.panel = AdvicePanel(table)
        table.overlay.hint_wanted.connect(self._ask)
        table.closing.connect(self.shut_down)

    def shut_down(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._asked_about = self.hint = None

    def _ask(self) -> None:
        snapshot = self._table.snapshot
        if snapshot is None:
            return
        if snapshot.view == self._asked_about:
            if self.hint:
                self.panel.point_out(self.hint.action)
            return
        self.shut_down()
        self._asked_about = snapshot.view
        self._table.choose(Request.HINT)
        self.panel.say(tr("Thinking…"))
        self._thinking = Background(partial(_think, snapshot, self._table.settings.habits), self)
        self._thinking.yielded.connect(self._receive)

    def _receive(self, answer: tuple[Snapshot, Hint]) -> None:
        snapshot, hint = answer
        if snapshot.view == self._asked_about:
            self.hint = hint
            self.panel.point_out(hint.action)
            title = advice.instruction(snapshot.view.board.rules, hint.action)
            self.panel.say(title, advice.reason(snapshot, hint.reason), hint)

    def _follow_table(self) -> None:
        snapshot = self._table.snapshot
        if snapshot is None or snapshot.view != self._asked_about:
            self.shut_down()
            self.panel.withdraw()


def _think(
    snapshot: Snapshot, habits: frozenset[Habit], stop: Event
) -> Iterator[tuple[Snapshot, Hint]]:
    budget = Budget(_THINK_MS, threads=spare_threads(), stop=stop)
    view = replace(snapshot.view, elapsed_s=snapshot.elapsed_s, habits=habits)
    yield snapshot, hint_for(view, budget)
