"""The sheet that offers to host a game, to join one, or to return to the last."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from courtpiece_gui.friends.connection import Destination, NewRoom
from courtpiece_gui.friends.hosting import Hosting
from courtpiece_gui.friends.relay_sheets import RelaySettings, RelayTerms
from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import Picture, button, column, frame, glyph, label, row, styled
from courtpiece_gui.widgets.controls import NameField, Segments
from engine.errors import InputError
from engine.helpers.player_text import tidy_name
from engine.language.speech import tr
from engine.online.relay.invitation import RelayInvitation, find_invitation
from engine.online.rooms.codes import read_invitation, read_server
from engine.progress.settings import Settings


class HostOrJoin(Sheet):
    chosen = Signal(object, str)
    """The destination, and the code as typed, to offer again if it leads nowhere."""
    sheet_wanted = Signal(Sheet)

    def __init__(
        self,
        store: FriendsStore,
        settings: Settings,
        typed_code: str,
        score_pad: Callable[[], object],
    ) -> None:
        super().__init__(tr("Play with friends"), 820)
        self._store, self._rules = store, settings.rules
        memory = store.memory
        self._fault = styled(label(look="muted", wrap=True), alert=True)
        self.name = self._field(tr("Your name"), NameField(memory.name or settings.names[0]))
        self.server = self._field(tr("The server’s address"), QLineEdit(memory.server))
        self.code = self._field(tr("Code or link"), QLineEdit(typed_code))
        for each in (self.server, self.code):
            each.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

        portrait = Picture("portrait", art.drawing("portraits", settings.portraits[0]))
        promise = tr("No sign-up. Friends join from this app or a phone, and bots fill the rest.")
        self.body.addWidget(label(promise, "muted", wrap=True))
        self.body.addLayout(row(portrait, label(tr("Your name"), "strong"), self.name, gap=12))
        if memory.saved_seat:
            self.body.addWidget(self._return_panel(memory.saved_seat))
        offers = row(self._host_panel(), self._join_panel(), gap=10)
        offers.setStretch(0, 4)
        offers.setStretch(1, 3)
        self.body.addLayout(offers)
        self.footer.insertWidget(0, self._fault, 20)
        self.add_button(tr("Close"))
        real_cards = self.closing_button(tr("Score pad for real cards"), score_pad, "on-felt")
        real_cards.setIcon(glyph("score"))
        self.heading.addWidget(real_cards)
        if typed_code:
            self.first_focus = self.code
        elif not self.name.text():
            self.first_focus = self.name
        self._follow_place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field presses that field's own button, and not the sheet's default."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.code.hasFocus():
            self._join()
        elif self.server.hasFocus():
            self._host()
        else:
            self.focusNextChild()

    def _field(self, title: str, field: QLineEdit) -> QLineEdit:
        field.setPlaceholderText(title)
        field.setAccessibleName(title)
        field.textEdited.connect(self._fault.clear)
        return field

    def _return_panel(self, saved_seat: SavedSeat) -> QFrame:
        if saved_seat.hosted_port:
            title = tr("The game that you were hosting is saved")
        else:
            title = tr("You still have a seat in a game")
        note = tr("Hosting or joining another game gives it up.")
        words = column(label(title, "heading"), label(note, "muted"), gap=1)
        self.first_focus = go = button(
            tr("Return to the game"), partial(self._return, saved_seat), "primary"
        )
        return frame("panel", row(words, None, go, margins=(16, 10)))

    def _host_panel(self) -> QFrame:
        self.place = Segments(
            {"here": tr("On this network"), "anywhere": tr("Anywhere"), "server": tr("On a server")}
        )
        self._relay_settings = button(
            tr("Relay settings"),
            lambda: self.sheet_wanted.emit(RelaySettings(self._store)),
            "quiet",
        )
        self.place.set_value("here")
        self.place.edited.connect(self._follow_place)
        self._terms = label(look="muted", wrap=True)
        host = button(tr("Host"), self._host, "plain" if self.first_focus else "primary")
        self.first_focus = self.first_focus or host
        lines = (
            label(tr("Host a game"), "heading"),
            self.place,
            self.server,
            self._terms,
            self._relay_settings,
        )
        return frame("panel", column(*lines, None, host, margins=(16, 12)))

    def _join_panel(self) -> QFrame:
        note = tr(
            "Type the code that the host reads out, or paste the code or link that they sent."
        )
        lines = (label(tr("Join a game"), "heading"), self.code, label(note, "muted", wrap=True))
        return frame(
            "panel", column(*lines, None, button(tr("Join"), self._join), margins=(16, 12))
        )

    def _follow_place(self) -> None:
        place = self.place.value()
        self.server.setVisible(place == "server")
        self._relay_settings.setVisible(place == "anywhere")
        terms = {
            "here": tr(
                "For friends on the same Wi-Fi or VPN, with nothing to set up. The game is "
                "encrypted, and this computer holds all the cards."
            ),
            "anywhere": tr(
                "For friends in other cities, by a link. The game is encrypted, and this computer "
                "holds all the cards."
            ),
            "server": tr(
                "For friends far away. One of you runs “courtpiece-engine serve” on a machine "
                "that all can reach."
            ),
        }
        self._terms.setText(terms[place])
        self._fault.clear()

    def _host(self) -> None:
        if not self._take_name():
            return
        if self.place.value() == "here":
            self._go(Hosting(self._store, self._rules))
        elif self.place.value() == "anywhere":
            self._go_relayed(Hosting(self._store, self._rules, anywhere=True))
        elif not self.server.text().strip():
            self._complain(self.server, tr("Type the server’s address, such as cards.example.org."))
        else:
            try:
                server = read_server(self.server.text())
            except InputError as error:
                self._complain(self.server, error.describe(tr))
            else:
                self._store.remember(server=server)
                self._go(NewRoom(server, self._rules))

    def _join(self) -> None:
        if not self._take_name():
            return
        if not self.code.text().strip():
            self._complain(self.code, tr("Type the game’s code first, or paste its link."))
            return
        try:
            invitation = find_invitation(self.code.text()) or read_invitation(
                self.code.text(), self.server.text().strip()
            )
        except InputError as error:
            self._complain(self.code, error.describe(tr))
            return
        saved_seat = self._store.memory.saved_seat
        if isinstance(invitation, RelayInvitation):
            if saved_seat and invitation.is_for_room_of(find_invitation(saved_seat.relay)):
                self._return(replace(saved_seat, relay=invitation.text))
            else:
                self._go_relayed(
                    invitation if invitation.code else NewRoom(invitation, self._rules)
                )
        elif saved_seat and (saved_seat.server, saved_seat.code) == invitation[:2]:
            self._return(replace(saved_seat, host_key=invitation.key or saved_seat.host_key))
        else:
            self._go(invitation)

    def _return(self, saved_seat: SavedSeat) -> None:
        self._go(Hosting(self._store, saved_seat) if saved_seat.hosted_port else saved_seat)

    def _take_name(self) -> bool:
        if name := tidy_name(self.name.text()):
            self._store.remember(name=name)
        else:
            self._complain(self.name, tr("Type your name first, so that your friends know you."))
        return bool(name)

    def _complain(self, field: QLineEdit, text: str) -> None:
        self._fault.setText(text)
        field.setFocus()

    def _go_relayed(self, destination: Destination) -> None:
        if self._store.memory.knows_of_relay:
            self._go(destination)
        else:
            self.sheet_wanted.emit(RelayTerms(self._store, partial(self._go, destination)))

    def _go(self, destination: Destination) -> None:
        typed_code = self.code.text()
        self.accept()
        self.chosen.emit(destination, typed_code)
