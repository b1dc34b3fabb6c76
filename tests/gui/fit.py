"""Finds the text that a window cuts off, and the panels of a table that cover each other."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QFrame,
    QLabel,
    QTableView,
    QWidget,
)

from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import ElidedLabel

_SLACK = 1
"""Pixels, for rounding."""


def misfits(window):
    top = window.sheets.top or window.current
    found = [
        f"{fault}: {_name(each)}"
        for each in top.findChildren(QWidget)
        if each.isVisible() and (fault := _fault_of(each, window))
    ]
    return found + (_overlaps(top) if isinstance(top, Table) else [])


def _fault_of(widget, window):
    if isinstance(widget, QTableView):
        return _cut_cell(widget)
    if not isinstance(widget, QLabel | QAbstractButton) or not widget.text():
        return None
    wanted = widget.sizeHint().boundedTo(widget.maximumSize())
    if isinstance(widget, ElidedLabel):
        return None if widget.text() == widget.accessibleName() else "shortened"
    if isinstance(widget, QLabel) and widget.wordWrap():
        wanted.setWidth(widget.minimumSizeHint().width())
        wanted.setHeight(widget.heightForWidth(widget.width()))
    if wanted.width() > widget.width() + _SLACK or wanted.height() > widget.height() + _SLACK:
        return f"needs {wanted.toTuple()}, has {widget.size().toTuple()}"
    return None if _is_whole(widget, window) else "sticks out"


def _is_whole(widget, window):
    """Inside all that holds it, but for the length of a page that scrolls."""
    holder, scrolls = widget, False
    while holder is not window:
        holder = holder.parentWidget()
        scrolls |= isinstance(holder.parentWidget(), QAbstractScrollArea)
        place = QRect(widget.mapTo(holder, QPoint()), widget.size())
        if scrolls:
            place = QRect(place.left(), 0, place.width(), 1)
        if not holder.rect().contains(place):
            return False
    return True


def _cut_cell(table):
    model = table.model()
    for column in range(model.columnCount()):
        texts = [model.index(line, column).data() for line in range(model.rowCount())]
        for text in (model.headerData(column, Qt.Orientation.Horizontal), *texts):
            if table.fontMetrics().horizontalAdvance(text) + 6 > table.columnWidth(column):
                return f"{text!r} is cut"
    return None


def _overlaps(table):
    panels = [
        each
        for each in table.children()
        if isinstance(each, QFrame)
        and each.isVisible()
        and each is not table.stage
        and each.property("look")
        not in ("grade", "badge", "count", "bubble")  # These lie on others.
    ]
    return [
        f"{_name(one)} covers {_name(other)}"
        for other, one in combinations(panels, 2)
        if one.geometry().adjusted(4, 4, -4, -4).intersects(other.geometry())
    ]


def _name(widget):
    texts = [
        each.text()
        for each in (widget, *widget.findChildren(QLabel))
        if isinstance(each, QLabel | QAbstractButton)
    ]
    return repr(next(filter(None, texts), type(widget).__name__)[:40])
