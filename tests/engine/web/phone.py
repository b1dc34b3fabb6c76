"""A player with a phone, who reads what is on its screen and taps what a finger can reach."""

import time
from contextlib import suppress

from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

CODE = "7K3M92"
WIDTH, HEIGHT = 360, 640
PATIENCE_S = 60
"""Only stops a hang."""

PLAYABLE = "#cards .playable"
RESULT = "#announcement > b"

# Pauses take no time, not even a frame, but the page never tires of waiting for the server.
# Each look at the clock finds it later, so no tap is too soon unless a test stops the clock.
_QUICK_CLOCK = """{
  const later = setTimeout;
  window.clock = { now: 0, step: 1000, patience: 100 };
  window.setTimeout = (then, ms) =>
    /\\/(line|socket|mqtt)\\.js/.test(new Error().stack.split("\\n")[2])
      ? later(then, ms) // A line through brokers keeps real time.
      : ms < 3000 ? queueMicrotask(then) : later(then, ms * clock.patience);
  performance.now = () => (clock.now += clock.step);
}"""

# Painting is most of the browser's work. The page is still laid out, and takes taps as ever.
_UNPAINTED = """{
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0));
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, "src");
  Object.defineProperty(HTMLImageElement.prototype, "src", {
    get,
    set(url) { set.call(this, url.replace(/cards\\/[^.]+/, "cards/2S")); },
  });
}"""

_HIDING = """
Object.defineProperty(document, "hidden", { value: arguments[0], configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
"""

_SHOWN = """
const shown = [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility());
"""

# Cards overlap, so the middle of one may lie under the next.
_UNCOVERED_POINT = """
const [target] = shown;
target.scrollIntoView({ block: "nearest" });
const { left, top, width, height } = target.getBoundingClientRect();
const shares = [0.5, 0.3, 0.15];
return shares
  .flatMap((down) => shares.map((along) => ({ x: left + along * width, y: top + down * height })))
  .find(({ x, y }) => target.contains(document.elementFromPoint(x, y)));
"""


def _set_size(browser, width, height):
    screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)


def set_up_as_phone(browser, *, is_hurried=True):
    _set_size(browser, WIDTH, HEIGHT)
    if not is_hurried:
        return
    # Cards are then never in flight when they are tapped.
    still = {"features": [{"name": "prefers-reduced-motion", "value": "reduce"}]}
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", still)
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": _QUICK_CLOCK})


class Phone:
    def __init__(self, browser, url):
        self.browser, self._url = browser, url
        self._unpainted = self._add_script(_UNPAINTED)
        self.expected = ["WebSocket connection to"]
        """Words of the errors in the browser's log that are no fault of the page."""

    def paint_in_full(self):
        """From the next `open` on, and with each card's own picture."""
        if script := self._unpainted:
            self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
        self._unpainted = None

    def open(self, language="en-GB", *, url=None, until="#home"):
        wishes = {"userAgent": "Phone", "acceptLanguage": language}
        self.browser.execute_cdp_cmd("Emulation.setUserAgentOverride", wishes)
        self.browser.get(url or self._url)
        self.wait_for(until)

    def join(self, name="Bilal", **where):
        self.open(**where)
        self.type("#name", name)
        self.type("#code", CODE)
        self.tap("#join")

    def resize(self, width, height):
        """The page lays its cards out again within the next frame."""
        _set_size(self.browser, width, height)
        self.browser.execute_async_script(
            "requestAnimationFrame(() => scheduler.postTask(arguments[0]))"
        )

    def switch_to(self, language):
        """The table and the lobby have their switch in the menu."""
        if not self.read("select.language"):
            self.tap("button.menu")
        shown = (
            "#home" if self.read("#home") else "dialog" if self.read("dialog") else "#at-the-door"
        )
        self.pick(f"{shown} select.language", language)

    def set_clock(self, **fields):
        self.browser.execute_script("Object.assign(clock, arguments[0])", fields)

    def set_hidden(self, is_hidden):
        self.browser.execute_script(_HIDING, is_hidden)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            self._expect_no_errors()
            assert time.monotonic() < deadline, f"it is stuck at: {self.read('body')}"
            time.sleep(0.01)

    def put_away(self):
        """Before the server stops, or the page would report the lost connection."""
        self.browser.get("about:blank")
        self.paint_in_full()
        stored = {"origin": self._url, "storageTypes": "all"}
        self.browser.execute_cdp_cmd("Storage.clearDataForOrigin", stored)
        self._expect_no_errors()

    def read(self, selector, expression="each.innerText"):
        """One value for each matching element that is on show."""
        script = f"{_SHOWN} return shown.map((each) => {expression});"
        return self.browser.execute_script(script, selector)

    def cards(self, selector="#cards .own"):
        return self.read(selector, "each.dataset.card")

    def wait_for(self, selector):
        self.wait_until(lambda: self.read(selector))

    def tap(self, selector):
        self.wait_for(selector)
        point = self.browser.execute_script(_SHOWN + _UNCOVERED_POINT, selector)
        assert point, f"{selector} is covered, or off the screen"
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "button": "left", "clickCount": 1, **point}
            self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", press)

    def press(self, words):
        """The button that has these words on it."""
        marking = f"each.toggleAttribute('data-wanted', each.innerText.includes({words!r}))"
        self.wait_until(lambda: any(self.read("button:enabled", marking)))
        self.tap("[data-wanted]")

    def choose(self, name, words):
        selector = f'select[aria-label="{name}"]'
        self.wait_for(selector)
        Select(self.browser.find_element(By.CSS_SELECTOR, selector)).select_by_visible_text(words)

    def open_tab(self):
        """Beside this one, which stays open. Returns what to give `switch_to.window` for that."""
        before = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        set_up_as_phone(self.browser)
        self._unpainted = self._add_script(_UNPAINTED)
        return before

    def close_tab(self, tab):
        own = self.browser.current_window_handle
        self.browser.switch_to.window(tab)
        self.browser.close()
        self.browser.switch_to.window(own)

    def tap_card(self, card):
        self.tap(f'#cards .own[data-card="{card}"]')

    def type(self, selector, text):
        self.browser.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    def paste(self, selector, text):
        self.tap(selector)
        self.browser.execute_cdp_cmd("Input.insertText", {"text": text})

    def pick(self, selector, value):
        """The lobby is drawn afresh with each message, which may come in mid-pick."""

        def is_picked():
            with suppress(StaleElementReferenceException):
                Select(self.browser.find_element(By.CSS_SELECTOR, selector)).select_by_value(value)
                return True

        self.wait_until(is_picked)

    def wait_for_turn(self):
        """False if the deal ends first. Either way the server now waits for this player."""
        self.wait_for(f"{PLAYABLE}, #table [data-choice], {RESULT}")
        return not self.read(RESULT)

    def take_turn(self):
        """Plays the first card on offer, or failing that takes the first choice."""
        if playable := self.cards(PLAYABLE):
            self.tap_card(playable[0])
            self.tap_card(playable[0])
        else:
            self.tap("#table [data-choice]")

    def _add_script(self, source):
        return self.browser.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": source}
        )

    def _expect_no_errors(self):
        """Exceptions, broken promises, files that failed to load and breaches of the policy."""
        errors = [each["message"] for each in self.browser.get_log("browser")]
        faults = [each for each in errors if not any(map(each.__contains__, self.expected))]
        assert not faults, faults
