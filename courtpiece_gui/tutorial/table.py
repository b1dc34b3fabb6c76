"""The table that walks through the lessons, and waits for the learner at every step."""

from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import Signal

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.updates import Update
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.settings import Settings
from courtpiece_gui.table import timing
from courtpiece_gui.table.frames import Banner, Frame
from courtpiece_gui.table.hud.choices import Choice
from courtpiece_gui.table.hud.placing import pin, pin_aside
from courtpiece_gui.table.layout import Layout
from courtpiece_gui.table.local_table import SideTable
from courtpiece_gui.table.storyboard import storyboard
from courtpiece_gui.tutorial.guide import Guide
from courtpiece_gui.tutorial.lessons import LESSONS, STEPS
from courtpiece_gui.tutorial.rings import Rings
from courtpiece_gui.tutorial.steps import Step, Task, Verdict
from engine.cards import Card
from engine.snapshot import Event, Snapshot


class TutorialTable(SideTable):
    play_wanted = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.step: Step | None = None
        """The one that waits for the learner. None while the cards move on to the next."""
        self._lessons = deque(LESSONS)
        self._coming: deque[Step] = deque()
        self._held: Update | None = None
        """The update that would sweep away the trick under discussion."""
        self._shown_generation = 0

        self.rings, self.guide = Rings(self), Guide(self)
        self.guide.went_on.connect(self._read_on)
        self.guide.left.connect(shell.close_screen)
        self.guide.go_on.installEventFilter(self._guard)
        self._input.hurried.connect(self.setFocus)
        self.drawn.connect(self._arrange)
        self.caught_up.disconnect(self.link.go_on)
        self.caught_up.connect(self._reach)
        self.set_settings(shell.settings)
        self._begin_lesson()

    def set_settings(self, settings: Settings) -> None:
        super().set_settings(replace(settings, play_sole_card=False, tracker=False))

    def show_update(self, update: Update) -> None:
        # No requests means no undo, hint, claim or next deal; no open hands, no result panel.
        snapshot = replace(update.snapshot, requests=frozenset(), end=None, open_hands=())
        update = replace(update, snapshot=snapshot)
        if isinstance(self._due(snapshot), Verdict):
            self._held, update = update, _with_trick_on_table(update)
        super().show_update(update)

    def choices(self) -> set[Choice]:
        return super().choices() if isinstance(self.step, Task) else set()

    def choose(self, choice: Choice) -> None:
        task = self.step
        if not isinstance(task, Task):
            return
        if task.answer in (None, choice):
            self.guide.show_step(task)  # In place of any correction.
            self._wait_for(None)
            super().choose(choice)
        else:
            self.guide.correct(task)
            self._arrange()
            self._lift_answer(task)

    def _layout(self, frame: Frame) -> Layout:
        return super()._layout(replace(frame, glowing=self.step.glowing) if self.step else frame)

    def _begin_lesson(self) -> None:
        lesson = self._lessons.popleft()
        self._coming = deque(lesson.steps)
        self.link.sit.emit(lesson.prepared())

    def _due(self, snapshot: Snapshot) -> Step | None:
        step = self._coming[0]
        return step if step.played == len(snapshot.view.board.plays()) else None

    def _reach(self, generation: int) -> None:
        """The table is at rest: bring up the next step if it is due, or let the bots play."""
        self._shown_generation = generation
        if self.step or self.snapshot is None:
            return
        if step := self._due(self.snapshot):
            self._coming.popleft()
            self.guide.show_step(step)
            self._wait_for(step)
            if isinstance(step, Task) and step.lifted:
                self._lift_answer(step)
        else:
            self.link.go_on.emit(generation)

    def _read_on(self) -> None:
        if self.step is None:
            return
        held, self._held = self._held, None
        self._wait_for(None)
        if self._coming and held:
            super().show_update(replace(held, event=Event.RELEASED))
        elif self._coming:
            self._reach(self._shown_generation)
        elif self._lessons:
            self._begin_lesson()
        else:
            self.shell.close_screen()
            self.play_wanted.emit()

    def _wait_for(self, step: Step | None) -> None:
        self.step = step
        self.guide.go_on.setEnabled(self._is_reading)
        self.first_focus = self.guide.go_on if self._is_reading else self.stage
        self.setFocus()
        if step:
            self._draw(timing.STILL)
        else:
            self.rings.point_out(None)

    @property
    def _is_reading(self) -> bool:
        return self.step is not None and not isinstance(self.step, Task)

    def _lift_answer(self, task: Task) -> None:
        if isinstance(task.answer, Card):
            self._input.let_go()
            self.lift(task.answer)

    def _arrange(self) -> None:
        pin_aside(self.guide, self.places)
        self.rings.point_out(self.step.spot if self.step else None)
        if self._is_reading:
            self.overlay.prompt.hide()
        if self.step is STEPS[-1]:
            self.overlay.banner.show_banner(Banner(tr("Court!")))
            self.overlay.banner.show()
            pin(self.overlay.banner, self.places.centre)
        # In a narrow window the call panel steps aside for the guide.
        call = self.overlay.call
        call.move(min(call.x(), self.guide.x() - self.places.margin - call.width()), call.y())


def _with_trick_on_table(update: Update) -> Update:
    """Stops at the fourth card of a trick, with nobody to play."""
    snapshot = storyboard(update)[0].frame.snapshot
    view = replace(snapshot.view, board=snapshot.view.board.ended())
    return replace(update, snapshot=replace(snapshot, view=view))
