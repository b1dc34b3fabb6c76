"""The phone's game in Chromium: `python -m tests.benchmarks.phone [SLOWDOWN [DEALS]]`.

Chromium's own throttle leaves workers alone. A slowdown of 4 therefore stops every process of the
browser for 3 ms in each 4. It needs Linux.
"""

import json
import os
import re
import shutil
import signal
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread

from tests.benchmarks.phone_engine import measure
from tests.engine.web.chromium import open_chromium
from tests.engine.web.phone import Phone
from tests.engine.web.published import Published
from tests.support import ROOT

sys.path.insert(0, str(ROOT / "packaging"))

import static_site

# It notes when Home and the first card appear, and presses Play as soon as it can if asked to.
_WATCH = """window.seen = {};
new MutationObserver(() => {
  const play = document.querySelector(".home .play");
  if (play && !seen.home) {
    seen.home = performance.now();
    if (location.search === "?play") setTimeout(() => play.click());
  }
  if (document.querySelector("#cards .card")) seen.card ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""

# It plays the first card that it may, and counts the deals and the gaps between frames.
_PLAYER = """window.played = { deals: 0, gaps: [] };
let [last, wasOver] = [performance.now(), false];
const frame = (now) => {
  if (document.getAnimations().length) played.gaps.push(now - last);
  last = now;
  requestAnimationFrame(frame);
};
requestAnimationFrame(frame);
setInterval(() => {
  const isOver = Boolean(document.querySelector("#announcement .hands"));
  if (isOver && !wasOver) played.deals += 1;
  wasOver = isOver;
  document.querySelector("#cards .playable, #announcement :is(.suit, .primary)")?.click();
}, 60);"""

_TIME_THE_ENGINE = """new Worker("phone_engine.js", { type: "module" }).onmessage =
  ({ data }) => arguments[0](data);"""


def descendants(pid):
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, task.read_text().split()):
                yield child
                yield from descendants(child)


@contextmanager
def slowed(browser, times):
    done = Event()

    def send(processes, order, seconds):
        for each in processes:
            with suppress(ProcessLookupError):
                os.kill(each, order)
        time.sleep(seconds)

    def stutter():
        while not done.is_set():
            processes = list(descendants(browser.service.process.pid))
            for _ in range(25):
                send(processes, signal.SIGSTOP, 0.001 * (times - 1))
                send(processes, signal.SIGCONT, 0.001)

    thread = Thread(target=stutter if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def largest_megabytes(browser, kind):
    """Of the largest process, which is the one with the page and its worker."""
    sizes = []
    for each in descendants(browser.service.process.pid):
        with suppress(OSError):
            sizes += re.findall(rf"{kind}:\s+(\d+)", Path(f"/proc/{each}/status").read_text())
    return max(map(int, sizes)) / 1000


def awaited(browser, expression):
    while not (value := browser.execute_script(f"return {expression}")):
        time.sleep(0.25)
    return value


def forget_progress(browser, site):
    browser.get("about:blank")
    stored = {"origin": site.origin, "storageTypes": "indexeddb,local_storage"}
    browser.execute_cdp_cmd("Storage.clearDataForOrigin", stored)


def time_the_visits(browser, site):
    browser.get(site.url)
    print(f"Home on a first visit: {awaited(browser, 'seen.home') / 1000:.2f} s")
    awaited(browser, "Boolean(navigator.serviceWorker.controller)")
    starts = []
    for _ in range(5):
        forget_progress(browser, site)
        browser.get(f"{site.url}?play")
        starts.append(awaited(browser, "seen.card") / 1000)
    print(f"The first deal on a later visit, median of five: {median(starts):.2f} s")


def time_the_engine(browser, site, native):
    browser.get(f"{site.url}files.json")
    browser.set_script_timeout(600)
    rollouts, move, hint = json.loads(browser.execute_async_script(_TIME_THE_ENGINE))
    print(f"Rollouts: {rollouts:,.0f} a second, {rollouts / native:.0%} of native")
    print(f"The slowest of a deal: Master's move {move:.2f} s, a hint {hint:.2f} s")


def start_playing(browser, site, sheet, choices):
    forget_progress(browser, site)
    phone = Phone(browser, site.url)
    phone.paint_in_full()
    phone.expected.append("favicon.ico")  # For the bare page that timed the engine.
    phone.open(until=".home")
    phone.tap(sheet)
    for name, words in choices.items():
        phone.choose(name, words)
    browser.back()
    phone.tap(".home .play")
    browser.execute_script(_PLAYER)


def time_the_frames(browser, site):
    start_playing(browser, site, ".doors > .item", {"Partner": "Master", "Opponents": "Master"})
    gaps = awaited(browser, "played.deals && played.gaps")
    print(f"95% of {len(gaps)} frames came within {quantiles(gaps, n=20)[-1]:.1f} ms")


def watch_the_memory(browser, site, deals):
    start_playing(browser, site, ".settings-tool", {"Speed": "Instant"})
    most = 0
    for deal in range(1, deals + 1):
        awaited(browser, f"played.deals >= {deal}")
        most = max(most, largest_megabytes(browser, "RssAnon"))
        if deal % 10 == 0 or deal == deals:
            whole = largest_megabytes(browser, "VmHWM")
            print(f"{deal} deals: {most:.0f} MB at most, or {whole:.0f} with Chromium's own code")


def main(slowdown=1, deals=50):
    native = json.loads(measure())[0]
    with TemporaryDirectory() as folder, Published(Path(folder)) as site:
        static_site.build(site.folder, brokers=())
        print(f"Compressed: {static_site.megabytes_of(site.folder):.2f} MB")
        for each in Path(__file__).parent.glob("phone_engine.*"):
            shutil.copy(each, site.folder)
        with open_chromium(folder, is_hurried=False) as browser, slowed(browser, slowdown):
            browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _WATCH})
            time_the_visits(browser, site)
            time_the_engine(browser, site, native)
            time_the_frames(browser, site)
        if deals:
            with open_chromium(folder, is_hurried=False) as browser, slowed(browser, slowdown):
                watch_the_memory(browser, site, deals)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
