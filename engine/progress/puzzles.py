"""Which puzzles a player has tried, and their own mistakes that come back as puzzles."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct

from engine.coach.puzzles import Puzzle
from engine.errors import InputError
from engine.progress.store import Derived, Kind, Store

WAIT = timedelta(days=3)
MOST_OFFERED = 30
"""Only the costliest mistakes are offered at a time, so that a beginner is not buried."""


class Mistake(Struct, frozen=True):
    puzzle: Puzzle
    lost: Annotated[float, Meta(ge=0, le=100)]
    due: date


class Attempt(Struct, frozen=True):
    key: str
    is_solved: bool
    day: date | None = None
    number: int = 0
    """How many attempts the player had made before it, at any puzzle."""


ATTEMPT = Kind("attempt", Attempt)
MISTAKE = Kind("mistake", Mistake)


class Puzzles:
    def __init__(self, store: Store, player: str) -> None:
        self._store, self._player = store, player
        self._latest = Derived(store, player, ATTEMPT, _latest_attempts)

    @property
    def solved(self) -> set[str]:
        return {key for key, each in self._latest().items() if each.is_solved}

    @property
    def mistakes(self) -> list[Mistake]:
        """Those that are not solved yet, the costliest first."""
        found = {each.puzzle.key: each for each in self._store.facts(self._player, MISTAKE)}
        return sorted(map(found.__getitem__, found.keys() - self.solved), key=_cost, reverse=True)

    def due(self, today: date) -> list[Puzzle]:
        missed = {key: each.day for key, each in self._latest().items() if each.day}
        return [
            each.puzzle
            for each in self.mistakes[:MOST_OFFERED]
            if each.due <= today
            and missed.get(each.puzzle.key, date.min) <= today - WAIT
            and _is_playable(each.puzzle)
        ]

    def unsolved(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """The untried in their own order, and then the missed, the longest ago first."""
        tried, solved = {key: at for at, key in enumerate(self._latest())}, self.solved
        left = [each for each in puzzles if each.key not in solved]
        return sorted(left, key=lambda each: tried.get(each.key, -1))

    def untried(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        tried = self._latest()
        return [each for each in puzzles if each.key not in tried]

    @property
    def results(self) -> list[bool]:
        """Of each puzzle tried, oldest first."""
        return [each.is_solved for each in self._latest().values()]

    def add_mistake(self, puzzle: Puzzle, lost: float, today: date) -> None:
        self._store.add(self._player, MISTAKE, Mistake(puzzle, round(lost, 3), today + WAIT))

    def note(self, puzzle: Puzzle, today: date, *, is_solved: bool) -> None:
        number = len(self._store.facts(self._player, ATTEMPT))
        self._store.add(self._player, ATTEMPT, Attempt(puzzle.key, is_solved, today, number))


def _cost(mistake: Mistake) -> tuple[float, date]:
    return mistake.lost, mistake.due


def _latest_attempts(attempts: Sequence[Attempt]) -> dict[str, Attempt]:
    """By puzzle, oldest first. A puzzle that was once solved stays so."""
    latest: dict[str, Attempt] = {}
    for each in sorted(attempts, key=lambda each: (each.day or date.min, each.number)):
        before = latest.pop(each.key, each)
        latest[each.key] = before if before.is_solved else each
    return latest


def _is_playable(puzzle: Puzzle) -> bool:
    try:
        puzzle.check()
    except InputError:
        return False
    return True
