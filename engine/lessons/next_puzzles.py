"""Which puzzles a player gets next: those of their own game, at their level, on their habits."""

from collections.abc import Sequence

from engine.coach.puzzles import Puzzle
from engine.coach.themes import Theme

RUN = 10
"""So many are chosen at a time. The level is looked at again after each run."""
_RECENT = 8
_OTHER_GAME, _OTHER_LEVEL, _HABIT, _VARIETY = 2.0, 1.5, 1.5, 1.0


def level_of(results: Sequence[bool]) -> int:
    """From 1 to 3, by whether the latest attempts, oldest first, were right."""
    recent = results[-_RECENT:]
    share = (sum(recent) + 1) / (len(recent) + 2)
    return 1 + (share > 0.4) + (share > 0.7)


def next_puzzles(
    unsolved: Sequence[Puzzle], preset: str, level: int, habit: Theme | None
) -> list[Puzzle]:
    """No theme runs on, since that would give the answer away."""
    chosen: list[Puzzle] = []

    def distance(puzzle: Puzzle) -> float:
        return (
            _OTHER_GAME * (str(puzzle.rules["preset"]) != preset)
            + _OTHER_LEVEL * abs(puzzle.difficulty - level)
            - _HABIT * (puzzle.theme is habit)
            + _VARIETY * sum(each.theme is puzzle.theme for each in chosen[-3:])
        )

    left = list(unsolved)
    while left and len(chosen) < RUN:
        chosen.append(nearest := min(left, key=distance))
        left.remove(nearest)
    return chosen
