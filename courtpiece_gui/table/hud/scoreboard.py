"""Tricks, deals, streak, courts and the way to the end of the match."""

from PySide6.QtWidgets import QFrame, QLabel, QProgressBar

from courtpiece_gui.i18n.language import tr, voice_of
from courtpiece_gui.widgets.basics import (
    CENTRE,
    ElidedLabel,
    column,
    frame,
    grid,
    label,
    row,
    styled,
)
from engine.cards import team_of
from engine.outcome import TRICKS_TO_WIN, target_of
from engine.score import progress
from engine.snapshot import Snapshot
from engine.words import status
from engine.words.names import ours_first

TEAMS = ("us", "them")
_COLUMNS = ("deals", "streak", "courts", "points")


class Scoreboard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="panel")
        self.setAccessibleName(tr("The score"))
        self.heading = ElidedLabel("strong")
        self._goal = label(look="muted")
        self._dots = [[frame("dot") for _ in range(TRICKS_TO_WIN)] for _ in TEAMS]
        self._cells: dict[str, list[QLabel]] = {}
        self._progress = QProgressBar(textVisible=False, maximum=1000)
        self._progress.setAccessibleName(tr("Progress through the match"))

        cells = grid(9, 2)
        cells.addWidget(self._goal, 0, 1)
        for line, (team, name) in enumerate(zip(TEAMS, (tr("Us"), tr("Them")), strict=True), 1):
            cells.addWidget(styled(label(name, "strong"), team=team), line, 0)
            cells.addLayout(row(*self._dots[line - 1], None, gap=2), line, 1)
        for index, key in enumerate(_COLUMNS, 2):
            self._cells[key] = [label(look="muted"), label(look="large"), label(look="large")]
            for line, cell in enumerate(self._cells[key]):
                cells.addWidget(cell, line, index, CENTRE)
        self.setLayout(column(self.heading, cells, self._progress, gap=4, margins=(13, 10)))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        board, score = snapshot.view.board, snapshot.score
        rules = board.rules
        say = voice_of(rules)
        self.heading.setText(status.match_heading(snapshot))
        done = progress(rules, score, snapshot.elapsed_s) / rules.match_target
        self._progress.setValue(round(min(1, done) * self._progress.maximum()))

        for_tens = rules.goal == "tens"
        self._goal.setText(tr("Tens") if for_tens else tr("Tricks"))
        for index, (dots, look) in enumerate(zip(self._dots, TEAMS, strict=True)):
            team = team_of(snapshot.view.seat + index)
            count = (board.tens if for_tens else board.collected)[team]
            for number, dot in enumerate(dots):
                styled(dot, team=look if number < count else "")
                dot.setVisible(number < target_of(board, team))

        by_points = rules.match_end == "points"
        titles = (tr("Deals"), tr("Streak"), say("Courts"), tr("Points"))
        shown = (True, rules.streak_court > 0 or not by_points, True, by_points)
        for key, title, visible in zip(_COLUMNS, titles, shown, strict=True):
            texts = (title, *map(str, ours_first(snapshot, getattr(score, key))))
            for cell, text in zip(self._cells[key], texts, strict=True):
                cell.setText(text)
                cell.setVisible(visible)
