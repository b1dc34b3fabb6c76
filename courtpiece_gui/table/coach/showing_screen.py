"""Show me: the advised card and its rival, played on two tables side by side."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.open_table import OpenTable
from courtpiece_gui.widgets.basics import button, column, frame, label, row
from courtpiece_gui.widgets.screen_reader import announce
from engine.language.speech import tr
from engine.presentation import timing
from engine.session.review import Moment
from engine.session.showing import Showing


class ShowingScreen(FeltScreen):
    def __init__(self, shell: Shell, showing: Showing) -> None:
        super().__init__()
        self.showing, self._pace = showing, timing.PACE[shell.settings.speed]
        self._heading, self._caveat = label(look="title"), label(look="muted", wrap=True)
        self._tables = [OpenTable(shell.settings) for _ in showing.sides]
        self._comments = [label(wrap=True, centred=True) for _ in self._tables]
        sides = row(gap=10)
        for side, table, comment in zip(showing.sides, self._tables, self._comments, strict=True):
            look = "strong" if sides.count() else "heading"
            lines = column(label(side.title, look, centred=True), table, comment, gap=2)
            lines.setStretch(1, 1)
            sides.addLayout(lines, 1)
        self._steps = {
            by: button(text, partial(self._step, by))
            for by, text in ((-1, tr("Earlier trick")), (1, tr("Later trick")))
        }
        self._swap = button("", showing.swap_cards)
        self.first_focus = button(tr("Close"), shell.close_screen, "primary")
        reason = label(showing.reason, wrap=True, centred=True)
        layout = column(
            row(self._heading, None, self._swap, self.first_focus),
            sides,
            frame("well", column(reason, margins=(12, 6))),
            row(self._caveat, *self._steps.values()),
            gap=6,
            margins=(14, 10),
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._swap.setVisible(showing.may_show_truth)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        keys = {"Left": self._steps[-1], "Right": self._steps[1], "Esc": self.first_focus}
        for key, control in keys.items():
            QShortcut(QKeySequence(key), self).activated.connect(control.click)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(showing.play_on if self._pace else showing.go_to_parting)
        self._is_stepping = False
        """It plays by itself until the player steps."""
        showing.began.connect(self._play_by_itself)
        self.at_close.callback(showing.close)
        self.at_close.callback(self._timer.stop)
        self.at_close.callback(showing.changed.connect(self._show))
        self._show()
        announce(self, showing.caveat, showing.reason)

    def refit(self) -> None:
        super().refit()
        for table, comment in zip(self._tables, self._comments, strict=True):
            comment.setMinimumHeight(2 * comment.fontMetrics().lineSpacing())
            table.refit()

    def _play_by_itself(self) -> None:
        self._is_stepping = False

    def _step(self, by: int) -> None:
        self._is_stepping = True
        self.showing.step(by)

    def _show(self) -> None:
        showing, sides = self.showing, self.showing.sides
        self._heading.setText(showing.heading)
        self._caveat.setText(showing.caveat)
        self._swap.setText(tr("The example") if showing.is_true else tr("The true cards"))
        for side, table, comment in zip(sides, self._tables, self._comments, strict=True):
            moment = Moment(side.deal, side.snapshot, None, None, False, "", "")
            table.show_moment(moment, timing.REWIND.paced(self._pace))
            comment.setText(side.comment)
        for by, each in self._steps.items():
            each.setEnabled(showing.can_step(by))
        self._timer.stop()
        if showing.has_parted or self._is_stepping:
            announce(self, showing.heading, *(f"{it.title}. {it.comment}" for it in sides))
        else:
            self._timer.start(round(showing.pause_ms * self._pace))
