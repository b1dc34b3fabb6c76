"""Plays a challenge as `master`, on a thread of its own."""

from threading import Event as Flag

from PySide6.QtCore import QObject, QThread, Signal

from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import played_by_master
from engine.challenge.scorecard import Showing


class Rival(QThread):
    played = Signal(Showing)
    """Once for each deal, in order."""

    def __init__(self, challenge: Challenge, first_deal: int, parent: QObject) -> None:
        super().__init__(parent)
        self._challenge, self._first_deal = challenge, first_deal
        self._stop = Flag()

    def run(self) -> None:
        for number in range(self._first_deal, DEALS + 1):
            result = played_by_master(self._challenge, number, self._stop)
            if result is None:
                return
            self.played.emit(Showing.of(self._challenge, result))

    def stop(self) -> None:
        self._stop.set()
        self.wait()
