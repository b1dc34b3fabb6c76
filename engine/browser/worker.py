"""Joins the game's screens to `web/game_page/worker.js`. Each message either way is JSON."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from engine.browser.runner import SlicedRunner
from engine.language.speech import tr
from engine.progress.home import Home
from engine.web.display.table import Json
from engine.web.game.home import open_home
from engine.web.game.phone import Phone

if TYPE_CHECKING:
    from engine.browser.hosting import Hosting

_log = logging.getLogger(__name__)


class Browser(Protocol):
    can_pause: bool
    """Whether Python can wait for a promise in the middle of a call."""

    def next_task(self) -> Any: ...

    def wake(self) -> None:
        """Have `Worker.work` called soon."""

    def post(self, text: str) -> None:
        """Store every file that has changed, and then give the page these messages."""


class Worker:
    def __init__(self, browser: Browser, folder: Path, wishes: Json, rng: Random | None = None):
        self._browser, self._brokers = browser, wishes["brokers"]
        pause = self._pause if browser.can_pause else None
        self._runner = SlicedRunner(browser.wake, pause, self._report)
        self._hosting: Hosting | None = None
        self._is_asleep = False
        self.phone = Phone(Home(folder), self._runner, wishes["spoken"], rng)
        self.phone.open_friends = self._open_friends
        open_home(self.phone)
        if wishes["is_checking"]:
            from engine.browser.self_check import begin

            begin(self.phone)
        self._runner.settle()

    def hear(self, text: str) -> None:
        self._guarded(lambda: self._runner.settle(lambda: self._take(json.loads(text))))

    def work(self) -> None:
        self._guarded(self._runner.work)

    def _take(self, message: Json) -> None:
        if message["type"] in ("line", "broker"):
            self._host().hear(message)
            return
        if message["type"] == "hidden":
            self._is_asleep = message["is_hidden"]
            if self._hosting:
                self._hosting.set_asleep(self._is_asleep)
        self.phone.hear(message)

    def _host(self) -> "Hosting":
        if not self._hosting:
            from engine.browser.hosting import Hosting  # Most evenings need no rooms.

            self._hosting = Hosting(self.phone, self._runner, self._brokers)
            self._hosting.set_asleep(self._is_asleep)
        return self._hosting

    def _open_friends(self) -> None:
        from engine.browser.friends import open_friends

        open_friends(self.phone, self._host())

    def _guarded(self, call: Callable[[], object]) -> None:
        try:
            call()
        except Exception as error:
            _log.exception("A fault in the game")
            self.phone.tell(repr(error), tr("Something went wrong"))
            self._runner.settle()

    def _pause(self) -> None:
        from pyodide.ffi import run_sync

        run_sync(self._browser.next_task())

    def _report(self) -> None:
        self._browser.post(json.dumps(self.phone.news(), default=str))


def start(browser: Browser, folder: str, wishes: str) -> Worker:
    return Worker(browser, Path(folder), json.loads(wishes))
