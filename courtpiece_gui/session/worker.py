"""Runs the table host, the bots and the autosave, on a thread of their own."""

from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Event as Flag

from msgspec.structs import replace
from PySide6.QtCore import QObject, QThread, Signal, Slot

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.messages import NewMatch, OpenedRecord, PreparedMatch, Terms
from courtpiece_gui.session.updates import Move, Update
from courtpiece_gui.storage.matches import MatchStore
from courtpiece_gui.storage.settings import Settings
from engine.actions import Action
from engine.bots import BOTS
from engine.bots.search.budget import Budget, spare_threads
from engine.cards import team_of
from engine.documents import read_bytes
from engine.errors import IllegalError, InputError
from engine.files import write_atomically
from engine.host import TableHost
from engine.match import Match
from engine.record import read_record, write_record
from engine.snapshot import Event, Request, own_seat

_THINK_MS = 550


class TableWorker(QObject):
    """The window sets the pace: a bot's action is applied only once the last one was shown."""

    updated = Signal(Update)
    record_opened = Signal(OpenedRecord)
    failed = Signal(str)
    restored = Signal()
    deal_decided = Signal(Match, int)

    def __init__(self, store: MatchStore | None, rng: Random | None) -> None:
        super().__init__()
        self._store, self._rng = store, rng
        self._host: TableHost | None = None
        self._opened: Match | None = None
        self._seat = 0
        self._paused = True
        self._generation = self._shown = 0
        self._unbroken_since = 0
        """The generation since which play has only gone forward, in one deal."""
        self._thought: Action | None = None
        self.stop_thinking = Flag()
        """Raised by the session ahead of an urgent signal, and lowered as that signal is heard."""
        self._budget = Budget(_THINK_MS, threads=spare_threads(), stop=self.stop_thinking)
        self._script: tuple[Action, ...] = ()
        self._terms = Terms()

    @Slot()
    def restore(self) -> None:
        try:
            if self._store and (match := self._store.load()):
                self._seat_match(match, Event.RESUMED)
        finally:
            self.restored.emit()

    @Slot(NewMatch)
    def start(self, new: NewMatch) -> None:
        self._seat_match(Match.start(new.rules, new.seats, new.rules_name), Event.DEALT)

    @Slot(PreparedMatch)
    def sit(self, prepared: PreparedMatch) -> None:
        self.stop_thinking.clear()
        if prepared.layouts:
            self._budget = Budget(layouts=prepared.layouts, stop=self.stop_thinking)
        self._script, self._seat = prepared.script, prepared.seat
        self._host = TableHost(prepared.match, self._rng, bot_seed=prepared.bot_seed)
        self._publish(self._host, prepared.event)

    @Slot(Move)
    def take(self, move: Move) -> None:
        self.stop_thinking.clear()
        host, choice = self._host, move.choice
        # Undo and the like stay good while the bots play on; a card answers one position only.
        oldest = self._unbroken_since if isinstance(choice, Request) else self._generation
        if host is None or move.generation < oldest:
            self.go_on(self._shown)  # The bot that this interrupted still has to move.
            return
        event = Event.REFRESHED
        try:
            with suppress(IllegalError):
                event = host.take(self._seat, choice)
        finally:
            # Whatever went wrong, the table takes no other move until this one is answered.
            self._publish(host, event)

    @Slot(int)
    def go_on(self, shown: int) -> None:
        host, self._shown = self._host, shown
        is_due = host is not None and host.moves_next and shown == self._generation
        if host and is_due and (thought := self._thought or self._think(host)):
            self._publish(host, host.take(host.turn, thought))

    @Slot(bool)
    def set_paused(self, paused: bool) -> None:
        self._paused = paused
        if self._host:
            self._host.set_paused(paused)

    @Slot(list)
    def rename(self, names: list[str]) -> None:
        if (host := self._host) and not host.is_over:
            seats = zip(host.match.seats, names, strict=True)
            renamed = tuple(replace(seat, name=name) for seat, name in seats)
            host.match = replace(host.match, seats=renamed)
            self._publish(host, Event.REFRESHED)

    @Slot(Terms)
    def agree(self, terms: Terms) -> None:
        before, self._terms = self._terms, terms
        if self._host and not self._host.is_over and terms.undo != before.undo:
            self._publish(self._host, Event.REFRESHED)

    @Slot(Path)
    def open_record(self, path: Path) -> None:
        try:
            match = read_record(read_bytes(path))
        except InputError as error:
            sentence = tr("{path} cannot be opened. {cause}")
            self.failed.emit(sentence.format(path=path, cause=error.describe(tr)))
            return
        host, seat = self._host_for(match)
        self._opened = host.match
        self.record_opened.emit(OpenedRecord(path, host.match, host.snapshot(seat)))

    @Slot()
    def play_opened(self) -> None:
        if self._opened:
            self._seat_match(replace(self._opened, abandoned=False), Event.OPENED)

    @Slot(Path)
    def save_record(self, path: Path) -> None:
        if self._host:
            try:
                write_atomically(path, write_record(self._host.match))
            except OSError as error:
                sentence = tr("The record cannot be saved as {path}: {cause}.")
                self.failed.emit(sentence.format(path=path, cause=error.strerror))

    @Slot()
    def leave(self) -> None:
        """Before the thread ends. A second copy has no autosave, so its match joins the history."""
        if self._store and self._host and not (self._host.is_over or self._store.autosaves):
            self._store.retire(self._host.match)

    def _host_for(self, match: Match) -> tuple[TableHost, int]:
        """A host, and the player's seat. Bots take the others."""
        mine = own_seat(match.seats)
        seats = tuple(
            seat
            if index == mine or seat.level in BOTS
            else replace(seat, level=Settings().opponent_level)
            for index, seat in enumerate(match.seats)
        )
        return TableHost(replace(match, seats=seats), self._rng), mine

    def _seat_match(self, match: Match, event: Event) -> None:
        self.stop_thinking.clear()
        if self._store and self._host and not self._host.is_over:
            self._store.retire(self._host.match)
        self._host, self._seat = self._host_for(match)
        self._host.set_paused(self._paused)
        self._publish(self._host, event)

    def _publish(self, host: TableHost, event: Event) -> None:
        terms = self._terms
        host.undo, host.gives_hints, host.takes_concessions = (
            terms.undo,
            terms.hints,
            terms.concessions,
        )
        if self._store:
            self._store.save(host.match)
            if host.is_over and not self._store.holds_finished:
                self._store.retire(host.match)
        self._generation += 1
        if event not in (Event.ACTED, Event.REFRESHED):
            self._unbroken_since = self._generation
        snapshot = host.snapshot(self._seat)
        self.updated.emit(Update(self._generation, event, snapshot))
        if snapshot.open_hands and host.match.seats[self._seat].level is None:
            self.deal_decided.emit(host.match, self._seat)
        self._thought = self._think(host) if host.moves_next else None

    def _think(self, host: TableHost) -> Action | None:
        """None if it was cut short: a hurried choice is never played."""
        assert host.match.deal is not None
        done = host.match.deal.actions
        if len(done) < len(self._script) and done == self._script[: len(done)]:
            return self._script[len(done)]
        if self.stop_thinking.is_set() or QThread.currentThread().isInterruptionRequested():
            return None
        host.habits[team_of(self._seat)] = self._terms.habits
        action = host.think(self._budget)
        return None if self.stop_thinking.is_set() else action
