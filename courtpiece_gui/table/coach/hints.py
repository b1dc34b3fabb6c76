"""A hint at the table. It is worked out from the player's own view, and from nothing else."""

from collections.abc import Iterator
from functools import partial
from random import Random
from threading import Event

from PySide6.QtCore import QObject, QPointF

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.sheet import SheetStack
from courtpiece_gui.table.coach.chances import ChancesSheet
from courtpiece_gui.table.hud.placing import BOTTOM, pin, pin_aside
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import button, column, frame, label, show_texts
from courtpiece_gui.widgets.screen_reader import announce
from engine.actions import Hide
from engine.bots.search.budget import Budget, spare_threads
from engine.cards import Card
from engine.coach.appraisal import Appraisal, appraise
from engine.coach.reasons import reason_for
from engine.snapshot import Request
from engine.view import View
from engine.words import advice

_THINK_MS = 600


class Hints(QObject):
    def __init__(self, table: Table, sheets: SheetStack) -> None:
        super().__init__(table)
        self._table, self._sheets = table, sheets
        self._asked_about: View | None = None
        self._appraisal: Appraisal | None = None
        self._thinking: Background | None = None

        self.title = label(look="heading", wrap=True, centred=True)
        self.reason = label(wrap=True, centred=True)
        self._chances = button(tr("Chances"), self._show_chances, "quiet")
        self.panel = frame(
            "card", column(self.title, self.reason, self._chances, gap=3, margins=(8, 9))
        )
        self.panel.setParent(table)
        self.panel.hide()
        table.overlay.hint_wanted.connect(self._ask)
        table.drawn.connect(self._follow_table)
        table.closing.connect(self.shut_down)

    def shut_down(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = self._asked_about = self._appraisal = None

    def _ask(self) -> None:
        snapshot = self._table.snapshot
        if snapshot is None:
            return
        if snapshot.view == self._asked_about:
            self._lift_best()
            return
        self.shut_down()
        self._asked_about = snapshot.view
        self._table.choose(Request.HINT)
        self._thinking = Background(partial(_think, snapshot.view), self)
        self._thinking.yielded.connect(self._receive)

    def _receive(self, answer: tuple[View, Appraisal]) -> None:
        view, appraisal = answer
        if view == self._asked_about:
            self._appraisal = appraisal
            self._follow_table()
            self._lift_best()
            announce(self.panel, self.title.text(), self.reason.text())

    def _lift_best(self) -> None:
        match self._appraisal.best if self._appraisal else None:
            case (Card() as card) | Hide(Card() as card):
                self._table.lift(card)
            case best if best and best in self._table.overlay.call.buttons:
                self._table.overlay.call.buttons[best].setFocus()

    def _follow_table(self) -> None:
        table, snapshot = self._table, self._table.snapshot
        if snapshot is None or snapshot.view != self._asked_about:
            self.shut_down()
            self.panel.hide()
            return
        title, reason = tr("Thinking…"), ""
        if self._appraisal:
            best = self._appraisal.best
            title = advice.instruction(snapshot.view.board.rules, best)
            reason = advice.reason(snapshot, reason_for(snapshot.view, best))
        show_texts({self.title: title, self.reason: reason})
        self._chances.setVisible(self._appraisal is not None)
        self.panel.show()
        table.overlay.markers.note.hide()
        places, call = table.places, table.overlay.call
        if call.isVisible():
            pin(self.panel, places.from_centre(0, 204), width=560 * places.unit)
            call.advice.hide()
            pin(call, QPointF(places.centre.x(), self.panel.y() - 4), BOTTOM)
        else:
            pin_aside(self.panel, places, snapshot.view)

    def _show_chances(self) -> None:
        if self._appraisal and self._asked_about:
            self._sheets.open(ChancesSheet(self._asked_about.board.rules, self._appraisal))


def _think(view: View, stop: Event) -> Iterator[tuple[View, Appraisal]]:
    budget = Budget(_THINK_MS, threads=spare_threads(), stop=stop)
    yield view, appraise(view, Random(f"{sorted(view.hand)}"), budget)
