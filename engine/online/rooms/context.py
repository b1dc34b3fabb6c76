"""What all the rooms of a server share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from engine.helpers.jobs import Job
from engine.helpers.threads import awake_time
from engine.match import Match
from engine.online.rooms.connection import Connection
from engine.online.rooms.limits import Limits
from engine.online.rooms.saving import RoomFolder


@dataclass
class ServerContext:
    limits: Limits
    pace: float
    threads: Executor
    folder: RoomFolder | None = None
    keep: Callable[[str, Match, int], object] | None = None
    """Given the code, the match and the owner's seat of a room that is closing for good."""
    cuts_off: Callable[[Connection | None, bool], bool] = lambda *_: False
    """Whether an outage keeps somebody out, given their last connection and whether it is open."""
    host_is_away: bool = False
    """The phone that runs the room is asleep, or its player is elsewhere."""
    clock: Callable[[], float] = awake_time
    jobs: int = 0
    """How many are running, or waiting for a thread."""

    def start(self, job: Job[Any]) -> None:
        """Run it on one of the threads, and deliver its results on the event loop."""

        def deliver(steps: asyncio.Future[list[Callable[[], None]]]) -> None:
            self.jobs -= 1
            for step in () if steps.cancelled() else (*steps.result(), job.end):
                step()

        self.jobs += 1
        loop = asyncio.get_running_loop()
        loop.run_in_executor(self.threads, lambda: list(job.steps())).add_done_callback(deliver)
