"""One stay in a room: it joins the connection to the lobby and to the table."""

from functools import partial

from PySide6.QtCore import QObject, Signal, Slot

from courtpiece_gui.friends.connection import Connection, Destination
from courtpiece_gui.friends.door import AdmitSheet, unanswered
from courtpiece_gui.friends.hosting import Hosting
from courtpiece_gui.friends.lobby import LobbyScreen
from courtpiece_gui.friends.reader import News
from courtpiece_gui.friends.relay_desk import RelayDesk
from courtpiece_gui.friends.sheets import LeaveSheet
from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from courtpiece_gui.friends.table import RoomMatch
from courtpiece_gui.shell.shell import Shell
from engine.errors import InputError
from engine.language.speech import tr
from engine.match import Match
from engine.room_protocol.messages import (
    GREETINGS,
    TROUBLES,
    Greeted,
    Portrait,
    Refused,
    Room,
    Trouble,
    Waiting,
)
from engine.session.session import Update
from engine.web.display.lobby import owner_news

_SEAT_IS_GONE = (Trouble.WRONG_CODE, Trouble.ROOM_FULL, Trouble.REMOVED, Trouble.ROOM_CLOSED)


class RoomScreens(QObject):
    """It opens the lobby, and lasts as long as that does. The table opens over the lobby."""

    failed = Signal(str)
    """Its screens have been closed, for this reason."""

    def __init__(self, shell: Shell, store: FriendsStore, destination: Destination) -> None:
        self._lobby = lobby = LobbyScreen(shell, store)
        super().__init__(lobby)
        self._shell, self._store = shell, store
        self._is_host = isinstance(destination, Hosting)
        self._holds_seat = isinstance(destination, Hosting | SavedSeat)
        self._is_over = False
        self._room: Room | None = None
        self._table: RoomMatch | None = None
        self._asked_about: set[int] = set()

        self.connection = Connection(
            destination, store.memory.name, shell.settings.portraits[0], self
        )
        self.connection.seated.connect(self._take_seat)
        self.connection.heard.connect(self._hear)
        self.connection.dropped.connect(self._note_drop)
        self._relay = RelayDesk(shell, store, self.connection, lobby.invitation)
        self.connection.ended.connect(self._fail)
        lobby.said.connect(self.connection.send)
        lobby.leave_wanted.connect(self._ask_to_leave)
        lobby.closing.connect(self._hang_up)
        shell.open_screen(lobby)
        self.connection.open()

    @Slot(SavedSeat)
    def _take_seat(self, saved_seat: SavedSeat) -> None:
        if not self._is_over:
            self._holds_seat = True
            self._relay.take_seat(saved_seat)

    @Slot(object)
    def _hear(self, news: News) -> None:
        if self._is_over:
            return
        screen = self._table or self._lobby
        match news:
            case Room():
                self._enter(news)
            case Waiting():
                self._lobby.show_waiting(news)
            case Update() if self._room and self._room.phase != "lobby":
                (self._table or self._open_table(self._room)).session.enqueue(news)
            case Greeted(seat=seat, greeting=greeting) if greeting in GREETINGS:
                screen.show_greeting(seat, tr(GREETINGS[greeting]))
            case Match() if self._room:
                self._store.keep_once(self._room.code, news, self._room.you)
            case Refused(trouble=trouble):
                screen.show_refusal(tr(TROUBLES[trouble]))

    @Slot()
    def _note_drop(self) -> None:
        if not self._is_over:
            (self._table or self._lobby).show_drop()

    @Slot(object)
    def _fail(self, cause: Trouble | InputError) -> None:
        if self._is_over:
            return
        if self._holds_seat and cause in _SEAT_IS_GONE:
            self._store.remember(saved_seat=None)
            if cause is Trouble.WRONG_CODE:  # The player had a seat under that code.
                cause = Trouble.ROOM_CLOSED
        self._close_screens()
        self.failed.emit(tr(TROUBLES[cause]) if isinstance(cause, Trouble) else cause.describe(tr))

    def _enter(self, room: Room) -> None:
        before, self._room = self._room, room
        portrait = self._shell.settings.portraits[0]
        is_free = all(each.portrait != portrait for each in room.seats)
        if before is None and self._is_host and is_free:  # The room was made before its host came.
            self.connection.send(Portrait(portrait))
        self._lobby.show_room(room)
        if self._table and room.phase == "lobby":
            self._uncover_lobby()
        elif self._table:
            self._table.show_room(room)
        if before and owner_news(before) != owner_news(room):
            (self._table or self._lobby).notify(owner_news(room))
        for guest in unanswered(room):
            if guest.number not in self._asked_about:  # After that, the table's menu lists them.
                self._asked_about.add(guest.number)
                self._shell.sheets.open(AdmitSheet(room, guest, self.connection.send))

    def _open_table(self, room: Room) -> RoomMatch:
        self._table = table = RoomMatch(self._shell, room, self._ask_to_leave, self._relay)
        table.session.said.connect(self.connection.send)
        return table

    def _ask_to_leave(self) -> None:
        if self._room is None:
            self._leave(for_good=self._lobby.is_at_the_door)
            return
        sheet = LeaveSheet(self._is_host, partial(self._leave, for_good=True), self._leave)
        self._shell.sheets.open(sheet)

    def _leave(self, *, for_good: bool = False) -> None:
        if for_good:
            self._store.remember(saved_seat=None)
        self._hang_up(for_good=for_good)
        self._close_screens()

    def _hang_up(self, *, for_good: bool = False) -> None:
        if not self._is_over:
            self._is_over = True
            self.connection.close(for_good=for_good)

    def _uncover_lobby(self) -> None:
        self._table = None
        self._shell.sheets.close_all()
        while self._shell.current is not self._lobby:
            self._shell.close_screen()

    def _close_screens(self) -> None:
        self._uncover_lobby()
        self._shell.close_screen()
