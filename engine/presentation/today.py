"""What Today offers: the common daily, the daily in one's own game, and challenges by code."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine.challenge import days
from engine.challenge.code import Challenge
from engine.challenge.scorecard import Scorecard
from engine.language.speech import tr
from engine.presentation.words import challenges
from engine.presentation.words.dates import day_text
from engine.presentation.words.names import game_name
from engine.progress.settings import Settings

_MOST_LISTED = 30


class Offer(NamedTuple):
    title: str
    subject: str
    note: str
    verb: str
    challenge: Challenge


class Today(NamedTuple):
    title: str
    promise: str
    streak: str
    """Empty while there is none."""
    common: Offer
    own: Offer
    fresh: Offer
    """New cards, with a code to send to a friend."""
    earlier: list[Offer]


def today(settings: Settings, cards: Sequence[Scorecard], day: date) -> Today:
    """`cards` are the player's, the latest first."""
    by_code = {card.code: card for card in cards}

    def daily(title: str, challenge: Challenge, note: str, play: str, result: str) -> Offer:
        card = by_code.pop(challenge.code, Scorecard(challenge.code))
        subject = challenges.game(challenge.rules, rules_name(settings, challenge))
        note = challenges.progress(card) if card.yours else note
        return Offer(title, subject, note, play if card.next_deal else result, challenge)

    fresh, streak = Challenge.new(settings.rules), days.streak(days.by_day(cards), day)
    return Today(
        title=day_text(day),
        promise=tr("Five deals, with the same cards for everyone. Can you do better than Master?"),
        streak=challenges.streak(streak) if streak else "",
        common=daily(
            tr("Daily challenge"),
            Challenge.daily(day),
            tr("A different game every day."),
            tr("Play today’s"),
            tr("See today’s result"),
        ),
        own=daily(
            tr("In your own game"),
            days.own_daily(day, settings.rules),
            tr("Your rules, and new cards every day."),
            tr("Play your own"),
            tr("See your result"),
        ),
        fresh=Offer(
            tr("Challenge a friend"),
            challenges.game(fresh.rules, rules_name(settings, fresh)),
            tr("Your rules, fresh cards and a code to send."),
            tr("New challenge"),
            fresh,
        ),
        earlier=[_earlier(settings, card) for card in list(by_code.values())[:_MOST_LISTED]],
    )


def note(cards: Sequence[Scorecard], day: date) -> str:
    """How today's challenge stands, in a few words for Home."""
    played = days.by_day(cards)
    card = played.get(day)
    if card and card.next_deal is None:
        return f"\N{BLACK STAR} {challenges.streak(days.streak(played, day))}"
    return (
        challenges.progress(card) if card and card.yours else game_name(Challenge.daily(day).rules)
    )


def rules_name(settings: Settings, challenge: Challenge) -> str:
    """The common daily never goes by the name of a saved set."""
    return "" if challenge.day else settings.name_in_challenge(challenge.rules)


def _earlier(settings: Settings, card: Scorecard) -> Offer:
    challenge = card.challenge
    return Offer(
        challenges.title(challenge),
        challenges.subject(challenge, rules_name(settings, challenge)),
        tr("{code} · {progress}").format(code=card.code, progress=challenges.progress(card)),
        tr("Continue") if card.next_deal else tr("Result"),
        challenge,
    )
