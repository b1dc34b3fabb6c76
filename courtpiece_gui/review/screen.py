"""Steps through a finished deal, beside the coach's view of the player's choices."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from courtpiece_gui.review.chart import StakesChart
from courtpiece_gui.shell.screen import Screen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.choices_sheet import ChoicesSheet
from courtpiece_gui.table.coach.endings import colour_key
from courtpiece_gui.table.coach.open_table import OpenTable
from courtpiece_gui.table.coach.showing_screen import ShowingScreen
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from courtpiece_gui.widgets.basics import (
    button,
    column,
    frame,
    label,
    round_button,
    row,
    scrolling,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import Segments
from courtpiece_gui.widgets.screen_reader import announce
from engine.deal import Deal
from engine.language.speech import tr
from engine.presentation import timing
from engine.session.epilogue import deal_in
from engine.session.review import Review
from engine.snapshot import Seat, Snapshot


def review_latest(shell: Shell, snapshot: Snapshot) -> None:
    """The deal that has just ended at a table."""
    open_review(shell, deal_in(snapshot), snapshot.seats, snapshot.view.seat)


def compare(shell: Shell, plays: Mapping[str, Deal], seats: tuple[Seat, ...], seat: int) -> None:
    """Several players' play of the same cards in `seat`, by name. The first is the player's."""

    def show(name: str, step: int | None = None) -> None:
        switch = Segments({each: each for each in plays})
        switch.set_value(name)
        rival = "" if name == next(iter(plays)) else name
        review = Review(shell.game, plays[name], seats, seat, rival)
        switch.edited.connect(lambda: swap(switch.value(), review.step))
        shell.open_screen(ReviewScreen(shell, review, switch))
        if step is not None:
            review.go_to(step)
            switch.setFocus()

    def swap(name: str, step: int) -> None:
        shell.close_screen()
        show(name, step)

    show(next(iter(plays)))


def open_review(shell: Shell, deal: Deal, seats: tuple[Seat, ...], seat: int) -> None:
    shell.open_screen(ReviewScreen(shell, Review(shell.game, deal, seats, seat)))


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, review: Review, switch: Segments | None = None) -> None:
        super().__init__()
        self._shell, self.review, self._switch = shell, review, switch
        self.table = OpenTable(shell.settings)
        self.chart = StakesChart(review.deal)
        self.chart.step_picked.connect(review.go_to)
        self._progress = QProgressBar(textVisible=False, maximum=len(review.turns))
        self._working = frame(
            "",
            row(
                label(tr("Analysing…"), "muted"),
                self._progress,
                button(tr("Cancel"), review.conclude, "quiet"),
            ),
        )
        self._story, self._accuracy = label(look="strong", wrap=True), label(wrap=True)
        self._marks = row(gap=4)
        self.marks: list[QPushButton] = []
        self._heading, self._comment = label(look="heading", wrap=True), label(wrap=True)
        self._comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._again = button(tr("Try again from here"), self._try_again, "primary")
        self._why = button(tr("Why?"), review.ask_why)
        self._show_me = button(tr("Show me"), self._open_example, "link")
        self._choices = button(tr("All choices"), self._open_choices, "link")
        self.setLayout(row(self.table, self._side_panel(), gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._add_shortcuts()

        self._story.hide()
        review.moved.connect(self._show_moment)
        review.progressed.connect(self._show_progress)
        self.at_close.callback(review.close)
        self.at_close.callback(shell.game.rater.rated.connect(self._show_accuracy))
        self._show_accuracy()
        self._show_moment(timing.STILL)

    def refit(self) -> None:
        self.table.refit()

    def _side_panel(self) -> QFrame:
        steps = row(
            round_button(tr("Your turn before"), "first", partial(self.review.go_to_own_turn, -1)),
            round_button(tr("One step back"), "back", partial(self.review.go_by, -1)),
            round_button(tr("One step on"), "forward", partial(self.review.go_by, 1)),
            round_button(tr("Your next turn"), "last", partial(self.review.go_to_own_turn, 1)),
        )
        strip = frame("", steps)
        strip.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        links = row(self._show_me, self._choices, None, gap=0)
        moment = column(self._heading, self._comment, links, gap=4, margins=(12, 9))
        moment.setStretch(1, 1)
        verdicts = column(
            *(self._working, self._story, styled(frame("well", moment), span="moment")),
            *(self.chart, colour_key(self.review.deal.board.rules), self._marks, self._accuracy),
            gap=7,
        )
        layout = column(
            row(label(tr("Review"), "title"), None, button(tr("Close"), self._shell.close_screen)),
            *filter(None, [self._switch]),
            scrolling(verdicts),
            *(strip, row(self._why, self._again)),
            gap=7,
            margins=(14, 12),
        )
        return frame("side", layout)

    def _add_shortcuts(self) -> None:
        for key, then in {
            "Left": partial(self.review.go_by, -1),
            "Right": partial(self.review.go_by, 1),
            "Up": partial(self.review.go_to_own_turn, -1),
            "Down": partial(self.review.go_to_own_turn, 1),
            "Home": partial(self.review.go_to, 0),
            "End": partial(self.review.go_to, len(self.review.deal.actions)),
            "W": self._why.click,
            "Esc": self._shell.close_screen,
        }.items():
            QShortcut(QKeySequence(key), self).activated.connect(then)

    def _show_moment(self, motion: timing.Motion | None = None) -> None:
        review, moment = self.review, self.review.moment
        pace = timing.PACE[self._shell.settings.speed]
        self.table.show_moment(moment, motion or timing.REWIND.paced(pace))
        self.chart.show_step(review.step)
        self._heading.setText(moment.heading)
        if moment.comment != self._comment.text():
            announce(self, moment.heading, moment.comment)
        self._comment.setText(moment.comment)
        self._show_me.setVisible(bool(review.hint and review.hint.example))
        self._choices.setVisible(bool(review.hint))
        self._again.setEnabled(moment.deal.outcome is None)
        self._why.setEnabled(review.may_ask)
        self._why.setText(tr("Back") if review.is_asking else tr("Why?"))

    def _show_accuracy(self) -> None:
        show_texts({self._accuracy: self.review.accuracy})

    def _show_progress(self) -> None:
        review = self.review
        self._progress.setValue(len(review.verdicts))
        self.chart.show_points(review.prospects, review.costliest)
        if review.is_analysing:
            return
        self._working.hide()
        show_texts({self._story: review.story})
        announce(self, review.story)
        for name, step in review.marks.items():
            self.marks.append(button(name, partial(review.go_to, step), "mark"))
            self._marks.addWidget(self.marks[-1])

    def _open_example(self) -> None:
        self._shell.open_screen(ShowingScreen(self._shell, self.review.showing()))

    def _open_choices(self) -> None:
        if hint := self.review.hint:
            self._shell.sheets.open(ChoicesSheet(self.review.deal.board.rules, hint))

    def _try_again(self) -> None:
        shell, session = self._shell, self.review.try_again()
        options = TableOptions(
            menu={tr("Leave this table"): shell.close_screen},
            again=Exit(tr("Try again"), session.start_again),
            leave=Exit(tr("Back"), shell.close_screen),
            review=partial(review_latest, shell),
        )
        shell.open_screen(make_side_table(shell, session, options))
