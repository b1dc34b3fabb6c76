"""The match, deal by deal."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from courtpiece_gui import palette
from courtpiece_gui.dialogs.sheet import Sheet
from courtpiece_gui.language import pair_text, tr, voice_of
from courtpiece_gui.widgets import CENTRE, label
from engine.score import Result
from engine.snapshot import Snapshot
from engine.words import names, results, status

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_RESULT_COLUMN = 3


class ScoreSheet(Sheet):
    def __init__(self, snapshot: Snapshot, title: str) -> None:
        super().__init__(title, 860, 560)
        self._results = snapshot.results
        if snapshot.end:
            standing = tr("{game} · {result} · {reason}").format(
                game=names.game_name(snapshot.view.board.rules),
                result=results.match_title(snapshot, snapshot.end),
                reason=results.match_reason(snapshot, snapshot.end),
            )
        else:
            standing = status.match_heading(snapshot)
        self.body.addWidget(label(standing, "strong", wrap=True))
        self.table = table = QTableView(showGrid=False)
        table.setAccessibleName(tr("Score sheet"))
        table.setAlternatingRowColors(True)
        table.setModel(_Lines(snapshot, self))
        table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(34)
        header = table.horizontalHeader()
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_RESULT_COLUMN, QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(50)
        table.scrollToBottom()
        self.body.addWidget(table, 1)
        hint = (
            tr("Each pair gives our score first.")
            if snapshot.results
            else tr("No deal is finished yet.")
        )
        self.footer.insertWidget(0, label(hint, "muted"))

    def offer_review(self, review: Callable[[int], object]) -> None:
        """Let the player pick a line, and review that deal."""
        table = self.table
        played = [index for index, each in enumerate(self._results) if each.winner is not None]
        if not played:
            return
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.selectRow(played[0])
        pressed = self.add_button(
            tr("Review this deal"), lambda: review(table.currentIndex().row())
        )
        table.activated.connect(pressed.click)
        table.selectionModel().currentRowChanged.connect(
            lambda line: pressed.setEnabled(self._results[line.row()].winner is not None)
        )


class _Lines(QAbstractTableModel):
    def __init__(self, snapshot: Snapshot, parent: QObject) -> None:
        super().__init__(parent)
        self._snapshot, self._results = snapshot, snapshot.results
        rules = snapshot.view.board.rules
        say = voice_of(rules)
        self._for_tens, self._by_points = rules.goal == "tens", rules.match_end == "points"
        self._titles = (
            *(tr("Deal"), tr("Dealer"), say("Rung"), tr("Result")),
            tr("Tens") if self._for_tens else tr("Tricks"),
            *(tr("Deals"), say("Courts")),
            *((tr("Points"),) if self._by_points else ()),
        )

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self._results)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        is_title = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        result = self._results[index.row()]
        if role == _Role.DisplayRole:
            return self._cells(result)[index.column()]
        if (
            role == _Role.ForegroundRole
            and index.column() == _RESULT_COLUMN
            and result.winner is not None
        ):
            return QColor(
                palette.GOLD if names.is_ours(self._snapshot, result.winner) else palette.SKY
            )
        return CENTRE if role == _Role.TextAlignmentRole else None

    def _cells(self, result: Result) -> list[str]:
        snapshot, score = self._snapshot, result.score
        pairs = (
            result.tens if self._for_tens else result.tricks,
            score.deals,
            score.courts,
            score.points,
        )
        played = result.winner is not None
        return [
            str(sum(score.deals)) if played else "",
            names.player(snapshot, result.dealer),
            names.suit_title(result.trump) if result.trump else "",
            results.sheet_line(snapshot, result),
            *(pair_text(*names.ours_first(snapshot, pair)) if played else "" for pair in pairs),
        ]
