"""How each house rule stands beside the others. Both editors draw their rows from this."""

from functools import lru_cache
from typing import Any, NamedTuple

from engine.house_rules import conflict_of, departures
from engine.house_rules.options import Choice, Conflict
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS, Rules
from engine.presentation.words.glossary import voice_of


class Alternative(NamedTuple):
    value: Any
    name: str
    why_not: str


class Row(NamedTuple):
    title: str
    explanation: str
    """What the option means, or else why it cannot be changed."""
    value: Any
    alternatives: list[Alternative]
    is_live: bool
    differs: bool
    """Whether the value departs from the preset's."""
    is_usual: bool
    """It is shown at once, because it has been changed or this game's tables differ over it."""


def row_of(rules: Rules, key: str) -> Row:
    option, say = OPTIONS[key], voice_of(rules)
    conflicts, departing = _standing(rules)[key], key in departures(rules)
    reasons = [conflict.why for conflict in conflicts.values() if conflict]
    has_a_choice = len(conflicts) - len(reasons) > 1
    is_live = has_a_choice and option.matters(rules)
    return Row(
        title=say(option.label),
        explanation=say(option.explanation if has_a_choice else reasons[0]),
        value=getattr(rules, key),
        alternatives=[
            Alternative(
                value,
                say(option.choices[value][0]),
                say(conflict.why) if conflict else "",
            )
            for value, conflict in conflicts.items()
            if isinstance(option, Choice)
        ],
        is_live=is_live,
        differs=departing,
        is_usual=is_live and (departing or PRESETS[rules.preset].varies_in(key)),
    )


@lru_cache(maxsize=64)
def _standing(rules: Rules) -> dict[str, dict[object, Conflict | None]]:
    """What each value of each option would conflict with. A server asks at every join."""
    return {
        key: {value: conflict_of(rules, key, value) for value in option.samples()}
        for key, option in OPTIONS.items()
    }
