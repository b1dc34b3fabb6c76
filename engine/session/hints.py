"""A hint at the table. It is worked out from the player's own view, and from nothing else."""

from msgspec.structs import replace

from engine.actions import Action
from engine.coach.hint import Hint, hint_for
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.session.game import Game
from engine.session.session import Move, Session, Update
from engine.snapshot import Request
from engine.view import View

THINK_MS = 650
"""Only a slow phone needs this limit."""


class Hints:
    def __init__(self, game: Game, session: Session) -> None:
        self._game, self._session = game, session
        self.changed = Signal[()]()
        self.asked_about: View | None = None
        self.hint: Hint | None = None
        self._thinking = JobSlot(game.runner)
        self._disconnect = session.updated.connect(self._follow)

    def ask(self, raised: Action | None = None) -> None:
        """`raised` is a card that the player has lifted, which the advice is then compared with."""
        update, game = self._session.latest, self._game
        if update and not self.asked_about:
            snapshot = update.snapshot
            self.asked_about = snapshot.view
            self._session.take(Move(update.generation, Request.HINT))
            view = replace(snapshot.view, elapsed_s=snapshot.elapsed_s, habits=game.settings.habits)
            self._thinking.start(
                Job(
                    lambda stop: [hint_for(view, game.budget(stop, THINK_MS), raised)],
                    self._receive,
                )
            )
        self.changed.emit()

    def close(self) -> None:
        self._disconnect()
        self._thinking.cancel()

    def _receive(self, hint: Hint) -> None:
        self.hint = hint
        self.changed.emit()

    def _follow(self, update: Update) -> None:
        if self.asked_about and update.snapshot.view != self.asked_about:
            self._thinking.cancel()
            self.asked_about = self.hint = None
            self.changed.emit()
