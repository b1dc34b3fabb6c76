"""Dates and numbers in the history, as the system writes them."""

from PySide6.QtCore import QDateTime, QLocale, Qt

from courtpiece_gui.i18n.language import date_text
from engine.language.speech import tr


def day(started: str) -> str:
    return _local(started, tr("d MMM yyyy"))


def moment(started: str) -> str:
    return _local(started, tr("d MMM yyyy, HH:mm"))


def number(value: float, places: int = 0) -> str:
    return QLocale().toString(float(value), "f", places)


def percent(share: float) -> str:
    return tr("{number}%").format(number=number(100 * share))


def _local(started: str, form: str) -> str:
    when = QDateTime.fromString(started, Qt.DateFormat.ISODate)
    return date_text(when.toLocalTime(), form) if when.isValid() else tr("No date")
