"""Which puzzles the player has tried, and their own mistakes that wait to come back as puzzles."""

from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.coach.puzzles import Puzzle
from engine.errors import InputError
from engine.helpers.documents import parse_document
from engine.progress.home import Home
from engine.progress.stored_file import StoredFile, sound_entries, write_lines

FORMAT = "courtpiece-puzzles"
VERSION = 1
WAIT = timedelta(days=3)
MOST_MISTAKES = 30
"""Beyond this the least costly make way, so that a beginner is not buried."""


class Mistake(Struct, frozen=True):
    puzzle: Puzzle
    lost: Annotated[float, Meta(ge=0, le=100)]
    due: date


class Attempt(Struct, frozen=True, array_like=True):
    key: str
    is_solved: bool


class Progress(Struct, frozen=True):
    attempts: tuple[Attempt, ...] = ()
    """The latest at each puzzle, oldest first."""
    mistakes: tuple[Mistake, ...] = ()


class PuzzleStore:
    """It lasts as long as the game, so progress holds even where nothing can be saved."""

    def __init__(self, home: Home) -> None:
        self._file = StoredFile(home, home.data / "puzzles.json", _read, _write)
        self.progress = self._file.load() or Progress()

    @property
    def solved(self) -> set[str]:
        return {each.key for each in self.progress.attempts if each.is_solved}

    def due(self, today: date) -> list[Puzzle]:
        return [each.puzzle for each in self.progress.mistakes if each.due <= today]

    def unsolved(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """The untried in their own order, and then the missed, the longest ago first."""
        tried, solved = (
            {each.key: at for at, each in enumerate(self.progress.attempts)},
            self.solved,
        )
        left = [each for each in puzzles if each.key not in solved]
        return sorted(left, key=lambda each: tried.get(each.key, -1))

    def add_mistake(self, puzzle: Puzzle, lost: float, today: date) -> None:
        known = self.solved | {each.puzzle.key for each in self.progress.mistakes}
        if puzzle.key not in known:
            mistakes = [*self.progress.mistakes, Mistake(puzzle, round(lost, 3), today + WAIT)]
            mistakes.sort(key=lambda each: -each.lost)
            self._keep(replace(self.progress, mistakes=tuple(mistakes[:MOST_MISTAKES])))

    def note(self, puzzle: Puzzle, today: date, *, is_solved: bool) -> None:
        attempts = [each for each in self.progress.attempts if each.key != puzzle.key]
        mistakes = [
            replace(each, due=today + WAIT) if each.puzzle == puzzle else each
            for each in self.progress.mistakes
            if not (is_solved and each.puzzle == puzzle)
        ]
        attempts.append(Attempt(puzzle.key, is_solved or puzzle.key in self.solved))
        self._keep(Progress(tuple(attempts), tuple(mistakes)))

    def _keep(self, progress: Progress) -> None:
        self.progress = progress
        self._file.save(progress)


def _read(data: bytes) -> tuple[Progress, InputError | None]:
    document = parse_document(data, FORMAT, VERSION)
    attempts, fault = sound_entries(document.get("attempts"), Attempt)
    mistakes, other = sound_entries(document.get("mistakes"), Mistake, _playable)
    return Progress(tuple(attempts), tuple(mistakes)), fault or other


def _playable(mistake: Mistake) -> Mistake:
    mistake.puzzle.check()
    return mistake


def _write(progress: Progress) -> bytes:
    return write_lines(FORMAT, VERSION, attempts=progress.attempts, mistakes=progress.mistakes)
