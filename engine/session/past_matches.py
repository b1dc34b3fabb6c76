"""A player's past matches, for a screen that lists them or adds them up.

The latest are there at once, however long the history is. The rest, and the ratings, follow.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from threading import Event
from typing import NamedTuple

from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.progress.history_index import Damaged, Entry, Stamp
from engine.progress.ratings import RatedDeal
from engine.session.game import Game

_AT_ONCE = 100


class _Survey(NamedTuple):
    known: list[Entry]
    unread: list[Stamp]


class PastMatches:
    def __init__(self, game: Game) -> None:
        self._game, self._index, self._work = game, game.history.index, JobSlot(game.runner)
        self.changed = Signal[()]()
        """The matches or their ratings should be shown again."""
        self.advanced = Signal[()]()
        """One more record was replayed, of those that the index did not know."""
        self.entries: list[Entry] = []
        """The latest first."""
        self.damaged: list[Damaged] = []
        self.ratings: Mapping[str, RatedDeal] = {}
        self.old_accuracies: Mapping[str, float] = {}
        self.is_surveyed = False
        """Until then, `entries` are only the latest, and nothing has its rating."""
        self.replayed = self.to_replay = 0
        with suppress(OSError):  # The whole survey reports it.
            self.entries = _latest_first(self._index.survey(_AT_ONCE)[0])
        self._disconnect = game.rater.rated.connect(self._follow_rater)
        self._work.start(Job(self._read, self._take_in, self._finish))

    @property
    def is_reading(self) -> bool:
        return self._work.is_busy

    def forget(self, record: Entry | Damaged) -> None:
        """Drop a match whose file has been deleted."""
        self.entries = [each for each in self.entries if each.file != record.file]
        self.damaged = [each for each in self.damaged if each.file != record.file]
        self.changed.emit()

    def close(self) -> None:
        self._work.cancel()
        self._disconnect()

    def _read(self, _: Event) -> Iterator[_Survey | Entry | Damaged]:
        game = self._game
        try:
            known, unread = self._index.survey()
        except OSError as error:
            sentence = tr("The history in {path} cannot be read: {cause}.")
            game.home.notice.emit(sentence.format(path=game.history.folder, cause=error.strerror))
            known, unread = [], []
        game.ratings.read_ahead()
        yield _Survey(_latest_first(known), unread)
        yield from map(self._index.read, unread)

    def _take_in(self, found: _Survey | Entry | Damaged) -> None:
        if isinstance(found, _Survey):
            self.entries, self.to_replay, self.is_surveyed = found.known, len(found.unread), True
            self.ratings = self._game.ratings.deals
            self.old_accuracies = self._game.ratings.old_accuracies
            if found.unread:
                self.changed.emit()
            return
        if isinstance(found, Entry):
            self.entries.append(found)
        else:
            self.damaged.append(found)
        self.replayed += 1
        self.advanced.emit()

    def _finish(self) -> None:
        self.entries = _latest_first(self.entries)
        self._game.rater.rate_the_latest(self.entries)
        self.changed.emit()

    def _follow_rater(self) -> None:
        """Only once the rater is idle, so that a page does not change after every deal."""
        if self.is_surveyed and not self._game.rater.is_busy:
            self.ratings = self._game.ratings.deals
            self.changed.emit()


def _latest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda each: (each.match.started, each.match.actions), reverse=True)
