"""The real page, whose worker is replaced by the game in this Python. It starts at once."""

from tests.engine.web.phone import Phone
from tests.engine.web.screens import Screens

_STAND_IN = """{
  window.Worker = class {
    constructor() { Object.assign((window.worker = this), { sent: [] }); }
    postMessage(message) { message.files ? (this.hasFiles = true) : this.sent.push(message); }
  };
  delete Navigator.prototype.serviceWorker;
}"""
_EXCHANGE = """const [messages, done] = arguments;
if (messages.length) worker.onmessage({ data: { changes: [], messages } });
scheduler.postTask(() => done(worker.sent.splice(0)), { priority: "background" });"""


class BridgedPhone(Phone):
    def __init__(self, browser, url):
        super().__init__(browser, url)
        self.game = None
        self._stand_in = self._add_script(_STAND_IN)

    def start(self, folder, language="en"):
        self.game = None
        self.open(language, until="#screen")
        self.wait_until(lambda: self.browser.execute_script("return window.worker?.hasFiles"))
        self.game = Screens(folder, language, ["ws://127.0.0.1:1"])
        self.wait_until(lambda: not self.read("#loading"))

    def exchange(self):
        """Until neither side has more to say."""
        while self.game:
            letters, self.game.letters = self.game.letters, []
            sent = self.browser.execute_async_script(_EXCHANGE, letters)
            for message in sent:
                self.game.send(message.pop("type"), **message)
            if not (letters or sent):
                return

    def wait_until(self, condition):
        super().wait_until(lambda: self.exchange() or condition())

    def put_away(self):
        self.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", self._stand_in)
        super().put_away()
