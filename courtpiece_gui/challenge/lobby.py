"""Today: the two dailies, a new challenge, a friend's code, and earlier ones."""

from datetime import date
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPushButton

from courtpiece_gui.challenge.calendar import CalendarSheet
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import (
    button,
    column,
    label,
    row,
    scrolling,
    setting_row,
    styled,
)
from courtpiece_gui.widgets.offer import offer
from engine.challenge.bot_versions import versions_in
from engine.challenge.code import Challenge
from engine.challenge.days import by_day
from engine.errors import InputError
from engine.language.speech import tr
from engine.presentation.today import Offer, today
from engine.progress.challenges import Challenges
from engine.progress.settings import Settings


class Lobby(Sheet):
    chosen = Signal(Challenge)
    sheet_wanted = Signal(Sheet)

    def __init__(self, store: Challenges, settings: Settings, day: date) -> None:
        super().__init__(tr("Today’s challenge"), 900)
        self._store, self._day = store, day
        offers = today(settings, store.cards, day)
        self.heading.setSpacing(16)
        self.heading.addWidget(label(offers.title, "muted"))
        if offers.streak:
            self.heading.addWidget(label(offers.streak, "heading"))
        self.heading.addWidget(button(tr("Calendar"), self._open_calendar))
        self.body.addWidget(label(offers.promise, "muted", wrap=True))
        panels = row(gap=10)
        for each in (offers.common, offers.own, offers.fresh):
            way = self._opener(each)
            self.first_focus = self.first_focus or styled(way, look="primary")
            panels.addWidget(offer(each.title, each.subject, each.note, way), 1)
        self.body.addLayout(panels)
        self._add_code_entry()
        if offers.earlier:
            self.body.addWidget(label(tr("Your challenges"), "heading"))
            listing = scrolling(column(*map(self._earlier, offers.earlier), None, gap=0), snug=True)
            listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.body.addWidget(listing, 1)
        self.add_button(tr("Close"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the code's field must not press the sheet's default button."""
        if self.code.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_code()
        else:
            super().keyPressEvent(event)

    def _open_calendar(self) -> None:
        sheet = CalendarSheet(by_day(self._store.cards), self._day)
        sheet.chosen.connect(self._choose)
        self.sheet_wanted.emit(sheet)

    def _add_code_entry(self) -> None:
        self.code = QLineEdit(placeholderText=tr("Type or paste a code"))
        self.code.setAccessibleName(tr("Challenge code"))
        self.code.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._fault = styled(label(look="muted", wrap=True), alert=True)
        self.code.textEdited.connect(self._fault.clear)
        entry = row(
            label(tr("Have a code?"), "heading"),
            self.code,
            button(tr("Open the code"), self._open_code),
            gap=12,
        )
        self.body.addSpacing(4)
        self.body.addLayout(column(entry, self._fault, gap=4))

    def _earlier(self, played: Offer) -> QFrame:
        lines = label(played.subject, "strong"), label(played.note, "muted", wrap=True)
        return setting_row(*lines, self._opener(played))

    def _opener(self, offered: Offer) -> QPushButton:
        return button(offered.verb, partial(self._choose, offered.challenge))

    def _open_code(self) -> None:
        try:
            challenge = Challenge.from_code(self.code.text())
        except InputError as error:
            self._fault.setText(error.describe(tr))
            self.code.setFocus()
        else:
            if versions := versions_in(self.code.text()):
                self._store.keep(replace(self._store.card_of(challenge), friends_bots=versions))
            self._choose(challenge)

    def _choose(self, challenge: Challenge) -> None:
        self.accept()
        self.chosen.emit(challenge)
