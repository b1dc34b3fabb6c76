"""How a rating is told."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.coach.rating import Marks
from engine.language.speech import tr
from engine.progress.ratings import RATED_DEALS, RatedDeal, marks_of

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
