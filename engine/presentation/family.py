"""The people who share the game, and the board that compares them."""

from datetime import date
from typing import NamedTuple

from engine.challenge import days
from engine.language.speech import tr
from engine.presentation.words import challenges
from engine.presentation.words.dates import day_text
from engine.presentation.words.rating import rating_of
from engine.progress.household import KEPT_FOR, Household, Player
from engine.progress.restore import Restored
from engine.progress.settings import PORTRAITS

_NOTHING_YET = "–"


class BoardLine(NamedTuple):
    player: Player
    name: str
    figures: tuple[str, str, str]
    """Under `board_headings`."""


def board_headings() -> tuple[str, str, str]:
    return tr("Today’s challenge"), tr("Days in a row"), tr("Rating")


def family_board(household: Household, today: date) -> list[BoardLine]:
    """In the order of joining, so that everybody finds their name where it was."""
    return [_line(household, player, today) for player in household.players]


def name_of(household: Household, player: Player) -> str:
    number = [each.id for each in household.everybody].index(player.id) + 1
    return player.name or tr("Player {number}").format(number=number)


def free_portrait(household: Household) -> int:
    """The one that is worn least."""
    return min(range(PORTRAITS), key=[each.portrait for each in household.everybody].count)


def deleting_question(name: str) -> str:
    sentence = tr(
        "The matches, cups and settings of {name} will be deleted. For {days} days you can still "
        "bring them back."
    )
    return sentence.format(name=name, days=KEPT_FOR.days)


def deleted_note(household: Household, player: Player) -> str:
    assert player.removed_at is not None
    last_day = (player.removed_at + KEPT_FOR).astimezone().date()
    sentence = tr("Deleted: {name}. Can be brought back until {day}.")
    return sentence.format(name=name_of(household, player), day=day_text(last_day))


def about_backups() -> list[str]:
    return [
        tr("A backup is one file with every player’s settings, matches and progress."),
        tr("Restoring adds what is missing here, and overwrites nothing."),
        tr("It holds no password or key."),
    ]


def restored_note(restored: Restored) -> str:
    sentence = tr("Restored. Players: {players}. New matches: {matches}.")
    return sentence.format(players=restored.players, matches=restored.new_matches)


def _line(household: Household, player: Player, today: date) -> BoardLine:
    progress = household.progress_of(player.id)
    played = days.by_day(progress.challenges.cards)
    card, rating = played.get(today), rating_of(list(progress.ratings.deals.values()))
    daily = _NOTHING_YET
    if card and card.is_complete:
        daily = tr("{lead} against Master").format(lead=f"{card.lead:+}" if card.lead else "0")
    elif card and card.yours:
        daily = challenges.progress(card)
    figures = daily, str(days.streak(played, today)), rating.brief or _NOTHING_YET
    return BoardLine(player, name_of(household, player), figures)
