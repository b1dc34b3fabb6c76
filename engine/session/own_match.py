"""The player's ordinary match against bots, and the records that they open and save."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import write_atomically
from engine.helpers.signals import Signal
from engine.host import TableHost
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import summing_up
from engine.progress.matches import Autosave
from engine.progress.settings import Settings
from engine.record import read_record, write_record
from engine.session.game import Game
from engine.session.local import LocalSession, Terms
from engine.session.seating import new_seats, seat_names, with_bots
from engine.snapshot import Event, Snapshot, own_seat


class OpenedRecord(Struct, frozen=True):
    path: Path
    match: Match
    snapshot: Snapshot


class OwnMatch(LocalSession):
    def __init__(self, game: Game) -> None:
        store = Autosave(game.history, "current")
        super().__init__(game, _terms(game.settings), store)
        self.record_opened = Signal[OpenedRecord]()
        self.restored = Signal[()]()
        self.is_restoring = True
        """It is not yet known whether there is a match in progress."""
        game.settings_changed.connect(self._follow_settings)
        self._on_disk(store.load, self._restore)

    @property
    def unfinished(self) -> Snapshot | None:
        snapshot = self.latest.snapshot if self.latest else None
        return snapshot if snapshot and not snapshot.end else None

    def start(self, rules: Rules) -> None:
        settings = self._game.settings
        match = Match.start(rules, new_seats(settings, rules), settings.name_of(rules))
        self.play(match, Event.DEALT)

    def open_record(self, path: Path) -> None:
        def show(record: OpenedRecord | None) -> None:
            if record:
                self.record_opened.emit(record)

        self._on_disk(lambda: self._read(path), show)

    def play_on(self, record: OpenedRecord) -> None:
        self.play(replace(record.match, abandoned=False), Event.OPENED)

    def save_record(self, path: Path) -> None:
        if self._host:
            match = self._host.match
            self._on_disk(lambda: self._write(path, match))

    def comes_next(self, match: Match) -> str:
        return summing_up.after_a_match(match, self._game.ratings.deals)

    def _restore(self, match: Match | None) -> None:
        if match:
            self.play(match, Event.RESUMED)
        self._on_disk(lambda: None, self._finish_restoring)  # After the update, in the same queue.

    def _finish_restoring(self, _: None) -> None:
        self.is_restoring = False
        self.restored.emit()

    def _follow_settings(self, before: Settings) -> None:
        settings, host = self._game.settings, self._host
        self._terms = _terms(settings)
        if not host or host.is_over:
            return
        if settings.names != before.names:
            names = seat_names(settings, host.match.rules, self._prepared.seat)
            seats = zip(host.match.seats, names, strict=True)
            renamed = tuple(replace(seat, name=name) for seat, name in seats)
            host.match = replace(host.match, seats=renamed)
        if (settings.names, settings.undo) != (before.names, before.undo):
            self._publish(host, Event.REFRESHED)

    def _read(self, path: Path) -> OpenedRecord | None:
        try:
            match = read_record(read_bytes(path))
        except InputError as error:
            sentence = tr("{path} cannot be opened. {cause}")
            self._game.home.notice.emit(sentence.format(path=path, cause=error.describe(tr)))
            return None
        host = TableHost(with_bots(match))
        return OpenedRecord(path, host.match, host.snapshot(own_seat(match.seats)))

    def _write(self, path: Path, match: Match) -> None:
        try:
            write_atomically(path, write_record(match))
        except OSError as error:
            sentence = tr("The record cannot be saved as {path}: {cause}.")
            self._game.home.notice.emit(sentence.format(path=path, cause=error.strerror))


def _terms(settings: Settings) -> Terms:
    return Terms(settings.habits, settings.undo, concessions=True)
