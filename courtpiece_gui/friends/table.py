"""Opens a table for a room, with the greetings, the players and the ways out that a room has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from courtpiece_gui.dialogs.settings import SettingsSheet
from courtpiece_gui.friends.door import AdmitSheet, unanswered
from courtpiece_gui.friends.presence import Presence
from courtpiece_gui.friends.relay_desk import RelayDesk
from courtpiece_gui.friends.session import RemoteSession
from courtpiece_gui.friends.sheets import GreetingSheet, PlayersSheet
from courtpiece_gui.review.screen import review_latest
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from courtpiece_gui.widgets.basics import glyph, tool_button
from engine.house_rules import read_rules
from engine.language.speech import tr
from engine.room_protocol.messages import End, Lobby, Room, Start
from engine.room_protocol.wire import faces_in
from engine.session.session import Update


class RoomMatch(QObject):
    def __init__(
        self, shell: Shell, room: Room, leave: Callable[[], object], relay: RelayDesk
    ) -> None:
        super().__init__()
        self._shell, self._leave, self._relay = shell, leave, relay
        self.session = RemoteSession(room, shell.settings.name_of(read_rules(room.rules)))
        self._say = self.session.said.emit
        self._greet = tool_button(tr("Greet"), glyph("greet"), self._open_greetings)
        self._table = make_side_table(shell, self.session, self._options(room))
        self.setParent(self._table)
        self._presence = Presence(self._table, self.session, relay)
        self.session.updated.connect(self._call_attention)
        QShortcut(QKeySequence("G"), self._table).activated.connect(self._greet.click)
        self._greet.setEnabled(room.may_greet)
        shell.open_screen(self._table)

    def show_room(self, room: Room) -> None:
        self._greet.setEnabled(room.may_greet)
        self._table.options = self._options(room)
        self.session.set_room(room)

    def show_drop(self) -> None:
        self._greet.setEnabled(False)
        self.session.set_offline()

    def show_greeting(self, seat: int, text: str) -> None:
        self._presence.show_greeting(seat, text)

    def notify(self, text: str) -> None:
        self._table.notify(text)

    def show_refusal(self, text: str) -> None:
        self.session.show_again()
        self._table.complain(text)

    def _options(self, room: Room) -> TableOptions:
        show = self._shell.sheets.open
        to_lobby = Exit(tr("Back to the lobby"), partial(self._say, Lobby()))
        owners: dict[str, Callable[[], object]] = {}
        if guests := unanswered(room):
            owners[tr("Who is waiting?")] = lambda: show(AdmitSheet(room, guests[0], self._say))
        if room.you == room.owner and room.phase == "playing":
            owners[tr("End the match")] = self._ask_to_end
        if self._relay.is_host:
            owners[tr("Relay settings")] = self._relay.open_settings
        return TableOptions(
            portraits=faces_in(room),
            menu={
                **owners,
                tr("Players"): lambda: show(PlayersSheet(self.session.room, self._say)),
                tr("Settings"): self._open_settings,
                tr("Leave the game"): self._leave,
                tr("Quit"): self._shell.close,
            },
            again=Exit(tr("Rematch"), partial(self._say, Start())),
            leave=to_lobby if room.you == room.owner else Exit(tr("Leave"), self._leave),
            review=partial(review_latest, self._shell),
            tools=(self._greet,),
        )

    def _call_attention(self, update: Update) -> None:
        if update.snapshot.view.on_turn and self.session.is_playing:
            QApplication.alert(self._shell)

    def _ask_to_end(self) -> None:
        question = tr("End the match for everybody, and go back to the lobby?")
        sheet = Message(tr("End the match"), question, plain=False)
        sheet.add_button(tr("End the match"), partial(self._say, End()))
        sheet.add_button(tr("Play on"), primary=True)
        self._shell.sheets.open(sheet)

    def _open_greetings(self) -> None:
        self._shell.sheets.open(GreetingSheet(self._say))

    def _open_settings(self) -> None:
        sheet = SettingsSheet(self._shell.settings, "play", self._shell.game.career.cups)
        sheet.keep_to_a_shared_table()
        sheet.saved.connect(self._shell.set_settings)
        self._shell.sheets.open(sheet)
