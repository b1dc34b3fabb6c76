"""House rules as a line of text that relatives send each other."""

import pytest
from hypothesis import given

from engine.errors import MalformedError
from engine.house_rules.text import read_rules_text, write_rules_text
from tests.support.deals import rules_of
from tests.support.strategies import rule_mixes

RULES = rules_of("hokm", ace_rule="no-pickup", blind_call=True, court_points=[3, 4])
LINE = "Court Piece rules: hokm; blind-call=yes; ace-rule=no-pickup; court-points=3/4."


def test_the_line_names_only_what_departs_from_the_preset():
    assert write_rules_text(RULES) == LINE
    assert write_rules_text(rules_of("be-ranga")) == "Court Piece rules: be-ranga."


@given(rule_mixes())
def test_any_rules_survive_the_trip(rules):
    assert read_rules_text(write_rules_text(rules)) == rules


@pytest.mark.parametrize(
    "pasted",
    [
        f"[21.05, Nani] Use these. {LINE} See you at 8.",
        LINE.upper(),
        LINE.replace(" ", "\r\n"),
        LINE.replace(" ", "\u00a0"),
        LINE.replace("-", "\u2011"),
        LINE.replace("-", "_"),
        LINE.replace("=", " = "),
        LINE.replace("; ", ";\u200f "),
        LINE.replace("; ", "\u2069; \u2066"),
        LINE.replace("pickup", "pick\u00adup"),
    ],
)
def test_the_line_survives_a_chat(pasted):
    assert read_rules_text(pasted) == RULES


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "No rules were found"),
        (LINE[:40], "cut short"),
        ("Court Piece rules: bridge.", '"bridge" is not a preset'),
        ("Court Piece rules: hokm; jokers=yes.", '"jokers" is unknown'),
        ("Court Piece rules: hokm; first-pickup=40.", "from 2 to 12"),
        ("Court Piece rules: be-ranga; blind-call=yes.", "do not go together"),
        ("Court Piece rules: hokm; match-target=3; match-target=5.", "given twice"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(MalformedError) as refusal:
        read_rules_text(pasted)
    assert cause in str(refusal.value)
