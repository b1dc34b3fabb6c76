"""The screens that are open on a phone, one over another, and their messages with the page."""

from base64 import b64encode
from collections import Counter, deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import count
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.errors import InputError
from engine.helpers.jobs import Runner
from engine.language import catalogue
from engine.language.speech import set_translator, tr
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.settings import Settings
from engine.session.game import Game
from engine.session.own_match import OwnMatch
from engine.web.display.table import Json
from engine.web.game.parts import Part, Parts, Then, button, footer, line, title


class Screen:
    """`draw` is called again whenever anything may have changed, so it follows no signals."""

    def __init__(self, draw: Callable[[], Parts], look: str = "", *, is_sheet: bool = False):
        self.draw, self.look, self.is_sheet = draw, look, is_sheet
        self.number = 0
        self.cloth = ""
        """The table that it shows in place of the player's own, if any."""
        self.at_close = ExitStack()

    def extras(self) -> Json:
        return {}

    def hear(self, message: Json) -> None:
        """One that is not about a part."""

    def set_state(self, *, is_in_view: bool, is_covered: bool) -> None:
        """A screen is in view under a sheet too, but then it is covered."""

    def leave(self, close: Then) -> None:
        """The player has asked to go back."""
        close()


class Phone:
    def __init__(
        self, home: Home, runner: Runner, spoken: Sequence[str] = (), rng: Random | None = None
    ) -> None:
        """`spoken` are the browser's languages."""
        self._spoken, self._numbers = spoken, count()
        self._notices: deque[tuple[str, str]] = deque()
        self.listeners: dict[str, Callable[[Json], object]] = {}
        """By the type of the page's message, for those that are for no one screen."""
        self.open_friends: Then = lambda: None
        """Whoever runs the phone sets it, since a room needs more than the game has."""
        self._screens: list[Screen] = []
        self._takers: dict[str, Callable[[Any], object]] = {}
        self._letters: list[Json] = []
        self._shown: Json | None = None
        self._is_hidden = False
        self.browser: Json = {}
        """What the page has said about its browser, such as whether it is installed."""
        set_translator(catalogue.translator(catalogue.best_language(spoken)))
        home.notice.connect(self.tell)
        self._seat(Game(Household(home), runner, rng))

    def change_player(self, player: str) -> None:
        """It goes back to Home. The same player's files are read afresh."""
        self.close_all()
        self.match.close()
        self._seat(self.game.for_player(player))

    @property
    def settings(self) -> Settings:
        return self.game.settings

    @property
    def language(self) -> str:
        return catalogue.best_language([self.settings.language, *self._spoken])

    def change(self, **changes: Any) -> None:
        self.adopt(replace(self.settings, **changes))

    def adopt(self, settings: Settings) -> None:
        self.game.set_settings(settings)
        self._speak()

    def open(self, draw: Callable[[], Parts], look: str = "") -> Screen:
        return self.push(Screen(draw, look))

    def open_sheet(self, draw: Callable[[], Parts]) -> Screen:
        return self.push(Screen(draw, is_sheet=True))

    def push(self, screen: Screen) -> Screen:
        """It takes the place of any sheet."""
        self.close_sheet()
        screen.number = next(self._numbers)
        self._screens.append(screen)
        return screen

    def close(self) -> None:
        """The screen in view, with any sheet over it."""
        self.close_sheet()
        if len(self._screens) > 1:
            self._screens.pop().at_close.close()

    def close_sheet(self) -> None:
        if self._screens and self._screens[-1].is_sheet:
            self._screens.pop().at_close.close()

    def close_all(self) -> None:
        while len(self._screens) > 1:
            self._screens.pop().at_close.close()

    def closing(self, then: Then) -> Then:
        """For a button on a sheet."""

        def close_and_go_on() -> None:
            self.close_sheet()
            then()

        return close_and_go_on

    def ask(self, question: str, text: str, verb: str, then: Then) -> None:
        answers = (
            button(tr("Cancel"), self.close_sheet),
            button(verb, self.closing(then), "primary"),
        )
        self.open_sheet(lambda: [title(question), line(text), footer(*answers)])

    def tell(self, text: str, subject: str = "") -> None:
        """On a sheet, which takes the place of any other but another of these."""
        self._notices.append((subject, text))

    def send(self, kind: str, **fields: object) -> None:
        self._letters.append({"type": kind, **fields})

    def send_home(self) -> None:
        """The page keeps it, to show on its next visit while the engine loads."""
        self.send("home", screen=self._described(self._screens[0]))

    def give_file(self, name: str, content: bytes, media_type: str) -> None:
        self.send("file", name=name, media_type=media_type, base64=b64encode(content).decode())

    def hear(self, message: Json) -> None:
        try:
            self._hear(message)
        except InputError as error:
            self.tell(error.describe(tr))

    def _hear(self, message: Json) -> None:
        match message["type"]:
            case "tap":
                self._shown = None  # The page waits for an answer, whatever comes of it.
                if take := self._takers.get(message["id"]):  # Or else the screen has changed.
                    take(message.get("value"))
            case "back" if self._screens[-1].is_sheet:
                self.close_sheet()
            case "back":
                self._screens[-1].leave(self.close)
            case "hidden":
                self._is_hidden = message["is_hidden"] or message["is_in_room"]
            case "browser":
                self.browser = message
            case kind if kind in self.listeners:
                self.listeners[kind](message)
            case _:
                self._in_view.hear(message)

    def news(self) -> list[Json]:
        """For the page: what is on the screen now, if that has changed, and then the rest."""
        if self._notices and self._screens[-1].look != "notice":
            self._open_notice(*self._notices.popleft())
        top, in_view, self._takers = self._screens[-1], self._in_view, {}
        for each in self._screens:
            each.set_state(
                is_in_view=each is in_view, is_covered=self._is_hidden or each is not top
            )
        settings = self.settings
        cloths = [settings.table, *(each.cloth for each in self._screens if each.cloth)]
        shown = {
            "type": "screen",
            "screen": self._described(in_view),
            "sheet": self._described(top) if top.is_sheet else None,
            "looks": {
                "language": self.language,
                "volume": settings.volume if settings.sound else 0,
                "table": cloths[-1],
                **{key: getattr(settings, key) for key in _LOOKS},
            },
        }
        letters, self._letters = self._letters, []
        is_new, self._shown = shown != self._shown, shown
        return [shown, *letters] if is_new else letters

    @property
    def _in_view(self) -> Screen:
        return next(each for each in reversed(self._screens) if not each.is_sheet)

    def _seat(self, game: Game) -> None:
        self.game, self.match = game, OwnMatch(game)
        self._speak()

    def _open_notice(self, subject: str, text: str) -> None:
        close = button(tr("Close"), self.close_sheet, "primary")
        self.open_sheet(lambda: [title(subject), line(text), footer(close)]).look = "notice"

    def _speak(self) -> None:
        set_translator(catalogue.translator(self.language))

    def _described(self, screen: Screen) -> Json:
        parts, seen = [each for each in screen.draw() if each], Counter[str]()

        def wired(part: Part) -> Part:
            """An id goes by the words, so that it outlasts a change elsewhere on the screen."""
            part = dict(part)
            then, take = part.pop("then", None), part.pop("take", None)
            if then or take:
                seen[name := part.get("key") or part.get("text") or part.get("name", "")] += 1
                part["id"] = f"{screen.number} {name} {seen[name]}"
                self._takers[part["id"]] = take or (lambda _: then())
            return part | ({"parts": list(map(wired, part["parts"]))} if "parts" in part else {})

        return {
            "number": screen.number,
            "look": screen.look,
            "title": next((each["text"] for each in parts if each["kind"] == "title"), ""),
            "parts": [wired(each) for each in parts if each["kind"] != "title"],
            "may_go_back": screen is not self._screens[0] and not screen.is_sheet,
            **screen.extras(),
        }


_LOOKS = ("back", "four_colours", "large_indices", "reduced_motion")
