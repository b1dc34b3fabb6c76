"""Over the table: who is away, covered or ready, their greetings, and a notice for the player."""

import time
from math import ceil

from PySide6.QtCore import QObject, QPointF, QTimer
from PySide6.QtWidgets import QPushButton

from courtpiece_gui.friends import words
from courtpiece_gui.friends.relay_desk import RelayDesk
from courtpiece_gui.friends.session import RemoteSession
from courtpiece_gui.table.hud.placing import pin, pin_bubble
from courtpiece_gui.table.hud.tags import Bubble, Tag
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import button, frame, label, row, show_texts, styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.cards import SEATS
from engine.language.speech import tr
from engine.presentation.places import Place, place_of
from engine.presentation.words.relay import WAITING, WAITING_FOR_HOST
from engine.room_protocol.messages import Back

_TICK_MS = 500


class Presence(QObject):
    def __init__(self, table: Table, session: RemoteSession, relay: RelayDesk) -> None:
        super().__init__(table)
        self._table, self._session, self._relay = table, session, relay
        self._room, self._heard_at = session.room, time.monotonic()
        self._tags = [Tag("chip", table) for _ in SEATS]
        self._bubbles = [Bubble(table) for _ in SEATS]
        self._countdown = Tag("chip", table)
        self._text = label(look="strong")
        self._text.setContentsMargins(14, 0, 14, 0)
        self.back = button(tr("I’m back"), lambda: session.said.emit(Back()), "primary")
        self._settings = button(tr("Relay settings"), relay.open_settings, "quiet")
        self._notice = frame(
            "prompt", row(self._text, self.back, self._settings, gap=4, margins=(3, 2))
        )
        self._notice.setParent(table)
        styled(self._notice, lit=True).hide()
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._draw)
        table.drawn.connect(self._draw)
        session.changed.connect(self._draw)
        relay.changed.connect(self._draw)

    def show_greeting(self, seat: int, text: str) -> None:
        self._bubbles[seat].say(text)
        announce(self._table, self._room.seats[seat].name, text)
        self._draw()

    def _draw(self) -> None:
        if self._room is not self._session.room:
            self._room, self._heard_at = self._session.room, time.monotonic()
        if (shown := self._table.scene) is None:
            return
        for seat in SEATS:
            self._draw_seat(seat, place_of(shown.snapshot.view, seat))
        self._draw_notice()
        self._draw_countdown()
        if self._room.wait_s is None and all(chair.grace_s is None for chair in self._room.seats):
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _draw_seat(self, seat: int, place: Place) -> None:
        chair, tag = self._room.seats[seat], self._tags[seat]
        text = words.presence(chair, time.monotonic() - self._heard_at)
        show_texts({tag: text if self._session.is_online else ""})
        is_ready = chair.ready and chair.state == "present"
        styled(tag, mood="ready" if is_ready else "worry")
        places, plate = self._table.places, self._table.overlay.plates[place].geometry()
        margin = places.margin
        if place is Place.YOU and chair.state == "present" and not is_ready:
            # The player's own warning goes where they are looking.
            pin(tag, places.prompt - QPointF(0, 38 * places.unit))
        else:
            pin(tag, QPointF(plate.center().x(), plate.top() - 3), margin=margin)
        pin_bubble(self._bubbles[seat], plate, place, margin)

    def _draw_countdown(self) -> None:
        room, places = self._room, self._table.places
        text = (
            tr("The next deal in {seconds} s")
            if room.may_greet
            else tr("The trick leaves the table in {seconds} s")
        )
        seconds = ceil(min(999, max(0, (room.wait_s or 0) - (time.monotonic() - self._heard_at))))
        is_shown = room.wait_s is not None and self._session.is_online
        show_texts({self._countdown: text.format(seconds=seconds) if is_shown else ""})
        pin(self._countdown, places.prompt + QPointF(0, 34 * places.unit))

    def _draw_notice(self) -> None:
        """The notice replaces the prompt, since the player cannot move while it shows."""
        text, offer = self._notice_and_button()
        if text and text != self._text.text():
            announce(self._table, text)
        self._text.setText(text)
        self._table.first_focus = offer or self._table.stage
        is_new = offer is not None and not offer.isVisible()
        for each in (self.back, self._settings):
            if each is not offer and each.hasFocus():
                self._table.setFocus()
            each.setVisible(each is offer)
        self._notice.setVisible(bool(text))
        if text:
            styled(self._text, alert=offer is not self.back)
            self._table.overlay.prompt.hide()
            pin(self._notice, self._table.places.prompt)
        if is_new and offer is self.back:
            self.back.setFocus()

    def _notice_and_button(self) -> tuple[str, QPushButton | None]:
        if not self._session.is_online:
            return tr("The connection is lost. Reconnecting…"), None
        if self._room.waits_for_host:
            return tr(WAITING_FOR_HOST), None
        if self._room.waits_for_relay:
            is_refused = any(each.is_refusal for each in self._relay.reach.faults)
            text = (
                tr("The relay refuses this game. Check its login.") if is_refused else tr(WAITING)
            )
            return text, self._settings if self._relay.is_host else None
        if not self._session.is_playing:
            return tr("A bot is playing for you"), self.back
        return "", None
