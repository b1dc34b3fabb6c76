"""Rates finished deals in the background, one at a time on one thread, and keeps the marks."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from random import Random
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.accuracy import digest, key_of
from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.puzzles import PuzzleStore
from courtpiece_gui.storage.ratings import FinePlay, RatedDeal, ratings_file
from engine.bots.search.budget import Budget
from engine.cards import Card
from engine.coach.puzzles import Puzzle, puzzle_at
from engine.coach.rating import Marked, mark_deal, total
from engine.match import Match

_WORTH_A_PUZZLE, _FINE = 0.08, 0.01
"""The share of the stakes that a mistake must have lost, and that a fine play must have saved."""


class Played(NamedTuple):
    match: Match
    number: int
    seat: int


class _Rated(NamedTuple):
    deal: RatedDeal
    puzzle: Puzzle | None
    lost: float


class Rater(QObject):
    rated = Signal()

    def __init__(self, home: Home, shell: Shell) -> None:
        super().__init__(shell)
        self._shell, self._file = shell, ratings_file(home)
        self.deals = {each.play: each for each in self._file.load() or []}
        """By `play_key`, oldest first."""
        self._waiting: deque[Callable[[], Iterable[Played]]] = deque()
        self._work: Background | None = None
        shell.closing.connect(self._shut_down)

    @property
    def is_busy(self) -> bool:
        return self._work is not None

    def rate(self, played: Played) -> None:
        self._waiting.appendleft(lambda: [played])
        self._start()

    def catch_up(self, sources: Iterable[Callable[[], Iterable[Played]]]) -> None:
        """Each is called on the thread, in its turn, so it may read a record."""
        self._waiting.extend(sources)
        self._start()

    def _start(self) -> None:
        if self._waiting and self._work is None:
            work = partial(_rate_all, self._waiting.popleft(), set(self.deals))
            self._work = Background(work, self)
            self._work.yielded.connect(self._keep)
            self._work.finished.connect(self._finish)

    def _keep(self, rated: _Rated) -> None:
        # Cards that are played again, after an undo or in a challenge, count once.
        others = [each for each in self.deals.values() if each.cards != rated.deal.cards]
        deals = sorted([*others, rated.deal], key=lambda each: each.started)
        self.deals = {each.play: each for each in deals}
        self._file.save(deals)
        if rated.puzzle:
            self._shell.store(PuzzleStore).add_mistake(rated.puzzle, rated.lost, date.today())
        self.rated.emit()

    def _finish(self) -> None:
        self._work = None
        self._start()
        if not self.is_busy:
            self.rated.emit()

    def _shut_down(self) -> None:
        self._waiting.clear()
        if self._work:
            self._work.cancel()


def _rate_all(
    source: Callable[[], Iterable[Played]], known: set[str], stop: Event
) -> Iterator[_Rated]:
    budget = Budget(stop=stop)
    for match, number, seat in source():
        deal, log = match.deal_at(number), match.logs[number]
        if stop.is_set() or (key := key_of(deal, seat)) in known:
            continue
        marked = list(mark_deal(deal, seat, budget, log.not_own))
        mistakes = tuple((each.theme, round(each.marks.lost, 3)) for each in marked if each.theme)
        marks = total(each.marks for each in marked).rounded()
        rated = RatedDeal(
            key, digest(*log.hands), match.started[:40], marks, mistakes, _finest(marked)
        )
        worst = max(marked, key=lambda each: each.marks.lost, default=None)
        if worst and worst.marks.lost > _WORTH_A_PUZZLE:
            position = deal.history()[worst.turn.index]
            yield _Rated(
                rated, puzzle_at(position, worst.best, Random(key), budget), worst.marks.lost
            )
        else:
            yield _Rated(rated, None, 0)


def _finest(marked: Iterable[Marked]) -> FinePlay | None:
    plays = [
        FinePlay(round(marks.at_risk, 3), turn.view.board.trick_number, str(turn.played))
        for turn, marks in ((each.turn, each.marks) for each in marked)
        if isinstance(turn.played, Card)
        and marks.lost < marks.at_risk / 10
        and marks.at_risk > _FINE
    ]
    return max(plays, key=lambda each: each.gain, default=None)
