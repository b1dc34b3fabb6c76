"""Reading, writing, changing and describing a set of rules, all from the options' declarations."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from engine.errors import MalformedError
from engine.house_rules.options import Conflict
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import BY_GROUP, OPTIONS, Rules
from engine.language.speech import phrase

# Version 1 of records and of challenge codes is frozen: it has these options, without these values.
_VERSION_1_KEYS = frozenset(
    [
        "preset",
        "direction",
        "trump",
        "blind_call",
        "redeal",
        "redeal_limit",
        "collect",
        "first_pickup",
        "pickup_on_twelfth",
        "ace_rule",
        "goal",
        "court",
        "stop",
        "streak_court",
        "court_passes_deal",
        "goon_courts",
        "bavney_courts",
        "revoke",
        "match_end",
        "match_target",
        "win_points",
        "court_points",
    ]
)
_VERSION_2_VALUES = ("mendikot", "troefcall", "first-void-from-five", "no-picture-in-13")
_DEFAULTS = Rules()


def read_rules(written: Mapping[str, object]) -> Rules:
    """A preset and its overrides. Unknown and senseless rules are refused by name."""
    overrides = dict(written)
    preset = overrides.pop("preset", None)
    if preset is None:
        raise MalformedError(
            phrase("The rules name no preset; choose from {names}."), names=", ".join(PRESETS)
        )
    game = PRESETS.get(str(preset).strip().lower())
    if game is None:
        raise MalformedError(
            phrase('"{preset}" is not a preset; choose from {names}.'),
            preset=preset,
            names=", ".join(PRESETS),
        )
    values: dict[str, Any] = {}
    for key, value in overrides.items():
        if key not in OPTIONS:
            raise MalformedError(phrase('The rule "{key}" is unknown.'), key=key)
        values[key] = OPTIONS[key].read(key, value)
    rules = replace(game.rules, **values)
    for key in OPTIONS:
        if conflict := conflict_of(rules, key, getattr(rules, key)):
            raise MalformedError(
                phrase("The rules {key} = {value} and {other} = {theirs} do not go together."),
                key=key,
                value=str(getattr(rules, key)).lower(),
                other=conflict.other,
                theirs=getattr(rules, conflict.other),
            )
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    """All of version 1's options, and each other one that these rules or their preset use.

    So a file does not depend on what a preset means later.
    """
    preset = PRESETS[rules.preset].rules
    return {
        key: value
        for key, value in vars(rules).items()
        if key in _VERSION_1_KEYS or not value == getattr(_DEFAULTS, key) == getattr(preset, key)
    }


def version_needed(rules: Rules) -> int:
    """The lowest version of a record, or of a challenge code, that can hold them."""
    written = write_rules(rules).items()
    return 1 + any(
        key not in _VERSION_1_KEYS or value in _VERSION_2_VALUES for key, value in written
    )


def departures(rules: Rules) -> dict[str, Any]:
    """The options that differ from the preset."""
    preset = PRESETS[rules.preset].rules
    return {
        key: getattr(rules, key) for key in OPTIONS if getattr(rules, key) != getattr(preset, key)
    }


def same_game(one: Rules, other: Rules) -> bool:
    """Whether they differ in no more than the length of the match."""
    return replace(one, match_end=other.match_end, match_target=other.match_target) == other


def conflict_of(rules: Rules, key: str, value: object) -> Conflict | None:
    """Why `key` cannot take `value` beside the other options, if it cannot."""
    trial = _with(rules, key, value)
    return next((each for each in OPTIONS[key].conflicts if each.applies(trial)), None)


def changed(rules: Rules, key: str, value: object) -> Rules:
    """Set one option, and move the options that depend on it out of its way."""
    return without_conflicts(_with(rules, key, value))


def without_conflicts(rules: Rules) -> Rules:
    for dependant, option in OPTIONS.items():
        if any(conflict.applies(rules) for conflict in option.conflicts):
            fitting = (each for each in option.samples() if not conflict_of(rules, dependant, each))
            rules = _with(rules, dependant, next(fitting))
    return rules


_OF_ONE = {
    OPTIONS["match_end"].sentence("courts"): phrase("The first court wins the match."),
    OPTIONS["match_end"].sentence("points"): phrase("The first point wins the match."),
}


def summary(rules: Rules, translate: Callable[[str], str]) -> list[str]:
    """The rules in force, in plain sentences."""
    values = vars(rules)
    return [
        translate(_OF_ONE.get(sentence, sentence) if rules.match_target == 1 else sentence).format(
            **values
        )
        for key, option in BY_GROUP.items()
        if option.matters(rules) and (sentence := option.sentence(values[key]))
    ]


def _with(rules: Rules, key: str, value: Any) -> Rules:
    return rules if getattr(rules, key) == value else replace(rules, **{key: value})
