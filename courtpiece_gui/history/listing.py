"""A table that words a line only when it comes into view, so that any length opens at once."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from courtpiece_gui import palette

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter


class Cell(NamedTuple):
    text: str
    colour: str = palette.IVORY


Line = Callable[[int], Sequence[Cell]]


class Listing(QTableView):
    moved = Signal()
    chosen = Signal()
    """By Enter, or a double click."""

    def __init__(self, name: str, columns: dict[str, int]) -> None:
        """`columns` gives each title its share of the width."""
        super().__init__(showGrid=False)
        self._shares = list(columns.values())
        self._lines = _Lines(list(columns), self)
        self.setModel(self._lines)
        self.setAccessibleName(name)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        header.setDefaultAlignment(_LEADING)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        self.selectionModel().currentRowChanged.connect(self.moved)
        self.doubleClicked.connect(self.chosen)

    @property
    def place(self) -> int:
        return self.currentIndex().row()

    def fill(self, count: int, line: Line, place: int = 0) -> None:
        self._lines.fill(count, line)
        self.setCurrentIndex(self._lines.index(max(0, min(place, count - 1)), 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height())
        for place, share in enumerate(self._shares):
            self.setColumnWidth(place, self.viewport().width() * share // sum(self._shares))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self._lines.rowCount() - 1)
        else:
            super().keyPressEvent(event)


class _Lines(QAbstractTableModel):
    def __init__(self, titles: list[str], parent: QTableView) -> None:
        super().__init__(parent)
        self._titles, self._count = titles, 0
        self._line: Line = lambda _: ()

    def fill(self, count: int, line: Line) -> None:
        self.beginResetModel()
        self._count, self._line = count, lru_cache(line)
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return self._count

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        is_title = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.ForegroundRole):
            return None
        cell = self._line(index.row())[index.column()]
        return cell.text if role == _Role.DisplayRole else QColor(cell.colour)
