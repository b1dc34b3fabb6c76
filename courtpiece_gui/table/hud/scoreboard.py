"""Tricks, deals, streak, courts and the way to the end of the match."""

from itertools import zip_longest

from PySide6.QtWidgets import QFrame, QProgressBar

from courtpiece_gui.widgets.basics import (
    CENTRE,
    ElidedLabel,
    column,
    frame,
    grid,
    label,
    row,
    show_texts,
    styled,
)
from engine.board import TRICKS_TO_WIN
from engine.language.speech import tr
from engine.presentation.score import MOST_COLUMNS, standing_of
from engine.snapshot import Snapshot

TEAMS = ("us", "them")


class Scoreboard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="panel")
        self.setAccessibleName(tr("The score"))
        self.heading, self._second_line = ElidedLabel("strong"), ElidedLabel("strong")
        self._goal, self.chase = label(look="muted"), label(look="chip", centred=True)
        styled(self.chase, mood="ready")
        self.trick = label(look="strong")
        self._dots = [[frame("dot") for _ in range(TRICKS_TO_WIN)] for _ in TEAMS]
        self._columns = [
            [label(look=look) for look in ("muted", "large", "large")] for _ in range(MOST_COLUMNS)
        ]
        self._progress = QProgressBar(textVisible=False, maximum=1000)
        self._progress.setAccessibleName(tr("Progress through the match"))

        self._cells = cells = grid(9, 2)
        cells.addWidget(self._goal, 0, 1)
        for line, (team, name) in enumerate(zip(TEAMS, (tr("Us"), tr("Them")), strict=True), 1):
            cells.addWidget(styled(label(name, "strong"), team=team), line, 0)
            cells.addLayout(row(*self._dots[line - 1], None, gap=2), line, 1)
        for index, labels in enumerate(self._columns, 2):
            for line, cell in enumerate(labels):
                cells.addWidget(cell, line, index, CENTRE)
        title = column(self.heading, self._second_line, gap=0)
        foot = row(self.trick, self._progress, gap=10)
        self.setLayout(column(title, cells, foot, self.chase, gap=2, margins=(13, 7)))

    def show_snapshot(
        self, snapshot: Snapshot, heading: str, progress: tuple[int, int] | None
    ) -> None:
        standing = standing_of(snapshot)
        share = (progress[0] + bool(snapshot.end)) / progress[1] if progress else standing.progress
        self._progress.setValue(round(share * self._progress.maximum()))
        show_texts({self.chase: standing.chase, self.trick: standing.trick})
        self._goal.setText(standing.goal)
        for index, dots in enumerate(self._dots):
            for number, dot in enumerate(dots):
                styled(dot, team=TEAMS[index] if number < standing.taken[index] else "")
                dot.setVisible(number < standing.targets[index])
        for labels, shown in zip_longest(self._columns, standing.columns):
            texts = (shown.title, *map(str, shown.values)) if shown else ("", "", "")
            show_texts(dict(zip(labels, texts, strict=True)))
        self._show_heading(heading or standing.heading)

    def _show_heading(self, text: str) -> None:
        """A long name for the rules gets a line to itself."""
        self.heading.ensurePolished()
        fits = self.heading.fontMetrics().horizontalAdvance(text) <= self._cells.sizeHint().width()
        first, _, second = (text, "", "") if fits else text.partition(" · ")
        show_texts({self.heading: first, self._second_line: second})
