"""The phone's game in this Python, with no browser: a player who reads and taps its screens."""

import json
from random import Random

from engine.browser.worker import Worker


def flattened(parts):
    for part in parts:
        yield part
        yield from flattened(part.get("parts", ()))


class Screens:
    """It is also the browser that the worker is given."""

    can_pause = False

    def __init__(self, folder, language="en", brokers=()):
        self._wakes, self.letters, self.shown, self.update = 0, [], None, None
        wishes = {"spoken": [language], "brokers": list(brokers), "is_checking": False}
        self.worker = Worker(self, folder, wishes, Random(1))
        self.phone = self.worker.phone

    def wake(self):
        self._wakes += 1

    def post(self, text):
        for message in json.loads(text):
            self.letters.append(message)
            if message["type"] == "screen":
                self.shown = message
            elif message["type"] == "table":
                self.update = message

    def send(self, kind, **fields):
        self.worker.hear(json.dumps({"type": kind, **fields}))
        self.work()

    def work(self):
        while self._wakes:
            self._wakes -= 1
            self.worker.work()

    @property
    def top(self):
        return self.shown["sheet"] or self.shown["screen"]

    @property
    def parts(self):
        return list(flattened(self.top["parts"]))

    @property
    def text(self):
        """All the words in view."""
        fields = ("text", "detail", "aside", "name", "lines", "rows")
        words = (str(part[key]) for part in self.parts for key in fields if key in part)
        return "\n".join([self.top["title"], *words])

    def find(self, name):
        """The first control with these words, this name or this key."""
        keys = ("text", "name", "key")
        found = [it for it in self.parts if "id" in it and name in map(it.get, keys)]
        assert found, f"there is no {name} in: {self.text}"
        return found[0]

    def tap(self, *names):
        for name in names:
            self.send("tap", id=self.find(name)["id"])

    def put(self, name, value):
        """A choice is made by its words."""
        part = self.find(name)
        value = part["options"].index(value) if "options" in part else value
        self.send("tap", id=part["id"], value=value)

    def latest(self, kind):
        return next(each for each in reversed(self.letters) if each["type"] == kind)

    @property
    def choices(self):
        offer = self.update["display"]["offer"]
        calls = offer["call"]["suits"] if offer["call"] else []
        sides = offer["dilemma"]["sides"] if offer["dilemma"] else []
        return [
            it["choice"] for it in (*offer["cards"].values(), *calls, *sides, *offer["buttons"])
        ]

    def move(self, choice):
        self.send("move", generation=self.update["generation"], choice=choice)

    def await_turn(self):
        """False if the deal ends first."""
        while True:
            shown = self.update
            self.send("shown", generation=shown["generation"])
            if self.update is shown:
                return not shown["display"]["result"]

    def play_deal(self):
        while self.await_turn():
            self.move(self.choices[0])
