"""Which characters the settings put at the player's table."""

from msgspec.structs import replace

from engine.bots.cast import CAST, of_level
from engine.progress.settings import Settings

RIGHT, PARTNER, LEFT = range(3)
"""The places in a cast."""


def cast_of(settings: Settings) -> tuple[str, str, str]:
    """On the right, opposite and on the left: those that were picked, or else the levels' own."""
    first, _, second = of_level(settings.opponent_level)
    usual = (first, of_level(settings.partner_level)[1], second)
    picked = [each if each in CAST else "" for each in settings.cast]
    for place, each in enumerate(usual):
        free = (key for key in (each, *of_level(CAST[each].level), *CAST) if key not in picked)
        picked[place] = picked[place] or next(free)
    return picked[0], picked[1], picked[2]


def with_character(settings: Settings, place: int, key: str) -> Settings:
    """`place` is an index into `cast_of`. One who already has another seat changes places."""
    before = cast_of(settings)
    right, partner, left = (
        key if at == place else before[place] if each == key else each
        for at, each in enumerate(before)
    )
    levels = {"partner_level": CAST[partner].level, "opponent_level": CAST[right].level}
    return replace(settings, cast=(right, partner, left), **levels)


def with_partner_of(settings: Settings, level: str) -> Settings:
    right, _, left = settings.cast
    return replace(settings, partner_level=level, cast=(right, "", left))


def with_opponents_of(settings: Settings, level: str) -> Settings:
    return replace(settings, opponent_level=level, cast=("", settings.cast[PARTNER], ""))
