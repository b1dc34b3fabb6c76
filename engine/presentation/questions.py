"""A few plain questions about how a family plays, which end in its own rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from engine.house_rules import changed, conflict_of, without_conflicts
from engine.house_rules.options import Number
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import OPTIONS, Rules
from engine.language.speech import phrase, tr
from engine.presentation.words.glossary import voice_of

MOST_ANSWERS = 5

_Said = Mapping[str, Any]
"""The options that the answers have settled."""


class Finding(NamedTuple):
    rules: Rules
    """The game that the answers describe, for a player with no house rules."""
    asked: frozenset[str]

    @property
    def answers(self) -> _Said:
        return {key: getattr(self.rules, key) for key in OPTIONS if key in self.asked}


class Question:
    """What follows it is worked out only when it is asked for."""

    def __init__(self, said: _Said, asked: frozenset[str], left: tuple[_Asking, ...]) -> None:
        self._said, self._asked, (self._asking, *self._left) = said, asked, left
        self.text = voice_of(_rules_of(said))(self._asking.text)

    @cached_property
    def answers(self) -> dict[str, Question | Finding]:
        """What each leads to."""
        answers, left = self._asking.answers, tuple(self._left)
        asked = self._asked.union(*answers.values())
        then = {
            tr(text): _after({**self._said, **more}, asked, left) for text, more in answers.items()
        }
        if self._asking.is_a_detail:
            then[tr("Not sure")] = _after(self._said, self._asked, left)
        return then


class _Asking(NamedTuple):
    text: str
    answers: dict[str, _Said]
    applies: Callable[[Rules], bool] = lambda rules: True
    is_a_detail: bool = False
    """It may be passed over, which leaves the player's own rule as it is."""


def _custom(
    text: str, key: str, answers: dict[str, object], applies: Callable[[Rules], bool]
) -> _Asking:
    """One that families argue over. It is asked only of the games whose tables differ over it."""
    return _Asking(
        text,
        {answer: {key: value} for answer, value in answers.items()},
        lambda rules: PRESETS[rules.preset].varies_in(key) and applies(rules),
        is_a_detail=True,
    )


def _yes_or_no(text: str, said: _Said, applies: Callable[[Rules], bool]) -> _Asking:
    return _Asking(text, {phrase("Yes"): said, phrase("No"): {}}, applies)


_ASKINGS = (
    _Asking(
        phrase("What do you need to win a deal?"),
        {phrase("Seven tricks"): {"goal": "tricks"}, phrase("The tens"): {"goal": "tens"}},
    ),
    _Asking(
        phrase("Do you pick up each trick at once?"),
        {
            phrase("Yes"): {"collect": "each-trick"},
            phrase("No, only after winning two in a row"): {"collect": "two-in-a-row"},
        },
    ),
    _Asking(
        phrase("How do you choose trumps?"),
        {
            phrase("One player names a suit"): {"trump": "called"},
            phrase("One player lays a card face down"): {"trump": "hidden"},
            phrase("The first card that does not follow suit"): {"trump": "first-void"},
        },
    ),
    _Asking(
        phrase("What do you call winning the first seven tricks?"),
        {
            phrase("A court"): {"preset": "single-sar", "court": "first-seven"},
            phrase("A kot, and we count points"): {"preset": "hokm", "court": "first-seven"},
            phrase("A kap"): {"preset": "troefcall", "court": "first-seven"},
        },
        lambda rules: rules.court == "first-seven",
    ),
    _Asking(
        phrase("When can the pile first be picked up?"),
        {
            phrase("As soon as somebody wins two in a row"): {"first_pickup": 2},
            phrase("At the third trick"): {"first_pickup": 3},
            phrase("At the fifth trick"): {"first_pickup": 5},
        },
        lambda rules: rules.has_pile and not rules.plays_for_tens,
    ),
    _yes_or_no(
        phrase("Do you start playing with only five cards each?"),
        {"trump": "first-void-from-five"},
        lambda rules: rules.preset == "dehla-pakad" and rules.nobody_calls,
    ),
    _Asking(
        phrase("Must the first player who cannot follow suit have the card turned up?"),
        {phrase("Yes"): {"reveal": "forced"}, phrase("Only if they ask"): {"reveal": "on-request"}},
        lambda rules: rules.trump == "hidden",
    ),
    _yes_or_no(
        phrase("May the hakem call saras or naras, with no trumps?"),
        {"no_trump_calls": True},
        lambda rules: rules.preset == "hokm" and rules.trump == "called",
    ),
    _yes_or_no(
        phrase("After a kot, may a team play on for a bam of all thirteen tricks?"),
        {"sweep_points": 7, "play_on": "by-choice"},
        lambda rules: rules.preset == "hokm",
    ),
    _custom(
        phrase("Do two aces in a row pick up the pile?"),
        "ace_rule",
        {
            phrase("Yes"): "none",
            phrase("No"): "no-pickup",
            phrase("No, and the second ace counts low"): "second-is-low",
        },
        lambda rules: rules.has_pile,
    ),
    _custom(
        phrase("Can the pile be picked up at the twelfth trick?"),
        "pickup_on_twelfth",
        {phrase("Yes"): True, phrase("No, it waits for the last trick"): False},
        lambda rules: rules.has_pile,
    ),
    _custom(
        phrase("What is a goon court worth, when the dealer’s team makes the court?"),
        "goon_courts",
        {phrase("One, like any other"): 1, phrase("Two courts"): 2, phrase("Three courts"): 3},
        lambda rules: True,
    ),
    _custom(
        phrase("May a caller with poor cards ask for a redeal?"),
        "redeal",
        {
            phrase("No"): "never",
            phrase("With nothing above a ten"): "no-card-above-ten",
            phrase("With nothing above a nine"): "no-card-above-nine",
            phrase("With no jack, queen or king"): "no-picture",
        },
        lambda rules: not rules.nobody_calls and rules.preset != "troefcall",
    ),
    _custom(
        phrase("May a caller with poor cards ask for a redeal?"),
        "redeal",
        {phrase("No"): "never", phrase("With no jack, queen or king"): "no-picture-in-13"},
        lambda rules: rules.preset == "troefcall" and rules.trump == "called",
    ),
)


def first_question() -> Question:
    question = _after({}, frozenset(), _ASKINGS)
    assert isinstance(question, Question)
    return question


def answered(own: Rules, answers: _Said) -> Rules:
    """A player's house rules stay, unless they were asked about or do not fit the answers."""
    settled = {key: value for key, value in answers.items() if not _agrees(own, key, value)}
    rules, usual = replace(own, **settled), PRESETS[own.preset].rules
    for key in answers:
        if (
            conflict := conflict_of(rules, key, getattr(rules, key))
        ) and conflict.other not in answers:
            rules = replace(rules, **{conflict.other: getattr(usual, conflict.other)})
    return without_conflicts(rules)


def _agrees(own: Rules, key: str, value: object) -> bool:
    """A question asks whether a sweep scores, and not how much."""
    option = OPTIONS[key]
    can_be_off = isinstance(option, Number) and option.lowest_name
    return bool(can_be_off and value and getattr(own, key))


def _after(said: _Said, asked: frozenset[str], left: tuple[_Asking, ...]) -> Question | Finding:
    rules = _rules_of(said)
    for index, asking in enumerate(left):
        if asking.applies(rules):
            return Question(said, asked, left[index:])
    return Finding(rules, asked)


def _rules_of(said: _Said) -> Rules:
    rules = PRESETS[said.get("preset") or _nearest_game(said)].rules
    for key, value in said.items():
        rules = changed(rules, key, value)
    return rules


def _nearest_game(said: _Said) -> str:
    has_pile = said.get("collect") == "two-in-a-row"
    if said.get("goal") == "tens":
        return "dehla-pakad" if has_pile else "mendikot"
    by_trump = {"hidden": "hidden-rung", "first-void": "be-ranga"}
    return by_trump.get(said.get("trump", ""), "double-sar") if has_pile else "single-sar"
