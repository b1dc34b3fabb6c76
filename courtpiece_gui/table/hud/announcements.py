"""The middle of the table at the big moments: banners, and the result of a deal or a match."""

from itertools import zip_longest

from PySide6.QtCore import QEasingCurve, QPropertyAnimation, Qt, Signal
from PySide6.QtWidgets import QFrame, QGraphicsOpacityEffect, QWidget

from courtpiece_gui.look import art
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.widgets.basics import (
    Picture,
    button,
    column,
    frame,
    label,
    row,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.screen_reader import announce
from engine.language.speech import tr
from engine.presentation.scene import Banner
from engine.presentation.timing import FADE_MS
from engine.presentation.words import names, results
from engine.presentation.words.names import pair_text
from engine.score import Result
from engine.snapshot import Snapshot

_MOST_DEALS_SHOWN = 9


class FadeIn(QPropertyAnimation):
    def __init__(self, widget: QWidget) -> None:
        self._effect = effect = QGraphicsOpacityEffect(widget)
        super().__init__(effect, b"opacity", widget)
        effect.setEnabled(False)
        widget.setGraphicsEffect(effect)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(FADE_MS)
        self.setEasingCurve(QEasingCurve.Type.OutQuad)
        self.finished.connect(self._stop_blending)

    def play(self) -> None:
        self._effect.setEnabled(True)
        self.start()

    def _stop_blending(self) -> None:
        self._effect.setEnabled(False)


class BannerPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, look="card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._emblem, self._pip = Picture("emblem"), Picture("pip")
        self._disc = frame("disc", row(self._pip))
        self.title = label(look="banner", centred=True)
        pictures = row(None, self._emblem, self._disc, None, gap=0)
        self._story = label(look="large", centred=True)
        self.setLayout(column(pictures, self.title, self._story, gap=2, margins=(40, 20)))

    def show_banner(self, banner: Banner) -> None:
        """One with a story lies on the stage's ribbon, which brings its own crown."""
        show_texts({self.title: banner.title, self._story: banner.story})
        styled(self, look="ribbon" if banner.story else "card")
        styled(self.title, team="them" if banner.story and not banner.celebrate else "")
        is_a_call = bool(banner.suit or banner.no_trumps)
        self._disc.setVisible(is_a_call)
        self._emblem.setVisible(not (is_a_call or banner.story))
        if is_a_call:
            self._pip.set_drawing(art.trump_sign(banner.suit, no_trumps=banner.no_trumps))
        else:
            self._emblem.set_drawing(art.drawing("emblems", "crown"))


class ResultPanel(QFrame):
    went_on = Signal()
    review_wanted = Signal()
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        styled(self, look="card")
        self._crown = Picture("crest", art.drawing("emblems", "crown"))
        self.title = label(look="title", centred=True)
        self.reason = label(look="strong", wrap=True, centred=True)
        self._detail = label(look="muted", wrap=True, centred=True)
        self.notes: list[str] = []
        """What others have worked out about the deal or the match. It comes a little later."""
        self._notes = label(wrap=True, centred=True)
        self.deals = [label(look="deal", centred=True) for _ in range(_MOST_DEALS_SHOWN)]
        self.go_on = button("", self.went_on.emit, "primary")
        self.leave = button("", self.left.emit)
        self.review = button(tr("Review"), self.review_wanted.emit)
        buttons = row(None, self.review, self.leave, self.go_on, None)
        buttons.setContentsMargins(0, 8, 0, 0)
        heading = row(None, self._crown, self.title, None)
        deals = row(None, *self.deals, None, gap=4)
        lines = (heading, self.reason, deals, self._detail, self._notes, buttons)
        self.setLayout(column(*lines, gap=6, margins=(22, 14)))

    def show_result(self, snapshot: Snapshot, result: Result, *, tells_match: bool) -> None:
        told = results.announcement(snapshot, result, tells_match=tells_match)
        show_texts({self.title: told.title, self.reason: told.reason, self._detail: told.detail})
        self._crown.setVisible(told.crowned)
        notes = "\n".join(filter(None, self.notes))
        if notes and notes != self._notes.text() and self.isVisible():
            announce(self, notes)
        show_texts({self._notes: notes})
        self._show_deals(snapshot, snapshot.results if snapshot.end and tells_match else ())

    def _show_deals(self, snapshot: Snapshot, all_results: tuple[Result, ...]) -> None:
        decided = [each for each in all_results if each.winner is not None][-_MOST_DEALS_SHOWN:]
        for chip, result in zip_longest(self.deals, decided if len(decided) > 1 else ()):
            chip.setVisible(result is not None)
            if result:
                taken = pair_text(
                    *names.ours_first(snapshot, result.taken(snapshot.view.board.rules))
                )
                chip.setText(f"{taken} \N{BLACK STAR}" if result.court else taken)
                chip.setAccessibleDescription(results.sheet_line(snapshot, result))
                styled(chip, ours=names.is_ours(snapshot, result.winner))

    def set_exits(
        self, snapshot: Snapshot, options: TableOptions, waits_for: str, *, enabled: bool
    ) -> None:
        self.go_on.setText(waits_for or (options.again.text if snapshot.end else tr("Next deal")))
        self.go_on.setEnabled(enabled and not waits_for)
        self.leave.setText(options.leave.text)
        self.leave.setVisible(snapshot.end is not None and bool(options.leave.text))

    def sentences(self) -> list[str]:
        return [each.text() for each in (self.title, self.reason, self._detail, self._notes)]
