"""What a player's page shows before any record is read: the rating, the cups and the honours."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.rating import Marks
from engine.language.speech import tr
from engine.presentation.words.dates import day_text
from engine.presentation.words.honours import HONOURS
from engine.progress.career import Career
from engine.progress.ratings import RATED_DEALS, RatedDeal, marks_of
from engine.progress.tour import STOPS

_WIDEST_MARGIN = 150
"""Beyond this, a rating could be that of the next level of bot."""
_FEWEST_DEALS = 5


class Rating(NamedTuple):
    figure: str
    note: str
    settled: Marks | None
    """None while it is provisional, when no number is shown."""
    brief: str = ""
    """For a table's cell. Empty before the first rated deal."""


class Prize(NamedTuple):
    title: str
    note: str
    is_won: bool
    day: str = ""


class Shelf(NamedTuple):
    title: str
    tally: str
    prizes: list[Prize]


def rating_of(rated: Sequence[RatedDeal]) -> Rating:
    """`rated` is oldest first."""
    marks, count = marks_of(rated), min(len(rated), RATED_DEALS)
    if marks.margin is None:
        return Rating(tr("No rating yet"), tr("It follows your choices, and not your cards."), None)
    if count < _FEWEST_DEALS or marks.margin > _WIDEST_MARGIN:
        note = tr("It takes more deals to tell. Deals counted: {count}.")
        return Rating(tr("Provisional"), note.format(count=count), None, tr("Provisional"))
    note = tr("It follows your choices, and not your cards. Deals counted: {count}.")
    figure = f"\N{LEFT-TO-RIGHT MARK}{marks.rating} ± {marks.margin}"
    return Rating(figure, note.format(count=count), marks, str(marks.rating))


def cups_of(career: Career) -> Shelf:
    won = career.cups
    return _shelf(tr("Cups"), [Prize(tr(at.city), tr(at.venue), at.key in won) for at in STOPS])


def honours_of(career: Career) -> Shelf:
    """Those that are earned come first."""
    days = {honour: day_text(day) for honour, day in career.honours.items()}
    prizes = [
        Prize(tr(title), tr(feat), honour in days, days.get(honour, ""))
        for honour, (title, feat) in HONOURS.items()
    ]
    return _shelf(tr("Honours"), sorted(prizes, key=lambda each: not each.is_won))


def _shelf(title: str, prizes: list[Prize]) -> Shelf:
    won = sum(each.is_won for each in prizes)
    return Shelf(title, tr("{won} of {played}").format(won=won, played=len(prizes)), prizes)
