"""Stands behind a puzzle's table. Nobody else moves, so it needs no host and no thread."""

from PySide6.QtCore import Signal

from courtpiece_gui.session.session import Session
from courtpiece_gui.session.updates import Move, Update
from engine.actions import Action
from engine.cards import SEATS
from engine.coach.puzzles import Puzzle
from engine.snapshot import Event, Seat, Snapshot


class PuzzleSession(Session):
    answered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.is_open = False
        """It waits for an answer."""
        self._generation = 0

    def set_up(self, puzzle: Puzzle, *, is_open: bool) -> None:
        position, self.is_open = puzzle.position(), is_open
        snapshot = Snapshot(view=position.view(position.board.turn), seats=(Seat(),) * len(SEATS))
        self._generation += 1
        self.updated.emit(Update(self._generation, Event.OPENED, snapshot))

    def take(self, move: Move) -> bool:
        """The card stays in the hand, where its chance can stand beside the others'."""
        if self.is_open and isinstance(move.choice, Action):
            self.is_open = False
            self.answered.emit(move.choice)
        return False

    def go_on(self, generation: int) -> None:
        """There is nobody to wait for."""
