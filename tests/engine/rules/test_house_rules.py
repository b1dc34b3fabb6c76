"""The presets, and the reading, changing and describing of options."""

from dataclasses import asdict, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import MalformedError
from engine.house_rules import changed, conflict_of, departures, read_rules, summary, write_rules
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS
from tests.support import ROOT
from tests.support.deals import rules_of
from tests.support.strategies import rule_mixes, values_of

GAMES = ("single-sar", "double-sar", "hidden-rung", "be-ranga", "hokm", "dehla-pakad")
_ = ...
PILE, ALL, DECIDED, TEN = "two-in-a-row", "all-thirteen", "when-decided", "no-card-above-ten"
TABLE = {
    "direction": ("anticlockwise", _, _, _, _, _),
    "trump": ("called", _, "hidden", "first-void", _, _),
    "blind_call": (False, _, _, _, _, _),
    "redeal": ("never", TEN, TEN, _, _, _),
    "redeal_limit": (0, _, _, _, _, _),
    "collect": ("each-trick", PILE, PILE, PILE, _, PILE),
    "first_pickup": (2, 5, 3, _, _, _),
    "pickup_on_twelfth": (True, _, False, _, _, _),
    "ace_rule": ("none", _, _, _, _, _),
    "goal": ("tricks", _, _, _, _, "tens"),
    "court": ("first-seven", ALL, ALL, ALL, _, "all-tens"),
    "stop": ("at-court", DECIDED, DECIDED, DECIDED, DECIDED, DECIDED),
    "streak_court": (7, 0, 0, 0, 0, _),
    "court_passes_deal": (True, False, False, False, False, _),
    "goon_courts": (1, _, 3, 3, _, _),
    "bavney_courts": (0, _, _, _, _, _),
    "revoke": ("prevent", _, _, _, _, _),
    "match_end": ("courts", "deals", "deals", "deals", "points", "deals"),
    "match_target": (1, 7, 7, 7, 7, 7),
    "win_points": ((1, 1), _, _, _, _, _),
    "court_points": ((2, 3), _, _, _, _, _),
}
"""A blank is the same as in Single Sar."""
WITHOUT_CUSTOMS = {
    "call_from": 5,
    "no_trump_calls": False,
    "reveal": "on-request",
    "must_trump": True,
    "tens_tie": "caller",
    "sweep_points": 0,
    "play_on": "always",
    "failed_sweep": "keeps-court",
}
LATER_GAMES = {
    "mendikot": {
        "call_from": 13,
        "reveal": "forced",
        "must_trump": False,
        "tens_tie": "tricks",
        "sweep_points": 3,
        "trump": "hidden",
        "goal": "tens",
        "court": "all-tens",
        "court_points": (2, 2),
    },
    "troefcall": {
        "sweep_points": 15,
        "play_on": "by-choice",
        "failed_sweep": "loses-deal",
        "direction": "clockwise",
        "redeal": "no-picture-in-13",
        "match_target": 30,
        "win_points": (2, 2),
        "court_points": (5, 5),
    },
}


@pytest.mark.parametrize(("column", "preset"), list(enumerate(GAMES)))
def test_the_presets_are_exact(column, preset):
    expected = {key: row[0] if row[column] is _ else row[column] for key, row in TABLE.items()}
    assert asdict(PRESETS[preset].rules) == {"preset": preset, **expected, **WITHOUT_CUSTOMS}


@pytest.mark.parametrize("preset", LATER_GAMES)
def test_the_later_presets_are_exact(preset):
    assert PRESETS[preset].rules == replace(
        PRESETS["hokm"].rules, preset=preset, **LATER_GAMES[preset]
    )


@pytest.mark.parametrize(
    ("key", "lowest", "highest"),
    [
        ("first_pickup", 2, 12),
        ("redeal_limit", 0, 1000),
        ("streak_court", 0, 1000),
        ("bavney_courts", 0, 1000),
        ("goon_courts", 1, 1000),
        ("match_target", 1, 1000),
    ],
)
def test_the_range_of_a_number(key, lowest, highest):
    for value in (lowest, highest):
        assert getattr(rules_of(**{key: value}), key) == value
    for value in (lowest - 1, highest + 1, True, 2.5, "3", None):
        with pytest.raises(MalformedError, match=f"{key} .* from {lowest} to {highest}"):
            rules_of(**{key: value})


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("stop", "soon"),
        ("stop", ["never"]),
        ("blind_call", 1),
        ("win_points", [0, 1]),
        ("court_points", [1, 1001]),
        ("win_points", [1, 1, 1]),
        ("win_points", 1),
        ("jokers", True),
    ],
)
def test_a_bad_or_unknown_rule_is_refused_by_name(key, value):
    with pytest.raises(MalformedError, match=key):
        rules_of(**{key: value})


@pytest.mark.parametrize(
    "pair",
    [
        {"court": "first-seven", "collect": "two-in-a-row"},
        {"court": "all-thirteen", "goal": "tens"},
        {"court": "all-tens", "goal": "tricks"},
        {"bavney_courts": 52, "court": "all-thirteen"},
        {"bavney_courts": 52, "revoke": "penalise"},
        {"blind_call": True, "trump": "hidden"},
        {"blind_call": True, "trump": "first-void"},
        {"redeal": "no-picture", "trump": "first-void"},
    ],
)
def test_a_senseless_pair_is_refused_by_both_names(pair):
    (first, value), (second, theirs) = pair.items()
    with pytest.raises(MalformedError, match=f"{first} = .* and {second} = {theirs}"):
        rules_of(**pair)
    assert conflict_of(changed(rules_of(), second, theirs), first, value).other == second


def test_options_that_depend_on_a_change_give_way():
    rules = changed(rules_of(bavney_courts=52), "collect", "two-in-a-row")
    assert departures(rules) == {"collect": "two-in-a-row", "court": "all-thirteen"}


@given(rule_mixes(), st.sampled_from(list(OPTIONS)), st.data())
def test_any_change_on_offer_is_kept_and_leaves_rules_that_read_back(rules, key, data):
    value = data.draw(values_of(OPTIONS[key]))
    after = changed(rules, key, value)
    assert (getattr(after, key) == value) == (conflict_of(rules, key, value) is None)
    assert read_rules(write_rules(after)) == after
    assert not any("{" in sentence for sentence in summary(after, str))


def test_the_summary_gives_values_and_skips_what_has_no_effect():
    sentence = "There is no pick-up before trick 5."
    assert sentence in summary(rules_of("double-sar"), str)
    assert sentence not in summary(rules_of(first_pickup=5), str)


def test_the_rules_reference_names_every_game_option_and_choice():
    page = (ROOT / "docs" / "playing" / "rules.md").read_text(encoding="utf-8")
    choices = [name for option in OPTIONS.values() for name in getattr(option, "choices", ())]
    assert [name for name in (*PRESETS, *OPTIONS, *choices) if f"`{name}`" not in page] == []
