"""What Home offers."""

from collections.abc import Collection

from engine.bots.cast import CAST
from engine.language.catalogue import LANGUAGES
from engine.language.speech import tr
from engine.presentation import game_sheet
from engine.presentation.home_page import Control, HomePage
from engine.presentation.words import names, status, tour
from engine.progress.line_up import LEFT, RIGHT, cast_of
from engine.progress.settings import Settings
from engine.snapshot import Snapshot


def home_page(
    settings: Settings,
    waiting: Snapshot | None,
    cups: Collection[str],
    todays_note: str,
    language: str,
) -> HomePage:
    """`waiting` is the match in progress, and `todays_note` is from `today.note`."""
    is_newcomer = not settings.tutorial_offered and waiting is None
    return HomePage(
        player=Control(player_name(settings), spoken=tr("Your page")),
        game=Control(game_name(settings), _terms(settings), tr("Change game")),
        play=_continuing(waiting) if waiting else Control(tr("Play")),
        new_match=Control(tr("New match")) if waiting else None,
        friends=Control(tr("Friends"), tr("Near, far or with real cards"), tr("Play with friends")),
        tour=Control(tr("The tour"), tour.standing(cups)),
        today=Control(tr("Today"), todays_note, tr("Today’s challenge")),
        learn=Control(
            tr("Learn"), tr("New here? Start here") if is_newcomer else tr("Rules and lessons")
        ),
        language=Control(LANGUAGES[language], spoken=tr("Language")),
        settings=Control(tr("Settings")),
        portrait=settings.portraits[0],
        cast=cast_of(settings)[::-1],
        title=tr("Court Piece"),
        change=tr("Change"),
        is_newcomer=is_newcomer,
    )


def player_name(settings: Settings) -> str:
    return settings.names[0] or tr("You")


def game_name(settings: Settings) -> str:
    return names.game_name(settings.rules, settings.name_of(settings.rules))


def _continuing(waiting: Snapshot) -> Control:
    return Control(
        tr("Continue"), f"{status.match_heading(waiting)}\n{status.match_score(waiting)}"
    )


def _terms(settings: Settings) -> str:
    rules, cast = settings.rules, cast_of(settings)
    levels = dict.fromkeys(names.level_name(CAST[cast[at]].level) for at in (LEFT, RIGHT))
    parts = [
        tr("{number} {unit}").format(
            number=rules.match_target, unit=game_sheet.units(rules)[rules.match_end]
        ),
        tr("Opponents: {level}").format(level=tr(", ").join(levels)),
    ]
    if names.has_house_rules(rules) and not settings.name_of(rules):
        parts.append(tr("House rules"))
    return " · ".join(parts)
