"""What Learn offers: the tutorial, the rules, puzzles, and a lesson on each theme."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from engine.coach.puzzles import shipped
from engine.coach.themes import Theme
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.lessons import pages
from engine.lessons.next_puzzles import level_of, next_puzzles
from engine.lessons.pages import Page
from engine.presentation.words import names
from engine.presentation.words.themes import THEMES
from engine.progress.puzzles import Puzzles
from engine.progress.ratings import Ratings, costly_habits


class Way(NamedTuple):
    title: str
    note: str
    verb: str


class Course(NamedTuple):
    """A button that starts a `Study`."""

    verb: str
    pages: Callable[[], list[Page]]


class Topic(NamedTuple):
    title: str
    progress: str
    lesson: Course
    puzzles: Course


class Menu(NamedTuple):
    tutorial: Way
    rules: Way
    puzzles: Way
    mixed: Course
    """What `puzzles` starts."""
    mistakes: Course | None
    """The player's own, if any are due."""
    topics: list[Topic]
    note: str


def menu(solved: Puzzles, ratings: Ratings, rules: Rules, today: date) -> Menu:
    mixed, due = sorted(shipped(), key=lambda each: each.key), solved.due(today)
    left, verb = solved.unsolved(mixed), tr("Solve puzzles")

    def a_run() -> list[Page]:
        habits = costly_habits(list(ratings.deals.values()))
        habit, pool = habits[0][0] if habits else None, solved.untried(left) or left or mixed
        return pages.to_solve(next_puzzles(pool, rules.preset, level_of(solved.results), habit))

    mistakes = tr("Your own mistakes: {count}").format(count=len(due))
    return Menu(
        tutorial=Way(tr("Tutorial"), tr("Learn it in five minutes."), tr("Teach me")),
        rules=Way(tr("The rules"), names.game_title(rules), tr("How to play")),
        puzzles=Way(tr("Puzzles"), _progress(len(mixed), len(left)), verb),
        mixed=Course(verb, a_run),
        mistakes=Course(mistakes, partial(pages.own_mistakes, due)) if due else None,
        topics=[_topic(solved, theme) for theme in Theme if pages.puzzles_on(theme)],
        note=tr("Your own worst mistakes come back here after three days, until you solve them."),
    )


def _topic(solved: Puzzles, theme: Theme) -> Topic:
    puzzles = pages.puzzles_on(theme)
    left = solved.unsolved(puzzles)
    return Topic(
        tr(THEMES[theme].title),
        _progress(len(puzzles), len(left)),
        Course(tr("Lesson"), partial(pages.lesson_on, theme)),
        Course(tr("Puzzles"), partial(pages.to_solve, left or puzzles)),
    )


def _progress(count: int, left: int) -> str:
    return tr("{count} of {puzzles} solved").format(count=count - left, puzzles=count)
