"""The match, deal by deal."""

from collections.abc import Callable

from PySide6.QtWidgets import QHeaderView, QTableView

from courtpiece_gui.look import palette
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import CENTRE, label
from courtpiece_gui.widgets.lines import Cell, Lines
from engine.language.speech import tr
from engine.presentation.sheet import line_of, titles_of
from engine.presentation.words import names, results, status
from engine.presentation.words.names import pair_text
from engine.score import Result
from engine.snapshot import Snapshot

_RESULT_COLUMN = 3


class ScoreSheet(Sheet):
    def __init__(self, snapshot: Snapshot, title: str) -> None:
        super().__init__(title, 860, 560)
        self._results = snapshot.results
        if snapshot.end:
            standing = tr("{game} · {result} · {reason}").format(
                game=names.game_name(snapshot.view.board.rules, snapshot.rules_name),
                result=results.match_title(snapshot, snapshot.end),
                reason=results.match_reason(snapshot, snapshot.end),
            )
        else:
            standing = status.match_heading(snapshot)
        self.body.addWidget(label(standing, "strong", wrap=True))
        self.table = table = QTableView(showGrid=False)
        table.setAccessibleName(tr("Score sheet"))
        table.setAlternatingRowColors(True)
        *titles, pairs = titles_of(snapshot.view.board.rules)
        lines = Lines([*titles, *pairs], self, CENTRE)
        lines.fill(len(self._results), lambda place: _line(snapshot, self._results[place]))
        table.setModel(lines)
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


def _line(snapshot: Snapshot, result: Result) -> list[Cell]:
    line = line_of(snapshot, result)
    colour = {True: palette.GOLD, False: palette.SKY, None: palette.IVORY}[line.is_ours]
    pairs = [pair_text(*pair) for pair in line.pairs] or [""] * 4
    texts = map(Cell, (line.number, line.dealer, line.trump))
    return [*texts, Cell(line.outcome, colour), *map(Cell, pairs)]
