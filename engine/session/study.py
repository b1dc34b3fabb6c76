"""A lesson or a run of puzzles. An ending is played out, against three `master` bots."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random

from engine.actions import Action
from engine.bots import choose
from engine.cards import SEATS
from engine.coach.hint import Hint, hint_for
from engine.coach.review import ending_of
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.lessons.pages import Page, Use
from engine.presentation.words import advice, endings
from engine.session.game import Game
from engine.session.hints import THINK_MS
from engine.session.session import Move, Session, Update
from engine.snapshot import Event, Seat, Snapshot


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
        self._is_playing_out = False

    @property
    def page(self) -> Page:
        return self.pages[self.number]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.pages) - 1

    @property
    def is_answered(self) -> bool:
        return not (self.is_open or self._is_playing_out)

    @property
    def way_on(self) -> str:
        """What going to the next page is called."""
        return (tr("Finish") if self.is_last else tr("Next")) if self.is_answered else tr("Skip")

    @property
    def takes_moves(self) -> bool:
        return self.is_open

    @property
    def is_working(self) -> bool:
        return self._thinking.is_busy

    def turn(self, by: int) -> None:
        self._thinking.cancel()
        self.number += by
        page, self._deal = self.page, self.page.puzzle.position()
        self._seat = self._deal.board.turn
        self.is_open, self._is_playing_out = page.use is Use.SOLVE, False
        self._show(Event.OPENED)
        self.said.emit(page.title, page.text, None)
        if page.use is Use.WATCH:
            self._judge(page.puzzle.answer)

    def take(self, move: Move) -> bool:
        """The card stays in the hand, where its grade can stand beside the others'."""
        view = self._deal.view(self._seat)
        if self.is_open and isinstance(move.choice, Action) and move.choice in view.legal():
            self.is_open = False
            self._judge(move.choice)
        return False

    def go_on(self, generation: int) -> None:
        deal, is_latest = self._deal, self.latest and self.latest.generation == generation
        if self._is_playing_out and is_latest and not self._thinking.is_busy:
            if deal.outcome:
                self._finish_ending()
            elif deal.board.turn != self._seat:
                view, budget = deal.view(deal.board.turn), self._game.budget
                self._thinking.start(
                    Job(
                        lambda stop: [choose("master", view, Random(0), budget(stop, THINK_MS))],
                        self._play,
                    )
                )

    def close(self) -> None:
        self._thinking.cancel()

    def _show(self, event: Event) -> None:
        snapshot = Snapshot(view=self._deal.view(self._seat), seats=(Seat(),) * len(SEATS))
        self._send(Update(self.latest.generation + 1 if self.latest else 1, event, snapshot))

    def _judge(self, chosen: Action) -> None:
        """The first choice has a known answer. The coach grades those that follow in an ending."""
        view, budget, puzzle = self._deal.view(self._seat), self._game.budget, self.page.puzzle
        best = None if self._is_playing_out else puzzle.answer
        self._thinking.start(
            Job(
                lambda stop: [hint_for(view, budget(stop, THINK_MS), chosen, best)],
                partial(self._hear, chosen),
            )
        )

    def _hear(self, chosen: Action, hint: Hint) -> None:
        assert self.latest is not None
        page, snapshot = self.page, self.latest.snapshot
        is_right = not hint.grades[chosen].is_poor
        title = tr("Right!") if is_right else tr("There is better")
        if page.use is Use.SOLVE and is_right and page.puzzle.is_an_ending:
            self._is_playing_out = True
            self.said.emit(title, tr("Now play it out to the last card."), None)
            self._play(chosen)
            return
        self._is_playing_out = False
        if page.use is Use.SOLVE:
            self._game.puzzles.note(page.puzzle, date.today(), is_solved=is_right)
        instruction = advice.instruction(snapshot.view.board.rules, hint.action)
        told = tr("{instruction}.").format(instruction=instruction)
        title = title if page.use is Use.SOLVE else page.title
        self.said.emit(title, f"{told} {advice.reason(snapshot, hint)}", hint)

    def _play(self, action: Action) -> None:
        self._thinking.cancel()
        self._deal = self._deal.apply(action)
        self.is_open = self._deal.view(self._seat).on_turn
        self._show(Event.ACTED)
        self.changed.emit()

    def _finish_ending(self) -> None:
        """It is solved by sound choices, however the cards lay."""
        self._is_playing_out = False
        self._game.puzzles.note(self.page.puzzle, date.today(), is_solved=True)
        ending, rules = ending_of(self._deal, self._seat), self._deal.board.rules
        end = endings.likeliest(rules, ending) if ending else tr("Redeal")
        self.said.emit(tr("Right!"), tr("In the end: {ending}.").format(ending=end), None)
