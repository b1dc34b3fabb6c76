"""Runs the game through its usual entry point, with one probe watching the window. Linux only."""

import gc
import json
import os
import re
import sys
import time
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QTimer

from courtpiece_gui import cli
from courtpiece_gui.app.window import MainWindow
from courtpiece_gui.shell.shell import USUAL
from courtpiece_gui.table.director import Director, timed
from engine.host import TableHost
from engine.house_rules import changed
from engine.presentation.beats import Beat, Kind
from engine.presentation.scene import Banner
from engine.presentation.timing import CELEBRATION_MS
from engine.snapshot import Request

IDLE_S = 5
COACH_MS = 400
DEALS = int(os.environ.get("COURTPIECE_DEALS", 200))


def report(value):
    print(json.dumps(value), flush=True)


def mebibytes(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


class Probe(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.window = window

    @property
    def table(self):
        return self.window.table

    def play(self, speed):
        """Start a long match of Double Sar, and take the player's turns in it."""
        window = self.window
        window.set_settings(replace(window.settings, speed=speed))
        self.table.caught_up.connect(self.take_turn)
        window.start_match(changed(window.settings.rules, "match_target", 1000))

    def take_turn(self):
        snapshot = self.table.snapshot
        if snapshot.result:
            self.after_deal(sum(snapshot.score.deals))
        elif snapshot.view.on_turn:
            self.table.choose(snapshot.view.legal()[0])

    def after_deal(self, _number):
        self.table.choose(Request.NEXT_DEAL)

    def finish(self, value):
        report(value)
        self.window.close()


class Motion(Probe):
    """The time from each paint with cards in flight to the next, against `master`; then rest."""

    def __init__(self, window):
        super().__init__(window)
        self._gaps_ms, self._work_ms, self._painted_at = [], [], None
        self.table.stage.viewport().installEventFilter(self)
        self.table.stage.findChild(QTimer).timeout.connect(self._notice_landing)
        self.table.drawn.connect(self._notice_landing)
        self._thoughts_ms = []
        self._time_thinking()
        window.set_settings(
            replace(window.settings, partner_level="master", opponent_level="master")
        )
        self.play("normal")

    def _time_thinking(self):
        think = TableHost.think

        def timed_think(*arguments):
            started = time.perf_counter()
            action = think(*arguments)
            self._thoughts_ms.append(1000 * (time.perf_counter() - started))
            return action

        TableHost.think = timed_think

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self._end_frame()
        return False

    def _notice_landing(self):
        """The last step may be too small to cause a paint, and the rest after it is no frame."""
        if not self.table.stage.is_moving:
            self._end_frame()

    def _end_frame(self):
        now = time.perf_counter(), time.thread_time()
        if self._painted_at:
            self._gaps_ms.append(1000 * (now[0] - self._painted_at[0]))
            self._work_ms.append(1000 * (now[1] - self._painted_at[1]))
        self._painted_at = now if self.table.stage.is_moving else None

    def after_deal(self, _number):
        """A deal may bring no court, so one is staged."""
        court = Banner("Court!", celebrate=True, story="We took all thirteen tricks.")
        self.table.caught_up.disconnect(self.take_turn)
        scene = replace(self.table.scene, banner=court, live=False)
        beats = [Beat(scene, Kind.OUR_TRIUMPH), Beat(self.table.scene, Kind.REST)]
        self.table.findChild(Director).play(timed(beats), 1)
        QTimer.singleShot(CELEBRATION_MS + 2000, self._rest)

    def _rest(self):
        before = time.process_time()

        def wake():
            idle_ms = 1000 * (time.process_time() - before)
            found = {"gaps_ms": self._gaps_ms, "thoughts_ms": self._thoughts_ms, "idle_ms": idle_ms}
            self.finish(found | {"work_ms": self._work_ms, "peak": mebibytes("VmHWM")})

        QTimer.singleShot(IDLE_S * 1000, wake)


class Memory(Probe):
    """Memory after each deal. Mapped files are left out: the system may drop them."""

    def __init__(self, window):
        super().__init__(window)
        self._resident = []
        self.play("instant")

    def after_deal(self, number):
        gc.collect()  # It also empties Python's lists of spare tuples, which fill for a long time.
        self._resident.append(mebibytes("RssAnon") + mebibytes("RssShmem"))
        if number < DEALS:
            super().after_deal(number)
        else:
            self.finish({"resident": self._resident, "peak": mebibytes("VmHWM")})


class FirstDeal(Probe):
    """One deal against bots of one level. It leaves once the coach has had its say on it."""

    def __init__(self, window):
        super().__init__(window)
        level = os.environ["COURTPIECE_LEVEL"]
        window.set_settings(replace(window.settings, partner_level=level, opponent_level=level))
        self.play("instant")

    def after_deal(self, number):
        QTimer.singleShot(COACH_MS, self, lambda: self.finish(number))


class Positions(Probe):
    """Presses Continue and plays on, reporting each position that reaches the table."""

    def __init__(self, window):
        super().__init__(window)
        window.session.updated.connect(self._report)
        self._resuming = Path(os.environ["COURTPIECE_HOME"], "current.courtpiece").exists()
        if not self._resuming:
            self.play("instant")

    def _report(self, update):
        view = update.snapshot.view
        actions = [str(action) for action in view.board.actions]
        report({"deal": len(update.snapshot.earlier), "actions": actions, "hand": view.hand})
        if self._resuming:
            self._resuming = False
            assert self.window.start.new_match.isVisible() and not self.window.sheets.top
            self.table.caught_up.connect(self.take_turn)
            self.window.start.play.click()


def main(name):
    show = MainWindow.show

    def show_with_probe(window):
        if window.has_game:
            window.resize(USUAL)
            {each.__name__: each for each in Probe.__subclasses__()}[name](window)
        show(window)

    MainWindow.show = show_with_probe
    return cli.main([])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
