"""A challenge's rules as the digits of its code.

The tables repeat the presets and the options on purpose: those may change, and a code may not.
So a new game, option or value goes at the end of its table.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.errors import MalformedError
from engine.helpers.base32 import digits_of, number_of
from engine.house_rules import read_rules
from engine.house_rules.rules import Rules
from engine.language.speech import phrase

ONE_DEAL: dict[str, Any] = {
    "redeal": "never",
    "redeal_limit": 0,
    "court_passes_deal": False,
    "match_target": 1,
}

_PLAIN: dict[str, Any] = {
    "direction": "anticlockwise",
    "trump": "called",
    "blind_call": False,
    "collect": "each-trick",
    "first_pickup": 2,
    "pickup_on_twelfth": True,
    "ace_rule": "none",
    "goal": "tricks",
    "court": "first-seven",
    "stop": "when-decided",
    "revoke": "prevent",
    "bavney_courts": 0,
    "streak_court": 0,
    "goon_courts": 1,
    "match_end": "deals",
    "win_points": (1, 1),
    "court_points": (2, 3),
    "call_from": 5,
    "no_trump_calls": False,
    "reveal": "on-request",
    "must_trump": True,
    "tens_tie": "caller",
    "sweep_points": 0,
    "play_on": "always",
    "failed_sweep": "keeps-court",
}
_PILE = _PLAIN | {"collect": "two-in-a-row", "court": "all-thirteen"}

_GAMES = {
    "single-sar": _PLAIN | {"stop": "at-court"},
    "double-sar": _PILE | {"first_pickup": 5},
    "hidden-rung": _PILE
    | {"trump": "hidden", "first_pickup": 3, "pickup_on_twelfth": False, "goon_courts": 3},
    "be-ranga": _PILE | {"trump": "first-void", "goon_courts": 3},
    "hokm": _PLAIN | {"match_end": "points"},
    "dehla-pakad": _PILE | {"goal": "tens", "court": "all-tens"},
    "mendikot": _PLAIN
    | {"trump": "hidden", "call_from": 13, "reveal": "forced", "must_trump": False}
    | {"goal": "tens", "court": "all-tens", "tens_tie": "tricks"}
    | {"match_end": "points", "court_points": (2, 2), "sweep_points": 3},
    "troefcall": _PLAIN
    | {"direction": "clockwise", "play_on": "by-choice", "failed_sweep": "loses-deal"}
    | {"match_end": "points", "win_points": (2, 2), "court_points": (5, 5), "sweep_points": 15},
}
_CHOICES: dict[str, tuple[object, ...]] = {
    "direction": ("anticlockwise", "clockwise"),
    "trump": ("called", "hidden", "first-void", "first-void-from-five"),
    "blind_call": (False, True),
    "collect": ("each-trick", "two-in-a-row"),
    "pickup_on_twelfth": (False, True),
    "ace_rule": ("none", "no-pickup", "second-is-low"),
    "goal": ("tricks", "tens"),
    "court": ("first-seven", "all-thirteen", "all-tens"),
    "stop": ("when-decided", "at-court", "never"),
    "revoke": ("prevent", "penalise"),
    "streak_court": (0, 1),
    "match_end": ("deals", "points"),
    "call_from": (5, 13),
    "no_trump_calls": (False, True),
    "reveal": ("on-request", "forced"),
    "must_trump": (False, True),
    "tens_tie": ("caller", "tricks"),
    "play_on": ("always", "by-choice"),
    "failed_sweep": ("keeps-court", "loses-deal"),
}
_NUMBER_WIDTH = 2

GAMES = tuple(_GAMES)
KEYS = tuple(_PLAIN)


def for_one_deal(rules: Rules) -> Rules:
    """`rules` without redeals, and without what only a longer match can use."""
    return replace(
        rules,
        **ONE_DEAL,
        streak_court=1 if rules.streak_court == 1 else 0,
        match_end="points" if rules.match_end == "points" else "deals",
    )


def write_digits(rules: Rules) -> list[int]:
    """The game, and then each option that departs from it, followed by its value."""
    digits, values = [GAMES.index(rules.preset)], vars(rules)
    for index, key in enumerate(KEYS):
        if values[key] != _GAMES[rules.preset][key]:
            digits += [index, *_value_digits(key, values[key])]
    return digits


def read_digits(digits: Sequence[int]) -> Rules:
    try:
        game, rest = GAMES[digits[0]], list(digits[1:])
        values = dict(_GAMES[game])
        while rest:
            key = KEYS[rest.pop(0)]
            values[key] = _take_value(key, rest)
    except IndexError as error:
        raise MalformedError(phrase("That is not a challenge code.")) from error
    return read_rules({"preset": game, **ONE_DEAL, **values})


def _value_digits(key: str, value: Any) -> list[int]:
    if key in _CHOICES:
        return [_CHOICES[key].index(value)]
    numbers = value if isinstance(value, tuple) else (value,)
    return [digit for number in numbers for digit in digits_of(number, _NUMBER_WIDTH)]


def _take_value(key: str, digits: list[int]) -> object:
    def take_number() -> int:
        return number_of([digits.pop(0) for _ in range(_NUMBER_WIDTH)])

    if key in _CHOICES:
        return _CHOICES[key][digits.pop(0)]
    return (take_number(), take_number()) if isinstance(_PLAIN[key], tuple) else take_number()
