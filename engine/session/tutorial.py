"""Walks through the lessons, and waits for the learner at every step."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Action
from engine.helpers.signals import Signal
from engine.lessons.steps import Step, Task, Verdict
from engine.lessons.tutorial import LESSONS
from engine.presentation.beats import held_still
from engine.session.game import Game
from engine.session.local import LocalSession, PreparedMatch, Terms
from engine.session.session import Move, Session, Update
from engine.snapshot import Event


class _Visit(NamedTuple):
    lesson: int
    step: Step
    actions: tuple[Action, ...]
    """The deal as it stood then."""


class TutorialSession(Session):
    is_practice = True

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.step_changed = Signal[Step]()
        """With the step that has begun or ended."""
        self.corrected = Signal[Task]()
        self.finished = Signal[()]()
        self.step: Step | None = None
        """The one that waits for the learner. None while the cards move on to the next."""
        self._lesson = -1
        self._trail: list[_Visit] = []
        """Each step so far, with the one that is on show last."""
        self._actions: tuple[Action, ...] = ()
        self._coming: deque[Step] = deque()
        self._held: Update | None = None
        """The update that would sweep away the trick under discussion."""
        self._generation = self._played = 0
        self._host = LocalSession(game, Terms())
        self._host.updated.connect(self._relay)

    @property
    def takes_moves(self) -> bool:
        return isinstance(self.step, Task)

    @property
    def is_working(self) -> bool:
        return self._host.is_working

    @property
    def can_go_back(self) -> bool:
        return self.step is not None and len(self._trail) > 1

    def begin_lesson(self) -> None:
        self._lesson += 1
        lesson = LESSONS[self._lesson]
        self._coming = deque(lesson.steps)
        self._sit(lesson.opening, Event.OPENED if lesson.opening else Event.DEALT)

    def go_back(self) -> None:
        """To the step before, with the cards as they lay then."""
        if not self.can_go_back:
            return
        self._lesson, step, actions = self._trail[-2]
        del self._trail[-2:]
        steps = LESSONS[self._lesson].steps
        self._coming, self._held = deque(steps[steps.index(step) :]), None
        self._end_step()
        self._sit(actions, Event.OPENED)

    def take(self, move: Move) -> bool:
        if not isinstance(self.step, Task):
            return False
        if self.step.answer not in (None, move.choice):
            self.corrected.emit(self.step)
            return False
        self._end_step()
        return self._host.take(move)

    def go_on(self, generation: int) -> None:
        """Bring up the next step if it is due, or let the bots play."""
        self._generation = generation
        if self.step:
            return
        if self._due():
            self.step = self._coming.popleft()
            self._trail.append(_Visit(self._lesson, self.step, self._actions))
            self.step_changed.emit(self.step)
        else:
            self._host.go_on(generation)

    def read_on(self) -> None:
        if self.step is None:
            return
        held, self._held = self._held, None
        self._end_step()
        if self._coming and held:
            self._send(replace(held, event=Event.RELEASED))
        elif self._coming:
            self.go_on(self._generation)
        elif self._lesson + 1 < len(LESSONS):
            self.begin_lesson()
        else:
            self.finished.emit()

    def close(self) -> None:
        self._host.close()

    def _relay(self, update: Update) -> None:
        # No requests means no undo, hint, claim or next deal; no open hands, no result panel.
        snapshot = replace(update.snapshot, requests=frozenset(), end=None, open_hands=())
        update = replace(update, snapshot=snapshot)
        self._actions = snapshot.view.board.actions
        self._played = len(snapshot.view.board.plays())
        if isinstance(self._due(), Verdict):
            self._held, update = update, replace(update, snapshot=held_still(snapshot))
        self._send(update)

    def _sit(self, opening: tuple[Action, ...], event: Event) -> None:
        lesson = LESSONS[self._lesson]
        match, script = replace(lesson, opening=opening).match(), (*lesson.opening, *lesson.play)
        self._host.sit(PreparedMatch(match, event=event, script=script))

    def _due(self) -> Step | None:
        return self._coming[0] if self._coming[0].played == self._played else None

    def _end_step(self) -> None:
        step, self.step = self.step, None
        assert step is not None
        self.step_changed.emit(step)
