"""A session in a room. The server sets the pace, so its updates queue up and are shown in turn."""

from collections import deque

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.room_protocol import messages
from engine.room_protocol.messages import Room
from engine.room_protocol.wire import seats_of
from engine.session.session import Move, Session, Update
from engine.snapshot import Event, Request, Snapshot

_CATCHING_UP_PACE = 0.5
_LONGEST_QUEUE = 4
"""With more updates waiting than this, animations are skipped."""


class RemoteSession(Session):
    can_pause = False

    def __init__(self, room: Room, rules_name: str = "") -> None:
        super().__init__()
        self.said = Signal[messages.FromClient]()
        """A message for the server."""
        self.room, self._rules_name = room, rules_name
        self.is_online = True
        self._queue: deque[Update] = deque()
        self._on_show: Update | None = None
        self._is_showing = False

    @property
    def is_playing(self) -> bool:
        is_covered = self.room.seats[self.room.you].state == "covered"
        return self.is_online and not (is_covered or self.room.waits_for_relay)

    @property
    def takes_moves(self) -> bool:
        return self.is_playing and not self._queue

    @property
    def pace(self) -> float:
        if len(self._queue) > _LONGEST_QUEUE:
            return 0.0
        has_news = any(each.event is not Event.REFRESHED for each in self._queue)
        return _CATCHING_UP_PACE if has_news else 1.0

    def waits_for(self, snapshot: Snapshot) -> str:
        room = self.room
        if snapshot.end:
            return "" if room.you == room.owner else tr("Waiting for the host")
        may_go_on = Request.NEXT_DEAL in snapshot.requests and not room.seats[room.you].ready
        return "" if may_go_on else tr("Waiting for the others")

    def take(self, move: Move) -> bool:
        """Nothing is sent while a bot covers the seat, since any move would take the seat back."""
        requests = self._on_show.snapshot.requests if self._on_show else ()
        is_granted = not isinstance(move.choice, Request) or move.choice in requests
        if self.is_playing and is_granted:
            self.said.emit(messages.Move(move.generation, str(move.choice)))
        return self.is_playing and is_granted

    def go_on(self, generation: int) -> None:
        self._is_showing = False
        # Later, since at instant speed an update ends inside the call that shows it.
        QTimer.singleShot(0, self._show_next)

    def close(self) -> None:
        self._queue.clear()

    def enqueue(self, update: Update) -> None:
        if update.event is Event.RESUMED:
            self._queue.clear()
            self._show(update)
            return
        if self._queue and self._queue[-1].event is Event.REFRESHED:
            self._queue.pop()
        self._queue.append(update)
        if self._is_showing and len(self._queue) > _LONGEST_QUEUE:
            self.fell_behind.emit()
        self._show_next()

    def set_room(self, room: Room) -> None:
        self.room, self.is_online = room, True
        if self._on_show and self._on_show.snapshot.seats != seats_of(room):
            self.show_again()
        self.changed.emit()

    def set_offline(self) -> None:
        self.is_online = False
        self.changed.emit()

    def show_again(self) -> None:
        """With the room's present names, and open to another answer."""
        if self._on_show and not self._queue:
            snapshot = replace(self._on_show.snapshot, seats=seats_of(self.room))
            self.enqueue(Update(self._on_show.generation, Event.REFRESHED, snapshot))

    def _show_next(self) -> None:
        if self._queue and not self._is_showing:
            self._show(self._queue.popleft())

    def _show(self, update: Update) -> None:
        requests = update.snapshot.requests - {Request.HINT, Request.UNDO}
        snapshot = replace(update.snapshot, requests=requests, rules_name=self._rules_name)
        self._on_show, self._is_showing = replace(update, snapshot=snapshot), True
        self._send(self._on_show)
