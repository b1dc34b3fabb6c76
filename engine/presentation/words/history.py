"""What the history calls things."""

from datetime import datetime

from engine.house_rules.presets import PRESETS
from engine.language.speech import Voice, tr
from engine.presentation.words.dates import day_text
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import level_name, pair_text
from engine.progress.history_index import Damaged, Entry
from engine.progress.summary import DealSummary, Ending, MatchSummary, Role


def voice_for(game: str) -> Voice:
    """The words of one game, or the usual ones for all games together."""
    return voice_of(PRESETS[game].rules) if game else tr


def game(preset: str) -> str:
    return tr(PRESETS[preset].name)


def game_of(match: MatchSummary) -> str:
    return match.rules_name or game(match.game)


def opponents(level: str) -> str:
    return level_name(level) if level else tr("Friends")


def role(held: Role, say: Voice) -> str:
    return {
        Role.CALLER: say("Caller"),
        Role.PARTNER: say("Caller's partner"),
        Role.DEFENDER: tr("Defender"),
        Role.NO_CALL: say("No caller"),
    }[held]


def match_ending(ending: Ending) -> str:
    return {
        Ending.WON: tr("Won"),
        Ending.LOST: tr("Lost"),
        Ending.VOID: tr("Drawn"),
        Ending.UNFINISHED: tr("Unfinished"),
    }[ending]


def score(match: MatchSummary) -> str:
    """The count that decides the match."""
    if match.points and match.points[0] != match.points[1]:
        return tr("Points {score}").format(score=pair_text(*match.points))
    if match.courts[0] != match.courts[1]:
        say = voice_for(match.game)
        return say("Courts {score}").format(score=pair_text(*match.courts))
    return tr("Deals {score}").format(score=pair_text(*match.deals_won))


def deal_ending(deal: DealSummary, say: Voice) -> str:
    if deal.is_court:
        return say("Our court") if deal.ending is Ending.WON else say("Their court")
    return tr("Redeal") if deal.ending is Ending.VOID else match_ending(deal.ending)


def help_taken(undos: int, hints: int) -> str:
    if undos and hints:
        return tr("Undo, hint")
    return tr("Undo") if undos else tr("Hint") if hints else ""


def day(started: str) -> str:
    try:
        return day_text(datetime.fromisoformat(started).astimezone().date())
    except (ValueError, OverflowError, OSError):
        return tr("No date")


def deleting(record: Entry | Damaged) -> str:
    if isinstance(record, Damaged):
        return tr("{path} will be deleted. This cannot be undone.").format(path=record.file.name)
    sentence = tr(
        "The {game} match of {date} leaves the history and the statistics. This cannot be undone."
    )
    return sentence.format(game=game_of(record.match), date=day(record.match.started))
