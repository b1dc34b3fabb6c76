"""Which days' challenges were played, and the streak that they make."""

from collections.abc import Iterable
from datetime import date, timedelta

from engine.challenge.scorecard import Scorecard

_DAY = timedelta(days=1)


def by_day(cards: Iterable[Scorecard]) -> dict[date, Scorecard]:
    return {day: card for card in cards if (day := card.challenge.day)}


def streak(cards: dict[date, Scorecard], today: date) -> int:
    """Days in a row, each finished by the next. Today's is not missed until it is over."""

    def counts(day: date) -> bool:
        card = cards.get(day)
        return bool(card and not card.next_deal and (card.finished_on or day) - day <= _DAY)

    day = last = today if counts(today) else today - _DAY
    while counts(day):
        day -= _DAY
    return (last - day).days
