"""Causes that hold for any two actions: a deal that this trick settles, and who wins what later."""

from collections.abc import Iterator

from engine.actions import Action
from engine.cards import SUITS, Card, team_of
from engine.coach.comparison import Cause, Comparison
from engine.coach.future import Fact
from engine.coach.why import Why

_A_DEAL = 20
"""In tricks. It outweighs any other cause."""
_OFTEN = 0.2


def decisive_causes(two: Comparison) -> Iterator[Cause]:
    team = team_of(two.me)
    won, lost = (two.chances(Fact.WINS_THE_DEAL_NOW, each) for each in (team, 1 - team))
    if lost[1] - lost[0] > _OFTEN:
        chances = (1 - lost[0], 1 - lost[1])
        yield two.cause(_A_DEAL * (lost[1] - lost[0]), Why.SAVES_THE_DEAL, chances=chances)
    if won[0] - won[1] > _OFTEN and not (two.board.rules.has_pile and not two.board.trick):
        yield two.cause(_A_DEAL * (won[0] - won[1]), Why.WINS_THE_DEAL, chances=won)


def plain_causes(two: Comparison, action: Action) -> Iterator[Cause]:
    """For when no known play of the game accounts for the difference."""
    if not isinstance(two.other, Card):
        return
    now = two.chances(Fact.WINS_NOW, *two.us)
    yield two.cause(0.5 * (now[0] - now[1]), Why.LIKELIER_TRICK, chances=now)
    ruffs = _later_ruffs(two, *two.us), -_later_ruffs(two, *two.them)
    if two.gain(Fact.RUFFS_NOW, two.me) < -_OFTEN:
        yield two.cause(max(*ruffs, _OFTEN), Why.NOT_WORTH_A_TRUMP)
    else:
        yield from map(two.cause, ruffs, (Why.MORE_RUFFS, Why.FEWER_RUFFS))
    for suit in SUITS:
        more = two.gain(Fact.WINS_IN, *((seat, suit) for seat in two.us))
        is_near = suit in (two.other.suit, two.board.led, two.board.trump)
        yield two.cause((0.7 if is_near else 0.35) * more, Why.MORE_IN_SUIT, suit=suit)
    for card in two.view.hand:
        wins = two.chances(Fact.WINS, card)
        if card not in (action, two.other):
            yield two.cause(wins[0] - wins[1], Why.CARD_WINS_MORE, card=card, chances=wins)
    if two.board.rules.has_pile:
        last = two.chances(Fact.LAST_WINNER, *two.us)
        yield two.cause(3 * (last[0] - last[1]), Why.LAST_TRICK, chances=last)
        pile = two.chances(Fact.NEXT_PICK_UP, *two.us)
        yield two.cause(1.5 * (pile[0] - pile[1]), Why.NEXT_PILE, chances=pile)


def _later_ruffs(two: Comparison, *seats: int) -> float:
    return two.gain(Fact.RUFFS, *seats) - two.gain(Fact.RUFFS_NOW, *seats)
