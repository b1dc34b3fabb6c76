"""One player's game: their settings and progress, and the means to do long work."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import cached_property
from random import Random
from threading import Event

from msgspec.structs import replace

from engine.bots.search.budget import Budget
from engine.errors import IllegalError
from engine.helpers.jobs import Job, Runner
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.progress.evening import Evening
from engine.progress.household import Household
from engine.progress.rater import Rater
from engine.progress.recount import recount
from engine.progress.settings import Settings


class Game:
    def __init__(
        self,
        household: Household,
        runner: Runner,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
        player: str | None = None,
    ) -> None:
        """Without `rng`, shuffles are from the system. Without `player`, it is who played last."""
        self.household, self.home = household, household.home
        self.runner, self.rng, self.clock = runner, rng, clock
        self.player = household.last_seated if player is None else player
        self.settings = household.settings_of(self.player)
        self.settings_changed = Signal[Settings]()
        """With the settings as they were before."""
        progress = household.progress_of(self.player)
        self.career, self.challenges = progress.career, progress.challenges
        self.history, self.puzzles = progress.history, progress.puzzles
        self.ratings = progress.ratings
        self.rater = Rater(runner, self.ratings, self.puzzles, self.history.folder)
        if self.settings.player != self.player:
            self.set_settings(replace(self.settings, player=self.player))
        runner.start(Job(self._keep_house))

    @cached_property
    def evening(self) -> Evening:
        return Evening(self.home, self.runner)

    def for_player(self, player: str) -> "Game":
        """Close this game's sessions first. Its rater finishes the deals that it was given."""
        return Game(self.household, self.runner, self.rng, self.clock, player)

    def set_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, self._with_a_free_name(settings)
        self.household.save_settings(self.player, before, self.settings)
        self.settings_changed.emit(before)

    def budget(self, stop: Event, think_ms: int | None = None) -> Budget:
        """For a search that the player is waiting for, which may use every spare core."""
        return Budget(think_ms, cores=self.runner.cores, stop=stop)

    def _with_a_free_name(self, settings: Settings) -> Settings:
        """The player keeps their name if the new one is another player's."""
        old, (name, *others) = self.settings.names[0], settings.names
        try:
            if name and name != old:
                self.household.check_name(name, self.player)
        except IllegalError as error:
            self.home.notice.emit(error.describe(tr))
            return replace(settings, names=(old, *others))
        return settings

    def _keep_house(self, _: Event) -> Iterator[object]:
        self.household.store.roll_copies()
        if not self.home.is_second_copy:
            self.household.erase_the_deleted(datetime.now(UTC))
        yield from recount(self.household.store, self.player)
