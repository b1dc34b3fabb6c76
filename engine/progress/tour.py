"""The stops of the tour, with their rivals and their prizes."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from engine.bots.cast import CAST
from engine.house_rules.options import LARGEST_NUMBER
from engine.house_rules.rules import Rules
from engine.language.speech import phrase
from engine.match import Match
from engine.progress.settings import PrizeBack, PrizeTable

DEALS_A_ROUND = 5
_WINS_A_ROUND = 4
"""A round of a game for points is a race to what this many ordinary wins score."""
FIRST_PARTNERS = ("parrot", "cat", "elephant")


class Stop(NamedTuple):
    key: PrizeTable
    """It also names the stop's table, which is a prize at each."""
    city: str
    venue: str
    longitude: float
    latitude: float
    rivals: tuple[str, str]
    retiring: tuple[str, ...]
    """The rivals who are not met again. Once beaten here, they will sit with the player."""
    partner: str = ""
    """A prize: one who plays better than any partner so far."""
    back: PrizeBack | None = None


# fmt: off
STOPS = (
    Stop("tehran", phrase("Tehran"), phrase("The street corner"),
         51.4, 35.5, ("owl", "hare"), ("owl",), partner="fox"),
    Stop("isfahan", phrase("Isfahan"), phrase("The tea house"),
         52, 32.6, ("hare", "camel"), ("hare",), back="turquoise"),
    Stop("shiraz", phrase("Shiraz"), phrase("The orange garden"),
         52.7, 29.6, ("camel", "monkey"), ("camel",), partner="falcon"),
    Stop("karachi", phrase("Karachi"), phrase("The harbour club"),
         67, 25.2, ("monkey", "peacock"), ("monkey",), back="truck"),
    Stop("mumbai", phrase("Mumbai"), phrase("The railway cup"),
         73.1, 19.1, ("peacock", "fox"), ("peacock",), back="pearl"),
    Stop("delhi", phrase("Delhi"), phrase("The rooftop league"),
         77.2, 28.4, ("fox", "falcon"), ("fox",), partner="lion"),
    Stop("peshawar", phrase("Peshawar"), phrase("The storytellers’ bazaar"),
         71.3, 34.2, ("falcon", "tortoise"), ("falcon",), back="copper"),
    Stop("lahore", phrase("Lahore"), phrase("The national final"),
         73.4, 30.6, ("tortoise", "lion"), ("tortoise", "lion"), back="midnight"),
)
# fmt: on


def round_rules(rules: Rules) -> Rules:
    if rules.match_end == "points":
        target = min(_WINS_A_ROUND * min(rules.win_points), LARGEST_NUMBER)
        return replace(rules, match_target=target)
    return replace(rules, match_end="deals", match_target=DEALS_A_ROUND)


def stop_of(match: Match) -> Stop | None:
    rivals = {seat.character for seat in match.seats[1::2]}
    return next((stop for stop in STOPS if set(stop.rivals) == rivals), None)


def next_stop(cups: Collection[str]) -> Stop | None:
    return next((stop for stop in STOPS if stop.key not in cups), None)


def is_open(stop: Stop, cups: Collection[str]) -> bool:
    return stop.key in cups or stop == next_stop(cups)


def backs_won(cups: Collection[str]) -> list[PrizeBack]:
    return [stop.back for stop in STOPS if stop.back and stop.key in cups]


def looks_won(cups: Collection[str]) -> list[str]:
    """The tables and the card backs."""
    return [*(stop.key for stop in STOPS if stop.key in cups), *backs_won(cups)]


def partners_for(stop: Stop, cups: Collection[str]) -> list[str]:
    """The strongest is the last."""
    won = {key for each in STOPS if each.key in cups for key in (*each.retiring, each.partner)}
    return [key for key in CAST if key in {*FIRST_PARTNERS, *won} - {*stop.rivals}]
