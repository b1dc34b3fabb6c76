"""A lesson or a run of puzzles is a list of pages. Each is a position, so Back is always safe."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from engine.actions import Hide, Reveal
from engine.coach.puzzles import Puzzle, shipped
from engine.coach.themes import Theme
from engine.language.speech import tr
from engine.presentation.words.themes import RULES_FIRST, THEMES


class Use(Enum):
    READ = auto()
    WATCH = auto()
    """The answer is shown and explained."""
    SOLVE = auto()


class Page(NamedTuple):
    puzzle: Puzzle
    use: Use
    title: str
    text: str = ""


def puzzles_on(theme: Theme) -> list[Puzzle]:
    return [each for each in shipped() if each.theme is theme]


def lesson_on(theme: Theme) -> list[Page]:
    """The idea, a worked example and two to try, from the theme's easiest puzzles."""
    words, puzzles = THEMES[theme], puzzles_on(theme)
    if theme is Theme.HIDDEN:  # Its puzzles are of two kinds: hiding and revealing.
        hides = [each for each in puzzles if isinstance(each.answer, Hide)]
        reveals = [each for each in puzzles if each.answer == Reveal()]
        puzzles = [reveals[0], *hides[:1], *reveals[1:3]]
    example, *tasks = puzzles[:3]
    title, texts = tr(words.title), (*RULES_FIRST.get(theme, ()), words.lesson)
    return [
        *(Page(example, Use.READ, title, tr(text)) for text in texts),
        Page(example, Use.WATCH, title),
        *(Page(each, Use.SOLVE, title, tr("Now you try. What is best here?")) for each in tasks),
    ]


def to_solve(puzzles: Iterable[Puzzle]) -> list[Page]:
    levels = (tr("An easy puzzle"), tr("A fair puzzle"), tr("A hard puzzle"))
    question = tr("One choice is clearly best. Which?")
    return [Page(each, Use.SOLVE, levels[each.difficulty - 1], question) for each in puzzles]


def own_mistakes(puzzles: Iterable[Puzzle]) -> list[Page]:
    question = tr("You were here before, and there was a better choice. Which?")
    return [Page(each, Use.SOLVE, tr("From your own game"), question) for each in puzzles]
