"""The cups and the honours on a player's page. `words.rating` has the rating above them."""

from typing import NamedTuple

from engine.language.speech import tr
from engine.presentation.words.dates import day_text
from engine.presentation.words.honours import HONOURS
from engine.progress.career import Career
from engine.progress.tour import STOPS


class Prize(NamedTuple):
    title: str
    note: str
    is_won: bool
    day: str = ""


class Shelf(NamedTuple):
    title: str
    tally: str
    prizes: list[Prize]


def cups_of(career: Career) -> Shelf:
    won = career.cups
    return _shelf(tr("Cups"), [Prize(tr(at.city), tr(at.venue), at.key in won) for at in STOPS])


def honours_of(career: Career) -> Shelf:
    """Those that are earned come first."""
    days = {honour: day_text(day) for honour, day in career.honours.items()}
    prizes = [
        Prize(tr(title), tr(feat), honour in days, days.get(honour, ""))
        for honour, (title, feat) in HONOURS.items()
    ]
    return _shelf(tr("Honours"), sorted(prizes, key=lambda each: not each.is_won))


def _shelf(title: str, prizes: list[Prize]) -> Shelf:
    won = sum(each.is_won for each in prizes)
    return Shelf(title, tr("{won} of {played}").format(won=won, played=len(prizes)), prizes)
