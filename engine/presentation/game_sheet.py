"""What the sheet for changing the game offers: the games, the length and the bots.

A choice takes effect at once, for the next match. `progress.line_up` applies a choice of bots.
"""

from typing import NamedTuple

from engine import kernel
from engine.bots import LEVELS, SEARCHING
from engine.bots.cast import CAST
from engine.house_rules import changed, same_game
from engine.house_rules.presets import PRESETS, REGIONS
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.words import names
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import voice_of
from engine.progress.line_up import cast_of
from engine.progress.settings import Settings

_UNITS = {
    "deals": (phrase("deal"), phrase("deals"), 7),
    "courts": (phrase("court"), phrase("courts"), 1),
    "points": (phrase("point"), phrase("points"), 7),
    "minutes": (phrase("minute"), phrase("minutes"), 20),
}
"""Each unit's name for one and for several, and its usual number."""


class GameTile(NamedTuple):
    name: str
    origin: str
    """Where the game is played, or which game a saved set comes from."""
    about: str
    rules: Rules
    """Choose it with `Settings.with_rules`, after any `warning`."""
    is_chosen: bool


class Sitter(NamedTuple):
    title: str
    character: str
    style: str


def tiles(settings: Settings) -> list[GameTile]:
    """The household's saved sets, and then the games."""
    chosen = settings.name_of(settings.rules)
    sets = [
        GameTile(name, names.game_name(rules), tr("Your saved rules."), rules, name == chosen)
        for name, rules in sorted(settings.rule_sets.items())
    ]
    return sets + [_tile(settings, key) for games in REGIONS.values() for key in games]


def warning(settings: Settings, rules: Rules) -> str:
    """What taking these rules would lose, if anything."""
    if not settings.would_lose_house_rules(rules):
        return ""
    text = tr("Your house rules for {game} are not saved under a name, so they would be lost.")
    return text.format(game=names.game_name(rules))


def units(rules: Rules) -> dict[str, str]:
    """What a match can be counted in, each named to follow its length."""
    say = voice_of(rules)
    return {
        unit: say(one if rules.match_target == 1 else several)
        for unit, (one, several, _) in _UNITS.items()
    }


class Lengths:
    """Remembers the length in each unit, so that a look at another unit does not lose it."""

    def __init__(self) -> None:
        self._targets: dict[tuple[str, str], int] = {}

    def in_unit(self, rules: Rules, unit: str) -> Rules:
        self._targets[rules.preset, rules.match_end] = rules.match_target
        target = self._targets.get((rules.preset, unit), _UNITS[unit][2])
        return changed(changed(rules, "match_end", unit), "match_target", target)


def levels() -> dict[str, str]:
    return {level: names.level_name(level) for level in LEVELS}


def characters() -> dict[str, str]:
    """From the weakest to the strongest."""
    return {
        key: tr("{name} · {level}").format(
            name=tr(CHARACTERS[key].name), level=names.level_name(each.level)
        )
        for key, each in CAST.items()
    }


def sitters(settings: Settings) -> list[Sitter]:
    """On the right, opposite and on the left."""
    titles = (tr("On your right"), tr("Your partner"), tr("On your left"))
    return [
        Sitter(title, key, tr(CHARACTERS[key].style))
        for title, key in zip(titles, cast_of(settings), strict=True)
    ]


def why_bots_are_weak(settings: Settings) -> str:
    if not {CAST[key].level for key in cast_of(settings)} & SEARCHING.keys():
        return ""
    if kernel.compiled() is None:
        return tr(
            "This copy lacks the compiled kernel, so Expert and Master are slower and weaker."
        )
    if not kernel.has_policy():
        return tr(
            "The file policy.bin is missing or damaged, so Expert and Master are weaker. "
            "Install the game again."
        )
    return ""


def _tile(settings: Settings, key: str) -> GameTile:
    """Rules that are saved by name have their own tile, which leaves this one the standard game."""
    game, rules = PRESETS[key], settings.rules_of(key)
    if settings.name_of(rules) and not same_game(rules, game.rules):
        rules = game.rules
    about = tr("With your house rules.") if names.has_house_rules(rules) else tr(game.tagline)
    return GameTile(tr(game.name), tr(game.region), about, rules, rules == settings.rules)
