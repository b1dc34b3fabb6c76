"""A session whose host runs on a worker thread of this program. Only signals cross to it."""

from pathlib import Path
from random import Random

from PySide6.QtCore import Qt, QThread, Signal

from courtpiece_gui.session.messages import NewMatch, OpenedRecord, PreparedMatch, Terms
from courtpiece_gui.session.session import Session
from courtpiece_gui.session.updates import Move
from courtpiece_gui.session.worker import TableWorker
from courtpiece_gui.storage.matches import MatchStore
from engine.match import Match


class LocalSession(Session):
    # From the worker. They are relayed here, so whatever listens runs on the window's thread.
    record_opened = Signal(OpenedRecord)
    failed = Signal(str)
    restored = Signal()
    deal_decided = Signal(Match, int)
    """The match, whose latest deal has a winner, and the player's seat."""

    # To the worker.
    restore = Signal()
    start = Signal(NewMatch)
    sit = Signal(PreparedMatch)
    moved = Signal(Move)
    rename = Signal(list)
    agree = Signal(Terms)
    open_record = Signal(Path)
    play_opened = Signal()
    save_record = Signal(Path)
    _shown = Signal(int)
    _paused = Signal(bool)
    _leave = Signal()

    def __init__(self, store: MatchStore | None = None, rng: Random | None = None) -> None:
        """Without a store it saves nothing."""
        super().__init__()
        self._thread = QThread(self)
        self._worker = worker = TableWorker(store, rng)
        worker.moveToThread(self._thread)

        worker.updated.connect(self.updated)
        worker.record_opened.connect(self.record_opened)
        worker.failed.connect(self.failed)
        worker.restored.connect(self.restored)
        worker.deal_decided.connect(self.deal_decided)

        # A thinking worker hears no signal, so these first raise the flag that ends its search.
        for urgent in (self.start, self.sit, self.moved, self.play_opened):
            urgent.connect(self._interrupt)
        self.restore.connect(worker.restore)
        self.start.connect(worker.start)
        self.sit.connect(worker.sit)
        self.moved.connect(worker.take)
        self._shown.connect(worker.go_on)
        self._paused.connect(worker.set_paused)
        self.rename.connect(worker.rename)
        self.agree.connect(worker.agree)
        self.open_record.connect(worker.open_record)
        self.play_opened.connect(worker.play_opened)
        self.save_record.connect(worker.save_record)
        self._leave.connect(worker.leave, Qt.ConnectionType.BlockingQueuedConnection)
        self._thread.start()

    def take(self, move: Move) -> bool:
        self.moved.emit(move)
        return True

    def go_on(self, generation: int) -> None:
        self._shown.emit(generation)

    def set_paused(self, paused: bool) -> None:
        self._paused.emit(paused)

    def close(self) -> None:
        """Exiting while the thread runs would abort the process."""
        if self._thread.isRunning():
            self._thread.requestInterruption()
            self._interrupt()
            self._leave.emit()
            self._thread.quit()
            self._thread.wait()

    def _interrupt(self) -> None:
        self._worker.stop_thinking.set()
