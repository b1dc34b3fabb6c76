"""Steps through a finished deal, beside the coach's view of the player's choices."""

from collections.abc import Iterator, Mapping
from functools import partial
from threading import Event

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.review.chart import ChanceChart
from courtpiece_gui.review.epilogue import deal_in
from courtpiece_gui.review.open_table import Moment, OpenTable
from courtpiece_gui.review.rater import Rater
from courtpiece_gui.review.try_again import try_again
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.screen import Screen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.accuracy import key_of, load_accuracies
from courtpiece_gui.table import timing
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
from engine.actions import Action, Hide
from engine.board import Phase
from engine.bots.search.budget import Budget, spare_threads
from engine.cards import Card, team_of
from engine.coach.hint import Hint, hint_for
from engine.coach.review import (
    Turn,
    TurningPoint,
    Verdict,
    chances_of,
    costliest,
    find_turning_point,
    review,
    turns_of,
)
from engine.deal import Deal
from engine.snapshot import Seat, Snapshot
from engine.view import View
from engine.words import names, reviews

_THINK_MS = 600


def review_latest(shell: Shell, snapshot: Snapshot) -> None:
    """The deal that has just ended at a table."""
    open_review(shell, deal_in(snapshot), snapshot.seats, snapshot.view.seat)


def compare(shell: Shell, plays: Mapping[str, Deal], seats: tuple[Seat, ...], seat: int) -> None:
    """Several players' play of the same cards in `seat`, by name. The first is the player's."""

    def show(name: str, step: int | None = None) -> None:
        switch = Segments({each: each for each in plays})
        switch.set_value(name)
        rival = "" if name == next(iter(plays)) else name
        screen = ReviewScreen(shell, plays[name], seats, seat, switch, rival)
        switch.edited.connect(lambda: swap(switch.value(), screen.step))
        shell.open_screen(screen)
        if step is not None:
            screen.go_to(step)
            switch.setFocus()

    def swap(name: str, step: int) -> None:
        shell.close_screen()
        show(name, step)

    show(next(iter(plays)))


def open_review(shell: Shell, deal: Deal, seats: tuple[Seat, ...], seat: int) -> None:
    shell.open_screen(ReviewScreen(shell, deal, seats, seat))


class ReviewScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        deal: Deal,
        seats: tuple[Seat, ...],
        seat: int,
        switch: Segments | None = None,
        rival: str = "",
    ) -> None:
        """A `rival` played the seat in place of the player, and is not judged."""
        super().__init__()
        self._switch, self._rival = switch, rival
        self._point: TurningPoint | None = None
        self._shell, self._deal, self._seats, self._seat = shell, deal, seats, seat
        self._stages = [*deal.history(), deal]
        self._turns = turns_of(self._stages, seat)
        self.verdicts: dict[int, Verdict] = {}
        self.step = self._turns[0].index if self._turns else 0
        self._has_stepped = False
        self._hint: Hint | None = None
        self._asking: Background | None = None
        """While the player sits in another's seat, to ask why they played so."""

        self.table = OpenTable(shell.settings)
        self.chart = ChanceChart(len(deal.actions))
        self.chart.step_picked.connect(self.go_to)
        self._progress = QProgressBar(textVisible=False, maximum=len(self._turns))
        self._working = frame(
            "",
            row(
                label(tr("Analysing…"), "muted"),
                self._progress,
                button(tr("Cancel"), self._cancel, "quiet"),
            ),
        )
        self._summary, self._accuracy = label(look="muted", wrap=True), label(wrap=True)
        self._marks = row(gap=4)
        self.marks: list[QPushButton] = []
        self._heading, self._comment = label(look="heading", wrap=True), label(wrap=True)
        self._comment.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._again = button(tr("Try again from here"), self._try_again, "primary")
        self._why = button(tr("Why?"), self._ask_why)
        self.setLayout(row(self.table, self._side_panel(), gap=0))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._add_shortcuts()

        self._analysis = Background(partial(_analyse, deal, seat, self._turns), self)
        self._analysis.yielded.connect(self._receive)
        self._analysis.finished.connect(self._conclude)
        self._summary.hide()
        self._old_accuracy = load_accuracies(shell.home).get(key_of(deal, seat))
        shell.store(Rater).rated.connect(self._show_accuracy)
        self._show_accuracy()
        self._show_step(timing.STILL)

    def go_to(self, step: int) -> None:
        self._has_stepped = True
        self._stop_asking()
        self.step = max(0, min(len(self._stages) - 1, step))
        self._show_step(self._motion)

    def refit(self) -> None:
        self.table.refit()

    def shut_down(self) -> None:
        self._stop_asking()
        self._analysis.cancel()

    @property
    def _motion(self) -> timing.Motion:
        return timing.REWIND.paced(timing.PACE[self._shell.settings.speed])

    def _side_panel(self) -> QFrame:
        steps = row(
            round_button(tr("Your turn before"), "first", partial(self._to_own_turn, -1)),
            round_button(tr("One step back"), "back", partial(self._by, -1)),
            round_button(tr("One step on"), "forward", partial(self._by, 1)),
            round_button(tr("Your next turn"), "last", partial(self._to_own_turn, 1)),
        )
        strip = frame("", steps)
        strip.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        moment = column(self._heading, self._comment, gap=4, margins=(12, 9))
        moment.setStretch(1, 1)
        verdicts = column(
            styled(frame("well", moment), span="moment"),
            label(tr("Our chance of winning the deal"), "muted"),
            *(self.chart, self._working, self._accuracy, self._summary, self._marks),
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
            "Left": partial(self._by, -1),
            "Right": partial(self._by, 1),
            "Up": partial(self._to_own_turn, -1),
            "Down": partial(self._to_own_turn, 1),
            "Home": partial(self.go_to, 0),
            "End": partial(self.go_to, len(self._stages)),
            "W": self._why.click,
            "Esc": self._shell.close_screen,
        }.items():
            QShortcut(QKeySequence(key), self).activated.connect(then)

    def _by(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def _to_own_turn(self, direction: int) -> None:
        ahead = [turn.index for turn in self._turns if (turn.index - self.step) * direction > 0]
        self.go_to(
            min(ahead, key=lambda index: abs(index - self.step), default=self.step + 99 * direction)
        )

    def _show_step(self, motion: timing.Motion) -> None:
        stage, verdict = self._stages[self.step], self.verdicts.get(self.step)
        snapshot = Snapshot(view=stage.view(self._seat), seats=self._seats)
        coming = self._deal.actions[self.step] if self.step < len(self._deal.actions) else None
        verdict = None if self._rival else verdict
        better = verdict.best if verdict and verdict.reason else None
        comment, turn = reviews.comment(snapshot, coming, verdict, self._rival), stage.board.turn
        self._heading.setText(reviews.moment(snapshot, stage.outcome))
        if self._asking and coming:
            name = self._rival if turn == self._seat else names.player(snapshot, turn)
            snapshot = replace(snapshot, view=stage.view(turn))
            comment = tr("Thinking…")
            if hint := self._hint:
                comment = reviews.from_their_seat(snapshot, name, coming, hint)
                better = hint.action if hint.action != coming else None
        moment = Moment(stage, snapshot, _card_of(coming), _card_of(better), bool(self._asking))
        self.table.show_moment(moment, motion)
        self.chart.show_step(self.step)
        if comment != self._comment.text():
            announce(self, self._heading.text(), comment)
        self._comment.setText(comment)
        self._again.setEnabled(stage.outcome is None)
        self._why.setEnabled(coming is not None and (turn != self._seat or bool(self._rival)))
        self._why.setText(tr("Back") if self._asking else tr("Why?"))

    def _ask_why(self) -> None:
        self._has_stepped = True
        if self._asking:
            self._stop_asking()
        else:
            stage, played = self._stages[self.step], self._deal.actions[self.step]
            view = stage.view(stage.board.turn)
            if team_of(view.seat) == team_of(self._seat):
                view = replace(view, habits=self._shell.settings.habits)
            self._asking = Background(partial(_explain, view, played), self)
            self._asking.yielded.connect(self._hear_why)
        self._show_step(self._motion)

    def _hear_why(self, hint: Hint) -> None:
        if self.sender() is self._asking:
            self._hint = hint
            self._show_step(self._motion)

    def _stop_asking(self) -> None:
        if self._asking:
            self._asking.cancel()
        self._asking = self._hint = None

    def _show_accuracy(self) -> None:
        rated = self._shell.store(Rater).deals.get(key_of(self._deal, self._seat))
        text = reviews.accuracy(rated.marks.accuracy if rated else None, self._old_accuracy)
        show_texts({self._accuracy: text})

    def _receive(self, verdict: Verdict | TurningPoint) -> None:
        if isinstance(verdict, TurningPoint):
            self._point = verdict
            return
        self.verdicts[verdict.index] = verdict
        self._progress.setValue(len(self.verdicts))
        self.chart.show_points(self._points(), ())
        if verdict.index == self.step:
            self._show_step(timing.REWIND)

    def _cancel(self) -> None:
        self._analysis.cancel()

    def _conclude(self) -> None:
        verdicts = list(self.verdicts.values())
        marked, point = [] if self._rival else costliest(verdicts), self._point
        is_whole = len(verdicts) == len(self._turns)
        self._working.hide()
        self.chart.show_points(self._points(), marked)
        told = [reviews.turning_point(point)] if point else []
        told += [] if self._rival else [reviews.summary(is_whole, bool(marked))]
        show_texts({self._summary: " ".join(told)})
        self.chart.show_turn(point.index if point else None)
        for number, verdict in enumerate(marked, 1):
            board = self._stages[verdict.index].board
            is_call = board.phase is Phase.CALLING
            name = tr("{number}: the call") if is_call else tr("{number}: trick {trick}")
            name = name.format(number=number, trick=board.trick_number)
            self.marks.append(button(name, partial(self.go_to, verdict.index), "mark"))
            self._marks.addWidget(self.marks[-1])
        if marked and not self._has_stepped:
            self.go_to(max(marked, key=lambda verdict: verdict.cost).index)
        elif point and not self._has_stepped:
            self.go_to(point.index)

    def _points(self) -> list[tuple[int, float]]:
        points = chances_of(self._deal, self._seat, self.verdicts.values())
        return points if len(self.verdicts) == len(self._turns) else points[: len(self.verdicts)]

    def _try_again(self) -> None:
        review = partial(review_latest, self._shell)
        try_again(self._shell, self._stages[self.step], self._seats, self._seat, review)


def _analyse(
    deal: Deal, seat: int, turns: list[Turn], stop: Event
) -> Iterator[Verdict | TurningPoint]:
    yield from review(turns, Budget(threads=spare_threads(), stop=stop))
    # On one thread, as for the deal's result, so that the two name the same trick.
    yield from filter(None, [find_turning_point(deal, seat, Budget(stop=stop))])


def _explain(view: View, played: Action, stop: Event) -> Iterator[Hint]:
    yield hint_for(view, Budget(_THINK_MS, threads=spare_threads(), stop=stop), about=played)


def _card_of(action: Action | None) -> Card | None:
    return action.card if isinstance(action, Hide) else action if isinstance(action, Card) else None
