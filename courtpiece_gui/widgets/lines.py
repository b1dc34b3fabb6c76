"""The content of a table. A line is worded only when it comes into view, so any length is quick."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from courtpiece_gui.look import palette

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Cell(NamedTuple):
    text: str
    colour: str = palette.IVORY


Line = Callable[[int], Sequence[Cell]]


class Lines(QAbstractTableModel):
    def __init__(self, titles: Sequence[str], parent: QObject, align: Qt.AlignmentFlag) -> None:
        super().__init__(parent)
        self._titles, self._align, self._count = titles, align, 0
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
            return self._align if role == _Role.TextAlignmentRole else None
        cell = self._line(index.row())[index.column()]
        return cell.text if role == _Role.DisplayRole else QColor(cell.colour)
