"""Keeps a game's invitation and brokers in step with the settings, and reports their state."""

from PySide6.QtCore import QObject, Signal, Slot

from courtpiece_gui.friends.connection import Connection
from courtpiece_gui.friends.invite_panel import InvitePanel
from courtpiece_gui.friends.relay_sheets import NewInvitation, RelaySettings
from courtpiece_gui.friends.store import FriendsStore, SavedSeat
from courtpiece_gui.shell.shell import Shell
from engine.online.relay.host import Reach


class RelayDesk(QObject):
    changed = Signal()

    def __init__(
        self, shell: Shell, store: FriendsStore, connection: Connection, panel: InvitePanel
    ) -> None:
        super().__init__(connection)
        self._shell, self._store, self._connection, self._panel = shell, store, connection, panel
        self._seat: SavedSeat | None = None
        self.reach = Reach()
        connection.relay_changed.connect(self._note_reach)
        panel.relay_settings_wanted.connect(self.open_settings)

    @property
    def is_host(self) -> bool:
        """Whether this app carries the game through brokers."""
        return bool(self._seat and self._seat.relay_secret)

    def take_seat(self, seat: SavedSeat) -> None:
        store, panel = self._store, self._panel
        before, self._seat = store.memory.saved_seat, store.memory.with_present_brokers(seat)
        store.remember(saved_seat=self._seat)
        panel.show_saved_seat(self._seat)
        is_same_game = self.is_host and before and before.relay_secret == seat.relay_secret
        if before and is_same_game and before.relay != self._seat.relay:
            self._shell.sheets.open(NewInvitation(panel.link or panel.whole_code))

    def open_settings(self) -> None:
        sheet = RelaySettings(self._store, self.reach.faults)
        sheet.accepted.connect(self._follow_settings)
        self._shell.sheets.open(sheet)

    def _follow_settings(self) -> None:
        self._connection.follow_relay_settings()
        if self._seat:
            self.take_seat(self._seat)

    @Slot(object)
    def _note_reach(self, reach: Reach) -> None:
        self.reach = reach
        self._panel.show_relay(reach)
        self.changed.emit()
