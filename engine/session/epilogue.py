"""What follows a deal at a table: its turning point, its honours, and the summary of a match."""

from collections.abc import Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial, reduce
from threading import Event

from engine.board import Board
from engine.bots.search.budget import Budget
from engine.cards import Hand
from engine.coach.turning_point import TurningPoint, find_turning_point
from engine.deal import Deal
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import reviews, summing_up
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.honours import HONOURS
from engine.progress.honours import Honour
from engine.progress.rater import Played
from engine.session.game import Game
from engine.session.session import Session, Update
from engine.snapshot import Snapshot


def deal_in(snapshot: Snapshot) -> Deal:
    """The one that has just ended."""
    view, board = snapshot.view, snapshot.view.board
    start = Board.start(board.rules, board.dealer, board.redeals)
    return reduce(Deal.apply, snapshot.open_actions, Deal(start, snapshot.open_hands, view.score))


class Epilogue:
    """It also counts each deal for the rating, the honours and the rivalries."""

    def __init__(self, game: Game, session: Session) -> None:
        self._game, self._session = game, session
        self.changed = Signal[()]()
        self._about: tuple[Hand, ...] = ()
        self._finding = JobSlot(game.runner)
        self._point: TurningPoint | None = None
        self._match: Match | None = None
        self._honours: list[Honour] = []
        self._connections = ExitStack()
        self._connections.callback(session.updated.connect(self._follow))
        self._connections.callback(session.deal_counted.connect(self._count))
        self._connections.callback(game.rater.rated.connect(self._follow_rater))

    @property
    def notes(self) -> list[str]:
        """The lines under the deal's result."""
        session, match, rater = self._session, self._match, self._game.rater
        if not (session.latest and self._about):
            return []
        view, notes = session.latest.snapshot.view, []
        if self._honours:
            say = voice_of(view.board.rules)
            titles = tr(", ").join(say(HONOURS[each][0]) for each in self._honours)
            notes.append(tr("New among your honours: {titles}").format(titles=titles))
        if match and match.end and session.tells_match:
            notes += summing_up.of_the_play(
                match, view.seat, self._game.ratings.deals, is_rating=rater.is_busy
            )
            notes.append(session.comes_next(match))
        elif self._point and self._point.is_clear:
            notes.append(reviews.turning_point(self._point, view.seat))
        return notes

    def close(self) -> None:
        self._connections.close()
        self._finding.cancel()

    def _follow(self, update: Update) -> None:
        snapshot = update.snapshot
        if snapshot.open_hands != self._about:
            self._finding.cancel()
            self._about, self._honours = snapshot.open_hands, []
            self._point = self._match = None
            if snapshot.open_hands:
                self._finding.start(Job(partial(_find, snapshot), self._hear_point))
            self.changed.emit()

    def _hear_point(self, point: TurningPoint | None) -> None:
        self._point = point
        self.changed.emit()

    def _count(self, match: Match, seat: int) -> None:
        self._match = match
        self._honours += self._game.career.note(match, seat, date.today())
        self._game.rater.rate(Played(match, len(match.earlier), seat))
        self.changed.emit()

    def _follow_rater(self) -> None:
        if self._match and self._match.end:
            self.changed.emit()


def _find(snapshot: Snapshot, stop: Event) -> Iterator[TurningPoint | None]:
    yield find_turning_point(deal_in(snapshot), snapshot.view.seat, Budget(stop=stop))
