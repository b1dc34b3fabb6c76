"""A lesson or a run of puzzles. Nobody else moves, so it needs no host."""

from collections.abc import Sequence
from datetime import date

from engine.actions import Action
from engine.cards import SEATS
from engine.coach.hint import Hint, hint_for
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.lessons.pages import Page, Use
from engine.presentation.words import advice
from engine.session.game import Game
from engine.session.session import Move, Session, Update
from engine.snapshot import Event, Seat, Snapshot

_THINK_MS = 400


class Study(Session):
    is_practice = True

    def __init__(self, game: Game, pages: Sequence[Page]) -> None:
        super().__init__()
        self._game, self.pages, self.number = game, pages, 0
        self.said = Signal[str, str, Hint | None]()
        """A title, a text, and the hint that the text explains."""
        self.is_open = False
        """It waits for an answer."""
        self._thinking = JobSlot(game.runner)

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.pages) - 1

    @property
    def way_on(self) -> str:
        """What going to the next page is called."""
        return tr("Skip") if self.is_open else tr("Finish") if self.is_last else tr("Next")

    def turn(self, by: int) -> None:
        self._thinking.cancel()
        self.number += by
        page, position = self.page, self.page.puzzle.position()
        self.is_open = page.use is Use.SOLVE
        snapshot = Snapshot(view=position.view(position.board.turn), seats=(Seat(),) * len(SEATS))
        self._send(Update(self.latest.generation + 1 if self.latest else 1, Event.OPENED, snapshot))
        self.said.emit(page.title, page.text, None)
        if page.use is Use.WATCH:
            self._explain(page.title, page.puzzle.answer)

    def take(self, move: Move) -> bool:
        """The card stays in the hand, where its chance can stand beside the others'."""
        if self.is_open and isinstance(move.choice, Action):
            self.is_open, is_right = False, self.page.puzzle.accepts(move.choice)
            self._game.puzzles.note(self.page.puzzle, date.today(), is_solved=is_right)
            self._explain(tr("Right!") if is_right else tr("There is better"), move.choice)
        return False

    def close(self) -> None:
        self._thinking.cancel()

    def _explain(self, title: str, chosen: Action) -> None:
        assert self.latest is not None
        snapshot, best, budget = self.latest.snapshot, self.page.puzzle.answer, self._game.budget
        view = snapshot.view

        def tell(hint: Hint) -> None:
            instruction = advice.instruction(view.board.rules, hint.action)
            told = tr("{instruction}.").format(instruction=instruction)
            self.said.emit(title, f"{told} {advice.reason(snapshot, hint.reason)}", hint)

        self.said.emit(title, "", None)
        self._thinking.start(
            Job(lambda stop: [hint_for(view, budget(stop, _THINK_MS), chosen, best=best)], tell)
        )
