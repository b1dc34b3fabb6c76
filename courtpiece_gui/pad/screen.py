"""The score pad in use: the table, each team's score and endings, and the paper beside them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from courtpiece_gui.look import art, theme
from courtpiece_gui.pad.offers import TeamOffers
from courtpiece_gui.pad.paper import Deals, paper
from courtpiece_gui.pad.round_table import SIDES, Chair, RoundTable
from courtpiece_gui.pad.setup import SetupScreen
from courtpiece_gui.pad.sheets import CorrectionSheet, PictureSheet
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.clicks import ClickGuard
from courtpiece_gui.widgets import screen_reader
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    button,
    column,
    label,
    row,
    show_texts,
    styled,
)
from engine.cards import SEATS
from engine.errors import IllegalError
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.outcome import TEAMS
from engine.presentation.score_pad import Offer, PadView, correction_of, view_of
from engine.progress.pad_facts import Evening
from engine.progress.score_pad import ScorePad

_ROOMY = 740
"""The height of a window that has room for everything, with text of the normal size."""
_TICK_MS = 15_000
"""For the minutes that are left, and for what another copy of the game has written."""


class PadScreen(FeltScreen):
    def __init__(self, shell: Shell, pad: ScorePad) -> None:
        super().__init__()
        self._shell, self._pad = shell, pad
        self.view: PadView | None = None
        bar = self._bar()
        self.chairs = [Chair(chair, partial(self._choose_dealer, chair)) for chair in SEATS]
        self._cup = Picture("emblem", art.drawing("emblems", "cup"))
        self._headline = label(look="headline", wrap=True, centred=True)
        self._reason = label(look="muted", wrap=True, centred=True)
        middle = column(None, row(self._cup), self._headline, self._reason, None, gap=3)
        self._table = RoundTable(self.chairs, middle)
        self.teams = [_Team(team, self._record) for team in TEAMS]
        teams = row(gap=12)
        for each in self.teams:
            teams.addWidget(each, 1)
        self._take_back = button(tr("Take back the last deal"), self._undo, "back")
        self._redeal = button(tr("Redeal"), self._record_redeal, "back")
        self._next = button(tr("Next match"), partial(self._write, pad.next_match), "primary")
        left = column(
            self._table, teams, row(self._take_back, None, self._redeal, self._next), gap=10
        )
        left.setStretch(0, 1)
        self.deals = Deals()
        self.deals.opened.connect(self._correct)
        body = row(left, paper(self.deals), gap=18)
        body.setStretch(0, 1)
        self.setLayout(column(bar, body, gap=10, margins=(20, 16)))

        # The focus starts on the headline, as a ring on a team's tile would look like a choice.
        self._headline.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        tiles = [tile for each in self.teams for tile in each.offers.tiles]
        order = (self._headline, *tiles, self._redeal, self._next, self._take_back, self.deals.list)
        for first, second in pairwise((*order, *self.chairs)):
            self.setTabOrder(first, second)

        self._guard = ClickGuard(self)  # A double click is one deal, and not two.
        for each_button in self.findChildren(QPushButton):
            each_button.installEventFilter(self._guard)
        QShortcut(QKeySequence("Esc"), self).activated.connect(shell.close_screen)
        undo = QShortcut(QKeySequence(QKeySequence.StandardKey.Undo), self, self._undo)
        undo.setAutoRepeat(False)
        tick = QTimer(self, interval=_TICK_MS)
        tick.timeout.connect(self._show)
        tick.start()
        self._show()

    @property
    def rules(self) -> Rules:
        return self._evening.match.tally.rules

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_teams()

    def refit(self) -> None:
        super().refit()
        self._show_teams()

    def set_paused(self, paused: bool) -> None:
        if not paused:
            self._guard.table_uncovered()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._show()

    def _bar(self) -> QLayout:
        shell = self._shell
        self._heading = ElidedLabel("heading")
        self._share = button(tr("Share"), self._open_picture, "back")
        bar = row(
            button(tr("Back"), shell.close_screen, "back"),
            self._heading,
            button(tr("Players and game"), partial(self._set_up, amends=True), "back"),
            button(tr("New evening"), partial(self._set_up, amends=False), "back"),
            self._share,
            gap=10,
        )
        bar.setStretch(1, 1)
        return bar

    def _show(self) -> None:
        if (evening := self._pad.evening) is None:
            return  # Another copy of the game has erased this player.
        self._evening: Evening = evening
        view = view_of(evening, self._pad.now())
        if view == self.view:
            return
        self.view, focus = view, self.focusWidget()
        self._heading.setText(view.heading)
        styled(self._headline, won=not view.offers)
        self._table.set_direction(self.rules.direction)
        for number, chair in enumerate(self.chairs):
            chair.show_player(view.players[number], view.roles[number], deals=number == view.dealer)
            chair.setEnabled(bool(view.offers))
        self._cup.setVisible(not view.offers)
        show_texts({self._headline: view.headline, self._reason: view.reason})
        self._show_teams()
        self._take_back.setEnabled(view.can_take_back)
        self._share.setEnabled(view.can_take_back)
        self._redeal.setVisible(any(each.is_redeal for each in view.offers))
        self._next.setVisible(not view.offers)
        self.deals.show_view(view)
        self.first_focus = self._headline if view.offers else self._next
        if focus and self.isEnabled() and not (focus.isVisible() and focus.isEnabled()):
            self.first_focus.setFocus()

    def _show_teams(self) -> None:
        is_roomy = self._shell.height() >= _ROOMY * theme.scale_for(self._shell.size())
        styled(self._headline, roomy=is_roomy)
        if self.view:
            for team in self.teams:
                team.show_view(self.view, is_roomy=is_roomy)

    def _write(self, change: Callable[[], object]) -> None:
        try:
            change()
        except IllegalError as error:
            self._shell.tell(error.describe(tr))
        self._show()
        if view := self.view:
            screen_reader.announce(self, view.spoken_score, view.headline, view.reason)

    def _choose_dealer(self, chair: int) -> None:
        self._write(partial(self._pad.choose_dealer, chair))

    def _record(self, offer: Offer) -> None:
        self._write(partial(self._pad.record, offer.ending, offer.team))

    def _record_redeal(self) -> None:
        if self.view:
            self._record(self.view.offers[-1])

    def _undo(self) -> None:
        self._write(self._pad.take_back)

    def _correct(self, deal: str) -> None:
        self._show()
        if self.view and (correction := correction_of(self._evening, deal)):
            sheet = CorrectionSheet(self._pad, self._write, self.view, deal, correction.title)
            if self.deals.list.hasFocus():
                self.first_focus = self.deals.list
            self._shell.sheets.open(sheet)

    def _open_picture(self) -> None:
        if self.view:
            self._shell.sheets.open(PictureSheet(self._shell, self.view))

    def _set_up(self, *, amends: bool) -> None:
        self._shell.open_screen(SetupScreen(self._shell, self._pad, self._show, amends=amends))


class _Team(QFrame):
    """Its names, its score, and the ways in which it can win the deal in play."""

    def __init__(self, team: int, on_taken: Callable[[Offer], object]) -> None:
        super().__init__()
        self._team, side = team, SIDES[team]
        styled(self, look="team", team=side)
        self._names = styled(label(look="strong", wrap=True, centred=True), team=side)
        self._figures = [
            (styled(label(look=look, centred=True), team=side), label(look="muted", centred=True))
            for look in ("score", "large", "large", "large", "large")
        ]
        figures = row(gap=4)
        for value, title in self._figures:
            figures.addLayout(column(None, value, title, gap=0))
        self.offers = TeamOffers(team, side, on_taken)
        self.offers.setContentsMargins(0, 4, 0, 0)
        self.setLayout(column(self._names, None, figures, self.offers, gap=2, margins=(10, 8)))

    def show_view(self, view: PadView, *, is_roomy: bool) -> None:
        self._names.setText(view.teams[self._team])
        for index, (value, title) in enumerate(self._figures):
            figure = view.figures[index] if index < len(view.figures) else None
            number = str(figure.values[self._team]) if figure else ""
            show_texts({value: number, title: figure.title if figure else ""})
        self.offers.show_offers(view.offers, is_roomy=is_roomy)
        self.offers.setVisible(bool(view.offers))
