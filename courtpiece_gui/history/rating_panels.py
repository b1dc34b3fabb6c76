"""The rating among the bots', accuracy over time, and the habits that cost most."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from courtpiece_gui.history import words
from courtpiece_gui.history.charts import AccuracyLine
from courtpiece_gui.history.panels import abreast, message, note, panel
from courtpiece_gui.history.rating_scale import RatingScale
from courtpiece_gui.widgets.basics import label
from engine.coach.rating import total
from engine.language.speech import tr
from engine.presentation.words.rating import rating_of
from engine.presentation.words.themes import THEMES
from engine.progress.figures import Played
from engine.progress.ratings import RatedDeal, costly_habits

_AVERAGED = 10

_Value = TypeVar("_Value")


def rating_row(rated: Sequence[RatedDeal]) -> QBoxLayout:
    layout = abreast(rating_panel(rated), _habits_panel(rated))
    layout.setStretch(0, 3)
    layout.setStretch(1, 2)
    return layout


def accuracy_panel(deals: Sequence[Played], ratings: Mapping[str, RatedDeal]) -> QWidget:
    title = tr("Accuracy over time")
    marked = [
        (each.match.started, ratings[each.deal.play].marks)
        for each in deals
        if each.deal.play in ratings and ratings[each.deal.play].marks.accuracy is not None
    ]
    if not marked:
        return panel(title, message(tr("None of these deals has been rated yet.")))
    marks = [each for _, each in marked]
    # By sums, as the rating is: a deal in which little was at risk says little.
    means = [total(latest).accuracy or 0 for latest in _windows(marks)]
    line = AccuracyLine([each.accuracy or 0 for each in marks], means, marked[0][0], marked[-1][0])
    legend = tr("0% is no better than a random card. The line covers the latest ten deals.")
    return panel(title, note(legend), line)


def old_accuracy_panel(deals: Sequence[Played], accuracies: Mapping[str, float]) -> QWidget | None:
    reviewed = [each for each in deals if each.deal.play in accuracies]
    if not reviewed:
        return None
    values = [accuracies[each.deal.play] for each in reviewed]
    legend = tr("Reviewed deals: {count}. Average: {mean}. The line averages the latest ten.")
    means = list(map(fmean, _windows(values)))
    return panel(
        tr("Accuracy by the old measure"),
        note(legend.format(count=words.number(len(values)), mean=words.percent(fmean(values)))),
        AccuracyLine(values, means, reviewed[0].match.started, reviewed[-1].match.started),
    )


def _windows(values: Sequence[_Value]) -> list[Sequence[_Value]]:
    return [values[max(0, end - _AVERAGED) : end] for end in range(1, len(values) + 1)]


def rating_panel(rated: Sequence[RatedDeal]) -> QWidget:
    rating = rating_of(rated)
    marks, lines = rating.settled, (label(rating.figure, "figure"), note(rating.note))
    scale = RatingScale(marks.rating, marks.margin or 0) if marks else RatingScale()
    return panel(tr("Your rating"), *lines, scale)


def _habits_panel(rated: Sequence[RatedDeal]) -> QWidget:
    lines = []
    for theme, times in costly_habits(rated):
        advice = tr("Times: {count}. Under Learn, see “{lesson}”.")
        lines += [
            label(tr(THEMES[theme].habit), "strong", wrap=True),
            note(advice.format(count=words.number(times), lesson=tr(THEMES[theme].title))),
        ]
    rest = message("" if lines else tr("No mistake has become a habit."))
    return panel(tr("Your costliest habits"), *lines, rest)
