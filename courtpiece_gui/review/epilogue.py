"""What follows a deal at a table: its turning point, its honours, and the summary of a match."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial, reduce
from threading import Event

from PySide6.QtCore import QObject, Qt, Slot

from courtpiece_gui.i18n.language import tr, voice_of
from courtpiece_gui.review import summing_up
from courtpiece_gui.review.rater import Played, Rater
from courtpiece_gui.session.local import LocalSession
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.career import CareerStore
from courtpiece_gui.table.company import Company
from courtpiece_gui.table.table import Table
from engine.board import Board
from engine.bots.search.budget import Budget
from engine.cards import Hand
from engine.coach.review import TurningPoint, find_turning_point
from engine.deal import Deal
from engine.honours import Honour
from engine.match import Match
from engine.snapshot import Snapshot
from engine.words import reviews
from engine.words.honours import HONOURS


def deal_in(snapshot: Snapshot) -> Deal:
    """The one that has just ended."""
    view, board = snapshot.view, snapshot.view.board
    start = Board.start(board.rules, board.dealer, board.redeals)
    return reduce(Deal.apply, snapshot.open_actions, Deal(start, snapshot.open_hands, view.score))


class Epilogue(QObject):
    def __init__(self, table: Table, shell: Shell) -> None:
        super().__init__(table)
        self._table, self._shell = table, shell
        self._about: tuple[Hand, ...] = ()
        self._finding: Background | None = None
        self._point: TurningPoint | None = None
        self._match: Match | None = None
        self._honours: list[Honour] = []
        self._comes_next: Callable[[Match], str] = lambda _: ""
        table.session.updated.connect(self._follow_table)
        table.closing.connect(self._stop_finding)

    def keep_score(
        self, session: LocalSession, comes_next: Callable[[Match], str] | None = None
    ) -> None:
        """The deals at this table count, for the rating, the honours and the rivalries."""
        self._comes_next = comes_next or self._comes_next
        session.deal_decided.connect(self._count)
        Company(self._table, self._shell.store(CareerStore).rivalry)

    def _follow_table(self) -> None:
        snapshot = self._table.snapshot
        if snapshot is None or snapshot.open_hands == self._about:
            return
        self._stop_finding()
        self._about, self._point, self._match, self._honours = snapshot.open_hands, None, None, []
        self._table.overlay.result.notes = []
        if snapshot.open_hands:
            self._finding = Background(partial(_find, snapshot), self)
            self._finding.yielded.connect(self._hear_point)

    def _hear_point(self, point: TurningPoint | None) -> None:
        if self.sender() is self._finding:
            self._point = point
            self._show()

    def _count(self, match: Match, seat: int) -> None:
        self._match, rater = match, self._shell.store(Rater)
        self._honours += self._shell.store(CareerStore).note(match, seat, date.today())
        rater.rate(Played(match, len(match.earlier), seat))
        if match.end:
            rater.rated.connect(self._show, Qt.ConnectionType.UniqueConnection)
        self._show()

    @Slot()
    def _show(self) -> None:
        table, match = self._table, self._match
        if not (table.snapshot and table.snapshot.open_hands):
            return
        notes: list[str] = []
        if match and match.end and table.options.tells_match:
            rater, seat = self._shell.store(Rater), table.snapshot.view.seat
            notes += summing_up.of_the_play(match, seat, rater.deals, is_rating=rater.is_busy)
            notes.append(self._comes_next(match))
        elif self._point:
            notes.append(reviews.turning_point(self._point))
        if self._honours:
            say = voice_of(table.snapshot.view.board.rules)
            titles = tr(", ").join(say(HONOURS[each][0]) for each in self._honours)
            notes.insert(0, tr("New among your honours: {titles}").format(titles=titles))
        table.overlay.result.notes = notes
        table.redraw()

    def _stop_finding(self) -> None:
        if self._finding:
            self._finding.cancel()
        self._finding = None


def _find(snapshot: Snapshot, stop: Event) -> Iterator[TurningPoint | None]:
    yield find_turning_point(deal_in(snapshot), snapshot.view.seat, Budget(stop=stop))
