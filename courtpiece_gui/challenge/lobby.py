"""The sheet that offers the daily challenge, a new one, a friend's code, and earlier ones."""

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
    frame,
    label,
    row,
    scrolling,
    setting_row,
    styled,
)
from engine.challenge.bot_versions import versions_in
from engine.challenge.code import Challenge
from engine.challenge.days import by_day, streak
from engine.challenge.scorecard import Scorecard
from engine.errors import InputError
from engine.language.speech import tr
from engine.presentation.words import challenges
from engine.progress.challenges import Challenges
from engine.progress.settings import Settings

_MOST_LISTED = 30


class Lobby(Sheet):
    chosen = Signal(Challenge)
    sheet_wanted = Signal(Sheet)

    def __init__(self, store: Challenges, settings: Settings, today: date) -> None:
        daily = Challenge.daily(today)
        todays = store.card_of(daily)
        earlier = [card for card in store.cards if card.code != todays.code][:_MOST_LISTED]
        super().__init__(tr("Challenges"), 760)
        self._store, self._settings, self._today = store, settings, today
        styled(self, crowded=bool(earlier))
        promise = tr("Five deals, with the same cards for everyone. Can you do better than Master?")
        self.body.addWidget(label(promise, "muted", wrap=True))
        self.body.addLayout(row(self._daily(daily, todays), self._new(), gap=10))
        self._add_code_entry()
        if earlier:
            self.body.addWidget(label(tr("Your challenges"), "heading"))
            lines = column(*map(self._earlier, earlier), gap=0)
            listing = scrolling(lines, snug=True)
            listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.body.addWidget(listing, 1)
        self.add_button(tr("Close"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the code's field must not press the sheet's default button."""
        if self.code.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_code()
        else:
            super().keyPressEvent(event)

    def _daily(self, daily: Challenge, card: Scorecard) -> QFrame:
        verb = tr("Play today’s") if card.next_deal else tr("See today’s result")
        self.first_focus = play = self._opener(verb, daily, "primary")
        note = challenges.progress(card) if card.yours else tr("A different game every day.")
        if days := streak(by_day(self._store.cards), self._today):
            note = f"{note}\n{challenges.streak(days)}"
        calendar = button(tr("Calendar"), self._open_calendar)
        return _offer(tr("Daily challenge"), challenges.subject(daily), note, play, calendar)

    def _open_calendar(self) -> None:
        sheet = CalendarSheet(by_day(self._store.cards), self._today)
        sheet.chosen.connect(self._choose)
        self.sheet_wanted.emit(sheet)

    def _new(self) -> QFrame:
        new = Challenge.new(self._settings.rules)
        return _offer(
            tr("Challenge a friend"),
            challenges.game(new.rules, self._settings.name_in_challenge(new.rules)),
            tr("Your rules, fresh cards and a code to send."),
            self._opener(tr("New challenge"), new),
        )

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

    def _earlier(self, card: Scorecard) -> QFrame:
        challenge = card.challenge
        detail = tr("{code} · {progress}").format(
            code=card.code, progress=challenges.progress(card)
        )
        name = self._settings.name_in_challenge(challenge.rules)
        return setting_row(
            label(challenges.subject(challenge, name), "strong"),
            label(detail, "muted", wrap=True),
            self._opener(tr("Continue") if card.next_deal else tr("Result"), challenge),
        )

    def _opener(self, text: str, challenge: Challenge, look: str = "plain") -> QPushButton:
        return button(text, partial(self._choose, challenge), look)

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


def _offer(title: str, subject: str, note: str, *ways: QPushButton) -> QFrame:
    lines = (label(title, "heading"), label(subject, "strong"), label(note, "muted"))
    return frame("panel", column(column(*lines, None, gap=3), row(*ways), gap=10, margins=(16, 12)))
