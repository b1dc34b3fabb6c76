"""Dates, which are Gregorian in every language."""

from datetime import date

from engine.language.speech import phrase, tr

_MONTHS = (
    *(phrase("January"), phrase("February"), phrase("March"), phrase("April")),
    *(phrase("May"), phrase("June"), phrase("July"), phrase("August")),
    *(phrase("September"), phrase("October"), phrase("November"), phrase("December")),
)


def day_text(day: date) -> str:
    month = tr(_MONTHS[day.month - 1])
    return tr("{day} {month} {year}").format(day=day.day, month=month, year=day.year)
