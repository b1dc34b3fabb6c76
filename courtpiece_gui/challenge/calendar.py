"""A month of daily challenges. Any day up to today can be opened."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, Signal
from PySide6.QtWidgets import QPushButton

from courtpiece_gui.i18n.language import date_text
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import CENTRE, button, grid, label, row, styled
from engine.challenge.code import Challenge
from engine.challenge.days import streak
from engine.challenge.scorecard import Scorecard
from engine.language.speech import tr
from engine.presentation.words import challenges
from engine.presentation.words.dates import day_text

_WEEK, _MOST_WEEKS, _MONTHS_BACK = 7, 6, 11


class CalendarSheet(Sheet):
    chosen = Signal(Challenge)

    def __init__(self, cards: dict[date, Scorecard], today: date) -> None:
        super().__init__(tr("Daily challenge"), 560)
        self._cards, self._today, self._months_back = cards, today, 0
        self._calendar = Calendar(QLocale.system().firstDayOfWeek().value - 1)
        self._month = label(look="heading", centred=True)
        self._earlier = button(tr("Earlier"), partial(self._turn, 1), "quiet")
        self._later = button(tr("Later"), partial(self._turn, -1), "quiet")
        self.body.addLayout(row(self._earlier, None, self._month, None, self._later))
        cells = grid(5, 5)
        self.body.addLayout(cells)
        self._days: list[date] = []
        self._buttons: list[QPushButton] = []
        for place in range(_WEEK * _MOST_WEEKS):
            self._buttons.append(button("", partial(self._open, place), "day"))
            cells.addWidget(self._buttons[-1], 1 + place // _WEEK, place % _WEEK)
        self._turn(0)
        for place, day in enumerate(self._days[:_WEEK]):
            cells.addWidget(label(_written(day, "ddd"), "muted"), 0, place, CENTRE)
            cells.setColumnStretch(place, 1)
        note = tr("Days in a row: {count}. A star marks a win over Master.")
        self.footer.insertWidget(
            0, label(note.format(count=streak(cards, today)), "muted", wrap=True), 8
        )
        self.add_button(tr("Close"), primary=True)

    def _turn(self, months: int) -> None:
        self._months_back += months
        first = self._today.replace(day=1)
        for _ in range(self._months_back):
            first = (first - timedelta(days=1)).replace(day=1)
        self._month.setText(_written(first, "MMMM yyyy"))
        self._earlier.setEnabled(self._months_back < _MONTHS_BACK)
        self._later.setEnabled(self._months_back > 0)
        self._days = list(self._calendar.itermonthdates(first.year, first.month))
        for place, each in enumerate(self._buttons):
            each.setVisible(place < len(self._days) and self._days[place].month == first.month)
            if place < len(self._days):
                self._show_day(each, self._days[place])

    def _show_day(self, each: QPushButton, day: date) -> None:
        card = self._cards.get(day)
        is_win = card and card.is_complete and card.lead > 0
        each.setText(f"{day.day} \N{BLACK STAR}" if is_win else str(day.day))
        each.setEnabled(day <= self._today)
        each.setAccessibleName(day_text(day))
        each.setAccessibleDescription(challenges.progress(card) if card else "")
        styled(
            each, state="" if not (card and card.yours) else "begun" if card.next_deal else "done"
        )

    def _open(self, place: int) -> None:
        self.accept()
        card = self._cards.get(day := self._days[place])
        self.chosen.emit(card.challenge if card else Challenge.daily(day))


def _written(day: date, form: str) -> str:
    return date_text(QDate(day.year, day.month, day.day).startOfDay(), form)
