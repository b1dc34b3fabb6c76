"""Opens a table for the lessons, and shows each step beside it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.learning.guide import Guide
from courtpiece_gui.learning.rings import Rings
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.hud.placing import pin, pin_aside
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import TableOptions
from engine.cards import Card
from engine.language.speech import tr
from engine.lessons.steps import Step, Task
from engine.lessons.tutorial import STEPS
from engine.presentation.scene import Banner
from engine.session.tutorial import TutorialSession


class Tutorial(QObject):
    def __init__(self, shell: Shell, play: Callable[[], object]) -> None:
        """`play` follows the last step."""
        session = TutorialSession(shell.game)
        options = TableOptions({tr("Leave this table"): shell.close_screen}, tracker=False)
        table = make_side_table(shell, session, options)
        super().__init__(table)
        self._session, self._table = session, table
        self.rings, self.guide = Rings(table), Guide(table, shell.settings.rules)
        table.guard(self.guide.go_on)
        table.drawn.connect(self._arrange)
        table.hurried.connect(table.setFocus)  # A click on the felt took the focus from Next.
        self.guide.went_on.connect(session.read_on)
        self.guide.went_back.connect(session.go_back)
        QShortcut(QKeySequence("PgUp"), table).activated.connect(session.go_back)
        self.guide.left.connect(shell.close_screen)
        session.step_changed.connect(self._show_step)
        session.corrected.connect(self._correct)
        session.finished.connect(shell.close_screen)
        session.finished.connect(play)
        shell.open_screen(table)
        session.begin_lesson()

    @property
    def _is_reading(self) -> bool:
        return self._session.step is not None and not self._session.takes_moves

    def _show_step(self, latest: Step) -> None:
        """A step's own words stay in the guide after it ends, in place of any correction."""
        table, step = self._table, self._session.step
        self.guide.show_step(latest)
        self.guide.go_on.setEnabled(self._is_reading)
        self.guide.back.setEnabled(self._session.can_go_back)
        table.first_focus = self.guide.go_on if self._is_reading else table.stage
        table.setFocus()
        table.glowing = step.glowing if step else None
        if step is None:
            self.rings.point_out(None)
            return
        table.redraw()
        if isinstance(step, Task) and step.lifted:
            self._lift_answer(step)

    def _correct(self, task: Task) -> None:
        self.guide.correct(task)
        self._arrange()
        self._lift_answer(task)

    def _lift_answer(self, task: Task) -> None:
        if isinstance(task.answer, Card):
            self._table.lift(task.answer)

    def _arrange(self) -> None:
        places, overlay, step = self._table.places, self._table.overlay, self._session.step
        pin_aside(self.guide, places)
        self.rings.point_out(step.spot if step else None)
        if self._is_reading:
            overlay.prompt.hide()
        if step is STEPS[-1]:
            overlay.banner.show_banner(Banner(tr("Court!")))
            overlay.banner.show()
            pin(overlay.banner, places.centre)
        # In a narrow window the call panel steps aside for the guide.
        call = overlay.call
        call.move(min(call.x(), self.guide.x() - places.margin - call.width()), call.y())
