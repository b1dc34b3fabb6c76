"""All that outlasts a table: the player's settings and progress, and the means to do work."""

import time
from collections.abc import Callable
from functools import cached_property
from random import Random
from threading import Event

from engine.bots.search.budget import Budget
from engine.helpers.jobs import Runner
from engine.helpers.signals import Signal
from engine.progress.career import CareerStore
from engine.progress.challenges import ChallengeStore
from engine.progress.home import Home
from engine.progress.puzzles import PuzzleStore
from engine.progress.rater import Rater
from engine.progress.settings import Settings, settings_file


class Game:
    def __init__(
        self,
        home: Home,
        runner: Runner,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Without `rng` the shuffles come from the system's secure source."""
        self.home, self.runner, self.rng, self.clock = home, runner, rng, clock
        self.settings_changed = Signal[Settings]()
        """With the settings as they were before."""
        self._settings_file = settings_file(home)
        self.settings = self._settings_file.load() or Settings()

    def set_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        self._settings_file.save(settings)
        self.settings_changed.emit(before)

    def budget(self, stop: Event, think_ms: int | None = None) -> Budget:
        """For a search that the player is waiting for, which may use every spare core."""
        return Budget(think_ms, cores=self.runner.cores, stop=stop)

    @cached_property
    def career(self) -> CareerStore:
        return CareerStore(self.home)

    @cached_property
    def challenges(self) -> ChallengeStore:
        return ChallengeStore(self.home)

    @cached_property
    def puzzles(self) -> PuzzleStore:
        return PuzzleStore(self.home)

    @cached_property
    def rater(self) -> Rater:
        return Rater(self.home, self.runner, self.puzzles)
