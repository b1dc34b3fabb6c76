"""A table to pick a line from, by mouse or keyboard."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from courtpiece_gui.widgets.lines import Line, Lines

_LEADING = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter


class Listing(QTableView):
    moved = Signal()
    chosen = Signal()
    """By Enter, or a double click."""

    def __init__(self, name: str, columns: dict[str, int]) -> None:
        """`columns` gives each title its share of the width."""
        super().__init__(showGrid=False)
        self._shares = list(columns.values())
        self._lines = Lines(list(columns), self, _LEADING)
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
