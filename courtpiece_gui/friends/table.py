"""The table of a room. The server sets the pace, so its updates queue up and are shown in turn."""

from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QBoxLayout

from courtpiece_gui.dialogs.settings import SettingsSheet
from courtpiece_gui.friends.presence import Presence
from courtpiece_gui.friends.sheets import GreetingSheet, PlayersSheet
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.updates import Move, Update
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.game_table import GameTable
from courtpiece_gui.table.hud.choices import Choice
from courtpiece_gui.table.timing import STILL
from courtpiece_gui.widgets.basics import glyph, tool_button
from engine.cards import SEATS
from engine.places import place_of
from engine.rooms import messages
from engine.rooms.messages import Back, Lobby, Room, Start
from engine.rooms.wire import seats_of
from engine.snapshot import Event, Request, Snapshot

_CATCHING_UP_PACE = 0.5
_LONGEST_QUEUE = 4
"""With more updates waiting than this, animations are skipped."""


class RemoteTable(GameTable):
    said = Signal(object)
    leave_wanted = Signal()

    can_pause = False

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell)
        self.room = room
        self._queue: deque[Update] = deque()
        self._on_show: Update | None = None
        self.presence = Presence(self, room)
        self.presence.back_wanted.connect(lambda: self.said.emit(Back()))
        self.greet = tool_button(tr("Greet"), glyph("greet"), self._open_greetings)
        self.greet.setEnabled(room.may_greet)
        QShortcut(QKeySequence("G"), self).activated.connect(self.greet.click)
        self._refit_overlay()
        self.menu_entries = {
            tr("Players"): self._open_players,
            tr("Settings"): self._open_settings,
            tr("Leave the game"): self.leave_wanted.emit,
            tr("Quit"): shell.close,
        }
        self.moved.connect(self._send_move)
        self.rematch_wanted.connect(self._ask_for_rematch)
        self.overlay.result.left.connect(self._leave_result)
        self.drawn.connect(self._name_result_buttons)
        # Queued, since at instant speed an update ends inside the call that shows it.
        self.came_to_rest.connect(self._show_next, Qt.ConnectionType.QueuedConnection)

    @property
    def is_behind(self) -> bool:
        return bool(self._queue)

    def enqueue(self, update: Update) -> None:
        if update.event is Event.RESUMED:
            self._queue.clear()
            self._show(update)
            return
        if self._queue and self._queue[-1].event is Event.REFRESHED:
            self._queue.pop()
        self._queue.append(update)
        if self.is_busy and len(self._queue) > _LONGEST_QUEUE:
            self.hurry()
        self._show_next()

    def show_room(self, room: Room) -> None:
        self.room = room
        self.greet.setEnabled(room.may_greet)
        self.presence.show_room(room)
        snapshot = self.snapshot
        if snapshot and snapshot.seats != seats_of(room):
            self._show_again()
        self._redraw()

    def show_drop(self) -> None:
        self.greet.setEnabled(False)
        self.presence.show_drop()
        self._redraw()

    def show_greeting(self, seat: int, text: str) -> None:
        self.presence.show_greeting(seat, text)

    def show_refusal(self, text: str) -> None:
        self._show_again()
        self._complain(text)

    def choices(self) -> set[Choice]:
        return super().choices() if self.presence.is_playing and not self._queue else set()

    def choose(self, choice: Choice) -> None:
        """Any move takes a covered seat back, so none is made for a player who may be away."""
        requests = self.snapshot.requests if self.snapshot else frozenset()
        if self.presence.is_playing and (not isinstance(choice, Request) or choice in requests):
            super().choose(choice)

    def pace_of(self, snapshot: Snapshot) -> float:
        if len(self._queue) > _LONGEST_QUEUE:
            return 0.0
        behind = any(each.event is not Event.REFRESHED for each in self._queue)
        return super().pace_of(snapshot) * (_CATCHING_UP_PACE if behind else 1)

    def shut_down(self) -> None:
        self._queue.clear()
        super().shut_down()

    def _refit_overlay(self) -> None:
        """Greetings take the place of hints and undo, and the menu does not promise a pause."""
        overlay = self.overlay
        overlay.hint.hide()
        overlay.undo.hide()
        tools = overlay.tools.layout()
        assert isinstance(tools, QBoxLayout)
        tools.insertWidget(0, self.greet)
        overlay.menu.setIcon(glyph("menu"))
        overlay.menu.setAccessibleName(tr("Menu"))
        overlay.menu.setToolTip(tr("Menu"))

    def _show_next(self) -> None:
        if self._queue and not self.is_busy:
            self._show(self._queue.popleft())

    def _show(self, update: Update) -> None:
        snapshot = update.snapshot
        requests = snapshot.requests - {Request.HINT, Request.UNDO}
        name = self._settings.name_of(snapshot.view.board.rules)
        self._on_show = replace(
            update, snapshot=replace(snapshot, requests=requests, rules_name=name)
        )
        self.show_update(self._on_show)
        if snapshot.view.on_turn and self.presence.is_playing:
            QApplication.alert(self.shell)

    def _show_again(self) -> None:
        """With the room's present names, and open to another answer."""
        if self._on_show and not self._queue:
            snapshot = replace(self._on_show.snapshot, seats=seats_of(self.room))
            self.enqueue(Update(self._on_show.generation, Event.REFRESHED, snapshot))

    def _redraw(self) -> None:
        """Only at rest: an animation draws its next frame soon enough."""
        if self.frame and self.frame.live:
            self._draw(STILL)

    def _name_result_buttons(self) -> None:
        panel, room, snapshot = self.overlay.result, self.room, self.snapshot
        if snapshot is None or panel.isHidden():
            return
        owns = room.you == room.owner
        if snapshot.end:
            may_go_on = owns
            panel.go_on.setText(tr("Rematch") if owns else tr("Waiting for the host"))
            panel.leave.setText(tr("Back to the lobby") if owns else tr("Leave"))
        else:
            may_go_on = Request.NEXT_DEAL in snapshot.requests and not room.seats[room.you].ready
            panel.go_on.setText(tr("Next deal") if may_go_on else tr("Waiting for the others"))
        panel.go_on.setEnabled(may_go_on and self.presence.is_playing)

    def _send_move(self, move: Move) -> None:
        self.said.emit(messages.Move(move.generation, str(move.choice)))

    def _ask_for_rematch(self) -> None:
        if self.room.you == self.room.owner:
            self.said.emit(Start())

    def _leave_result(self) -> None:
        if self.room.you == self.room.owner:
            self.said.emit(Lobby())
        else:
            self.leave_wanted.emit()

    def _open_greetings(self) -> None:
        self.shell.sheets.open(GreetingSheet(self.said.emit))

    def _open_players(self) -> None:
        if snapshot := self.snapshot:
            portraits = [self._settings.portraits[place_of(snapshot.view, seat)] for seat in SEATS]
            self.shell.sheets.open(PlayersSheet(self.room, portraits, self.said.emit))

    def _open_settings(self) -> None:
        sheet = SettingsSheet(self.shell.settings, "play")
        sheet.keep_to_a_shared_table()
        sheet.saved.connect(self.shell.set_settings)
        self.shell.sheets.open(sheet)
