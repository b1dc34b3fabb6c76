"""The table at which a challenge's deal is played, by a person or by `master` in their seat."""

from collections.abc import Sequence
from functools import reduce
from threading import Event

from engine.actions import parse_action
from engine.bots.search.budget import Budget
from engine.challenge.code import Challenge
from engine.challenge.rule_digits import for_one_deal
from engine.challenge.shuffle import bot_seed_of, hands_of
from engine.deal import Deal
from engine.host import TableHost
from engine.match import Match
from engine.snapshot import Seat

SEAT = 0
BOT_LEVEL = "expert"
BOT_LAYOUTS = 96

_DEALERS = (3, 0, 1, 2, 3)


def match_of(
    challenge: Challenge, number: int, names: Sequence[str] = ("",) * 4, level: str | None = None
) -> Match:
    """Deal `number`, counted from 1, with a person in the player's seat or a bot of `level`."""
    seats = tuple(map(Seat, names, (level, BOT_LEVEL, BOT_LEVEL, BOT_LEVEL)))
    match = Match.start(challenge.rules, seats)
    return match.dealt(_DEALERS[number - 1], hands_of(challenge.seed, number))


def is_challenge_deal(match: Match) -> bool:
    """A record does not say so, but only a challenge has one deal against three plain experts."""
    others = {(seat.level, seat.character) for seat in match.seats[1:]}
    return others == {(BOT_LEVEL, "")} and match.rules == for_one_deal(match.rules)


def spelled(match: Match) -> str:
    return ",".join(match.logs[-1].actions)


def replayed(challenge: Challenge, number: int, play: str) -> Deal:
    """The deal after the actions in `play`. It may raise InputError."""
    match = reduce(Match.apply, map(parse_action, play.split(",")), match_of(challenge, number))
    assert match.deal is not None
    return match.deal


def masters_match(challenge: Challenge, number: int, stop: Event) -> Match | None:
    """None once `stop` is set. No clock is used, so a slow computer gets the same answer."""
    match = match_of(challenge, number, level="master")
    host = TableHost(match, bot_seed=bot_seed_of(challenge.seed, number))
    while host.moves_next:
        action = host.think(Budget(layouts=None if host.turn == SEAT else BOT_LAYOUTS, stop=stop))
        if stop.is_set():
            return None
        host.act(host.turn, action)
    return host.match
