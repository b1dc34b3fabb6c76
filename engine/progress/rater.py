"""Rates finished deals in the background, one at a time, and keeps the marks."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from engine.bots.search.budget import Budget
from engine.cards import Card
from engine.coach.puzzles import Puzzle, puzzle_at
from engine.coach.rating import MEASURE, Marked, mark_deal, total
from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.jobs import Job, JobSlot, Runner
from engine.helpers.signals import Signal
from engine.match import Match
from engine.progress.history_index import Entry
from engine.progress.play_keys import digest, key_of
from engine.progress.puzzles import Puzzles
from engine.progress.ratings import RATED_DEALS, FinePlay, RatedDeal, Ratings
from engine.record import read_record
from engine.snapshot import own_seat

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


class Rater:
    def __init__(self, runner: Runner, ratings: Ratings, puzzles: Puzzles, history: Path) -> None:
        self.rated = Signal[()]()
        self._ratings, self._puzzles, self._history = ratings, puzzles, history
        self._waiting: deque[Callable[[], Iterable[Played]]] = deque()
        self._work = JobSlot(runner)

    @property
    def is_busy(self) -> bool:
        return self._work.is_busy

    def rate(self, played: Played) -> None:
        self._waiting.appendleft(lambda: [played])
        self._start()

    def rate_the_latest(self, entries: Iterable[Entry]) -> None:
        """Those that a rating would count and that have no marks of today's measure.

        `entries` has the latest first.
        """
        rated = {each.cards for each in self._ratings.deals.values() if each.measure >= MEASURE}
        room = RATED_DEALS
        for entry in entries:
            deals = [
                (at, deal) for at, deal in enumerate(entry.match.deals) if deal.can_be_reviewed
            ]
            if wanted := [at for at, deal in deals[-room:] if deal.cards not in rated]:
                self._waiting.append(partial(_deals_of, self._history / entry.file.name, wanted))
            if (room := room - len(deals)) <= 0:
                break
        self._start()

    def _start(self) -> None:
        if self._waiting and not self.is_busy:
            work = partial(_rate_all, self._waiting.popleft(), self._ratings)
            self._work.start(Job(work, self._keep, self._finish))

    def _keep(self, rated: _Rated) -> None:
        self._ratings.add(rated.deal)
        if rated.puzzle:
            self._puzzles.add_mistake(rated.puzzle, rated.lost, date.today())
        self.rated.emit()

    def _finish(self) -> None:
        self._start()
        if not self.is_busy:
            self.rated.emit()


def _deals_of(path: Path, numbers: Iterable[int]) -> Iterator[Played]:
    with suppress(InputError):
        match = read_record(read_bytes(path))
        seat = own_seat(match.seats)
        if match.seats[seat].level is None:
            yield from (Played(match, at, seat) for at in numbers if at < len(match.results))


def _rate_all(
    source: Callable[[], Iterable[Played]], ratings: Ratings, stop: Event
) -> Iterator[_Rated]:
    budget = Budget(stop=stop)
    known = {key for key, each in ratings.deals.items() if each.measure >= MEASURE}
    for match, number, seat in source():
        deal, log = match.deal_at(number), match.logs[number]
        if stop.is_set() or (key := key_of(deal, seat)) in known:
            continue
        marked = list(mark_deal(deal, seat, budget, log.not_own))
        mistakes = tuple((each.theme, round(each.cost, 3)) for each in marked if each.theme)
        marks = total(each.marks for each in marked).rounded()
        rated = RatedDeal(
            key, digest(*log.hands), match.started[:40], marks, mistakes, _finest(marked), MEASURE
        )
        worst = max(marked, key=lambda each: each.cost, default=None)
        if worst and worst.cost > _WORTH_A_PUZZLE:
            position = deal.history()[worst.turn.index]
            yield _Rated(rated, puzzle_at(position, worst.best, Random(key), budget), worst.cost)
        else:
            yield _Rated(rated, None, 0)


def _finest(marked: Iterable[Marked]) -> FinePlay | None:
    plays = [
        FinePlay(round(each.at_risk, 3), each.turn.view.board.trick_number, str(each.turn.played))
        for each in marked
        if isinstance(each.turn.played, Card)
        and each.cost < each.at_risk / 10
        and each.at_risk > _FINE
    ]
    return max(plays, key=lambda each: each.gain, default=None)
