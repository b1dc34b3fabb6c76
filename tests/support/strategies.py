"""Hypothesis strategies. They follow the options' declarations, so a new option is covered."""

from random import Random

from hypothesis import strategies as st

from engine.house_rules import changed, conflict_of
from engine.house_rules.options import Number, Points
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS, Rules

rngs = st.integers(0, 2**32).map(Random)


def values_of(option):
    """Every value that an option takes. Small numbers, which matter most, come up often."""
    match option:
        case Number(lowest=lowest, highest=highest):
            return st.integers(lowest, lowest + 3) | st.integers(lowest, highest)
        case Points():
            return st.tuples(st.integers(1, 1000), st.integers(1, 1000))
    return st.sampled_from(option.samples())


@st.composite
def rule_mixes(draw, **fixed):
    """Any valid rules. Options given as keywords are set last, and others give way to them."""
    rules = PRESETS[draw(st.sampled_from(list(PRESETS)))].rules
    for key, option in OPTIONS.items():
        rules = changed(rules, key, draw(values_of(option)))
    for key, value in fixed.items():
        while conflict := conflict_of(rules, key, value):
            rules = changed(rules, conflict.other, getattr(Rules(), conflict.other))
        rules = changed(rules, key, value)
    assert all(getattr(rules, key) == value for key, value in fixed.items()), "fix what they need"
    return rules
