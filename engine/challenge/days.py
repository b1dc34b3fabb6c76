"""The daily challenges: which were played, and the streak that they make."""

from collections.abc import Iterable
from datetime import date, timedelta

from engine.challenge.code import Challenge
from engine.challenge.rule_digits import for_one_deal
from engine.challenge.scorecard import Scorecard
from engine.house_rules.rules import Rules

_DAY = timedelta(days=1)
_OWN_SEEDS = range(1_000_000, date.max.toordinal())
"""Two for each day. As seeds of the common daily these lie after the year 2700, and a new
challenge never has one, so no code that was shared changes its meaning."""


def own_daily(day: date, rules: Rules) -> Challenge:
    """The day's challenge in a player's own game. Its cards are not those of the common one."""
    first = Challenge(for_one_deal(rules), _OWN_SEEDS.start + 2 * day.toordinal())
    return Challenge(first.rules, first.seed + 1) if first.day else first


def day_of(challenge: Challenge) -> date | None:
    """The day whose common or own daily this is, if it is one."""
    if challenge.day or challenge.seed not in _OWN_SEEDS[2:]:
        return challenge.day
    day = date.fromordinal((challenge.seed - _OWN_SEEDS.start) // 2)
    return day if challenge == own_daily(day, challenge.rules) else None


def by_day(cards: Iterable[Scorecard]) -> dict[date, Scorecard]:
    """Of a day's several, the one that got furthest, then the first finished, then the best."""

    def merit(card: Scorecard) -> tuple[int, timedelta, int]:
        return len(card.yours), date.max - (card.finished_on or date.min), card.lead

    return {day: card for card in sorted(cards, key=merit) if (day := day_of(card.challenge))}


def streak(cards: dict[date, Scorecard], today: date) -> int:
    """Days in a row, each finished by the next. Today's is not missed until it is over."""

    def counts(day: date) -> bool:
        card = cards.get(day)
        return bool(card and not card.next_deal and (card.finished_on or day) - day <= _DAY)

    day = last = today if counts(today) else today - _DAY
    while counts(day):
        day -= _DAY
    return (last - day).days
