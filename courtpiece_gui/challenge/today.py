"""How today's challenge stands, in a few words for the start screen."""

from datetime import date

from courtpiece_gui.challenge import words
from courtpiece_gui.challenge.store import ChallengeStore
from engine.challenge.code import Challenge
from engine.challenge.days import by_day, streak
from engine.words.names import game_name

_DONE, _WAITING = "\N{BLACK STAR}", "\N{BULLET}"


def standing(store: ChallengeStore, today: date) -> str:
    daily = Challenge.daily(today)
    card = store.card_of(daily)
    if card.next_deal is None:
        return f"{_DONE} {words.streak(streak(by_day(store.cards), today))}"
    return f"{_WAITING} {words.progress(card) if card.yours else game_name(daily.rules)}"
