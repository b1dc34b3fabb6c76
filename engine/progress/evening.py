"""The lines that the characters have said lately, kept so that a restart repeats none."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from zlib import crc32

from engine.errors import InputError
from engine.helpers.documents import parse_document, shaped, write_document
from engine.helpers.jobs import Job, Runner
from engine.progress.home import Home

FORMAT, VERSION = "courtpiece-evening", 1
EVENING_S = 12 * 3600


class Evening:
    def __init__(self, home: Home, runner: Runner, now: Callable[[], float] = time.time) -> None:
        self._home, self._runner, self._now = home, runner, now
        self._path = home.data / "evening.json"
        self._said: dict[int, float] = {}
        """When each was said, by its checksum."""
        with suppress(InputError):  # It is no progress, so an unreadable file is simply replaced.
            document = parse_document(home.read(self._path) or b"", FORMAT, VERSION)
            self._said = dict(shaped(document.get("said"), list[tuple[int, float]]))

    def fresh(self, lines: Iterable[str], rng: Random) -> str | None:
        """One that has not been said this evening. From now on it has."""
        now = self._now()
        self._said = {key: at for key, at in self._said.items() if abs(now - at) < EVENING_S}
        unsaid = [line for line in lines if crc32(line.encode()) not in self._said]
        if not unsaid:
            return None
        line = rng.choice(unsaid)
        self._said[crc32(line.encode())] = round(now)
        data = write_document(FORMAT, VERSION, {"said": list(self._said.items())})
        self._runner.queue(Job(lambda _: [self._home.write(self._path, data)]))
        return line
