"""The engine's part of `index.html?self-check`: a deal with a bot in every seat."""

from dataclasses import replace

from engine import kernel
from engine.cards import SEATS
from engine.cli.bench import fingerprint
from engine.house_rules.rules import Rules
from engine.match import Match
from engine.session.local import LocalSession, PreparedMatch, Terms
from engine.snapshot import Seat
from engine.web.game.phone import Phone
from engine.web.game.table import Options, Table


class _Check(LocalSession):
    is_practice = True

    def __init__(self, phone: Phone) -> None:
        super().__init__(phone.game, Terms())
        self._phone, self._is_done = phone, False

    def go_on(self, generation: int) -> None:
        super().go_on(generation)
        latest = self.latest
        if latest and latest.snapshot.end and latest.generation == generation and not self._is_done:
            self._is_done = True
            if kernel.library():
                self._phone.send("checked", fingerprint=fingerprint())
            else:
                self._phone.send("checked", failure="the bots' kernel cannot be loaded")


def begin(phone: Phone) -> None:
    phone.change(speed="instant", sound=False)
    session = _Check(phone)
    Table(phone, session, Options())
    rules = replace(Rules(), match_end="deals", match_target=1)
    seats = tuple(Seat(level="expert") for _ in SEATS)
    session.sit(PreparedMatch(Match.start(rules, seats), bot_seed=1, layouts=16))
