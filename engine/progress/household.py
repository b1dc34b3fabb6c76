"""The people who share this copy of the game. Each has their own settings, matches and progress."""

import os
import re
import shutil
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import IllegalError
from engine.helpers.player_text import plain, tidy_name
from engine.language.speech import phrase
from engine.progress.career import Career
from engine.progress.challenges import Challenges
from engine.progress.home import FIRST_PLAYER, Home
from engine.progress.matches import SLOTS, History
from engine.progress.puzzles import Puzzles
from engine.progress.ratings import Ratings
from engine.progress.released_files import import_released_files
from engine.progress.settings import Settings, settings_file, write_settings
from engine.progress.store import HOUSEHOLD, Kind, Store
from engine.record import SUFFIX

KEPT_FOR = timedelta(days=30)
"""How long a deleted player can be brought back."""

_SHARED = ("rule_sets", "full_screen", "player")
"""The settings that are the household's. They are in the first player's file."""


class Removal(Struct, frozen=True):
    player: str
    at: datetime
    is_undone: bool = False
    is_erased: bool = False


REMOVAL = Kind("removal", Removal)


class Player(NamedTuple):
    id: str
    name: str
    """It may be empty."""
    portrait: int
    removed_at: datetime | None = None


class Progress:
    """One player's."""

    def __init__(self, store: Store, player: str) -> None:
        self.career, self.history = Career(store, player), History(store, player)
        self.ratings, self.puzzles = Ratings(store, player), Puzzles(store, player)
        self.challenges = Challenges(store, player)


class Household:
    def __init__(self, home: Home) -> None:
        self.home, self.store = home, Store(home)
        if not self._is_erased(FIRST_PLAYER):
            import_released_files(self.store)

    @property
    def everybody(self) -> list[Player]:
        """With the deleted who can still be brought back."""
        folders = self.home.folders_in(self.home.players)
        ids = [FIRST_PLAYER, *(each for each in folders if re.fullmatch("[0-9a-f]{16}", each))]
        return [self._player(each) for each in ids if not self._is_erased(each)]

    @property
    def players(self) -> list[Player]:
        return [each for each in self.everybody if not each.removed_at]

    @property
    def last_seated(self) -> str:
        wanted, ids = self.settings_of(FIRST_PLAYER).player, [each.id for each in self.players]
        return wanted if wanted in ids else next(iter(ids), FIRST_PLAYER)

    def named(self, name: str) -> Player | None:
        """However the name is typed. A deleted player is found too."""
        return next((each for each in self.everybody if _key(each.name) == _key(name)), None)

    def progress_of(self, player: str) -> Progress:
        return Progress(self.store, player)

    def settings_of(self, player: str) -> Settings:
        first = settings_file(self.home, FIRST_PLAYER).load()
        if player == FIRST_PLAYER:
            return first
        return replace(settings_file(self.home, player).load(), **_shared(first))

    def save_settings(self, player: str, before: Settings, after: Settings) -> None:
        if player != FIRST_PLAYER:
            none = _shared(Settings())
            settings_file(self.home, player).save(replace(before, **none), replace(after, **none))
            before, after = Settings(**_shared(before)), Settings(**_shared(after))
        settings_file(self.home, FIRST_PLAYER).save(before, after)

    def check_name(self, name: str, player: str | None = None) -> str:
        """The name as it will be kept. Raises IllegalError if `player` cannot have it."""
        if not (name := tidy_name(name)):
            raise IllegalError(phrase("Type a name first."))
        if (other := self.named(name)) and other.id != player:
            if other.removed_at:
                sentence = phrase(
                    "{name} was deleted. Bring that player back, or use another name."
                )
            else:
                sentence = phrase("There is already a player called {name}.")
            raise IllegalError(sentence, name=other.name)
        return name

    def add(self, name: str, portrait: int, like: Settings) -> Player:
        """A newcomer starts with the language, the game and the house rules of `like`."""
        usual = Settings()
        own = replace(
            usual,
            names=(self.check_name(name), *usual.names[1:]),
            portraits=(portrait, *usual.portraits[1:]),
            **{key: getattr(like, key) for key in ("language", "game", "games", "text_size")},
        )
        return self._player(self.add_with(own))

    def add_with(self, settings: Settings) -> str:
        """Returns the new player's id. Ids sort in the order of joining."""
        player = f"{int(datetime.now(UTC).timestamp() * 1000):012x}{os.urandom(2).hex()}"
        own = write_settings(replace(settings, **_shared(Settings())))
        self.home.write(self.home.folder_of(player).config / "settings.json", own)
        return player

    def remove(self, player: str, at: datetime | None = None) -> None:
        if [each.id for each in self.players] == [player]:
            raise IllegalError(phrase("The only player cannot be deleted."))
        self.store.add(HOUSEHOLD, REMOVAL, Removal(player, at or datetime.now(UTC)))

    def bring_back(self, player: str) -> None:
        self.store.add(HOUSEHOLD, REMOVAL, Removal(player, datetime.now(UTC), is_undone=True))

    def erase_the_deleted(self, now: datetime) -> None:
        """Erase the players deleted over `KEPT_FOR` ago. A failure is retried at the next start."""
        for player in self.everybody:
            if player.removed_at and now - player.removed_at > KEPT_FOR:
                with suppress(OSError, sqlite3.Error):
                    self._erase(player.id)
                    self.store.add(HOUSEHOLD, REMOVAL, Removal(player.id, now, is_erased=True))

    def _erase(self, player: str) -> None:
        self.store.forget(player)
        folder = self.home.folder_of(player)
        if player != FIRST_PLAYER:
            shutil.rmtree(folder.data)
            return
        if folder.history.exists():
            shutil.rmtree(folder.history)
        for slot in SLOTS:
            self.home.remove(folder.data / f"{slot}{SUFFIX}")
        settings = self.settings_of(player)
        self.save_settings(player, settings, Settings(**_shared(settings)))

    def _removal(self, player: str) -> Removal | None:
        """The latest."""
        removals = self.store.facts(HOUSEHOLD, REMOVAL)
        return next((each for each in reversed(removals) if each.player == player), None)

    def _is_erased(self, player: str) -> bool:
        removal = self._removal(player)
        return removal is not None and removal.is_erased

    def _player(self, player: str) -> Player:
        settings, removal = settings_file(self.home, player).load(), self._removal(player)
        removed_at = removal.at if removal and not removal.is_undone else None
        return Player(player, settings.names[0], settings.portraits[0], removed_at)


def _shared(settings: Settings) -> dict[str, Any]:
    return {key: getattr(settings, key) for key in _SHARED}


def _key(name: str) -> str:
    """Arabic keyboards have other letters than Urdu and Persian ones for the same two sounds."""
    return plain(tidy_name(name)).casefold().translate({0x64A: 0x6CC, 0x643: 0x6A9})
