"""What a lesson is made of."""

from enum import Enum, auto
from functools import reduce

from msgspec import Struct

from engine.actions import Action
from engine.cards import Card, parse_cards
from engine.house_rules.rules import Rules
from engine.match import Match
from engine.snapshot import Seat

_SEATS = (Seat(), *[Seat(level="casual")] * 3)
"""Nameless, since the lessons call the players by their places."""


class Spot(Enum):
    """A part of the table that can be pointed out."""

    TEAM = auto()
    LEADER = auto()
    SCORE = auto()
    RUNG = auto()
    PILE = auto()
    OUR_TRICKS = auto()
    HELP = auto()
    LAST_TRICK = auto()


class Step(Struct, frozen=True, kw_only=True):
    """Something to read. The table waits until the learner goes on."""

    played: int
    """It comes up once this many cards have been played."""
    title: str
    text: str
    spot: Spot | None = None
    glowing: Card | None = None
    """A card in the trick that the text speaks of."""


class Verdict(Step, frozen=True, kw_only=True):
    """Something to read about a finished trick, which stays on the table meanwhile."""


class Task(Step, frozen=True, kw_only=True):
    """Something to do."""

    answer: Action | None = None
    """None accepts any legal move."""
    correction: str = ""
    """Why another legal move is not the one."""
    lifted: bool = False
    """The answer is shown at once, and not only after a wrong try."""


class Lesson(Struct, frozen=True, kw_only=True):
    rules: Rules
    dealer: int
    hands: tuple[str, ...]
    steps: tuple[Step, ...]
    opening: tuple[Action, ...] = ()
    """Done before the learner sits down. Without any, the cards are dealt in front of them."""
    play: tuple[Action, ...] = ()
    """How the deal goes on. The bots choose for themselves once this runs out."""

    def match(self) -> Match:
        hands = tuple(map(parse_cards, self.hands))
        dealt = Match.start(self.rules, _SEATS).dealt(self.dealer, hands)
        return reduce(Match.apply, self.opening, dealt)
