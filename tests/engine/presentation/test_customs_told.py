"""How the later games and customs are shown and worded."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards import ACE, SEATS
from engine.host import TableHost
from engine.house_rules import departures, read_rules, write_rules
from engine.house_rules.presets import PRESETS, REGIONS
from engine.house_rules.rules import OPTIONS
from engine.presentation.beats import Kind, beats_of
from engine.presentation.dilemma import dilemma_of
from engine.presentation.questions import Question, first_question
from engine.presentation.rule_form import row_of
from engine.presentation.words import results
from engine.score import Score
from engine.snapshot import Event
from tests.support.deals import deal_of, match_of, rules_of, won_by


def snapshot_of(deal, seat=0):
    return TableHost(match_of(deal.board.rules, deal)).snapshot(seat)


def stakes_of(rules, points=(0, 0)):
    snapshot = snapshot_of(won_by("0" * 7, rules))
    snapshot = replace(snapshot, view=replace(snapshot.view, score=Score(points=points)))
    return [side.stakes for side in dilemma_of(snapshot).sides]


def test_each_side_of_the_choice_says_what_it_is_worth():
    assert stakes_of(rules_of("troefcall"), (20, 28)) == [
        ["The kap is yours. That is 5 points."],
        [
            "Win every trick for a baunie. That is 15 points. We would win the match.",
            "Lose one, and they win the deal. That is 2 points. They would win the match.",
        ],
    ]
    [_, [_, failing]] = stakes_of(rules_of("hokm", sweep_points=7, play_on="by-choice"))
    assert failing == "Lose one, and you still have the kot."


@pytest.mark.parametrize(
    ("rules", "winners", "title"),
    [
        (rules_of("mendikot", trump="called"), "0" * 13, "Whitewash!"),
        (rules_of("mendikot", trump="called"), "0" * 12 + "1", "Mendikot!"),
        (rules_of("troefcall"), "1" * 13, "Their baunie"),
        (rules_of("hokm", sweep_points=3), "0" * 13, "Bam!"),
    ],
)
def test_a_game_has_its_own_word_for_it(rules, winners, title):
    snapshot = snapshot_of(won_by(winners, rules))
    assert results.deal_title(snapshot, snapshot.result) == title


def test_the_first_ace_finds_the_hakem_and_nothing_names_them_sooner():
    callers = Counter()
    for seed in range(40):
        snapshot = TableHost(match_of(rules_of("hokm")), Random(seed)).snapshot(0)
        scenes = [beat.scene for beat in beats_of(snapshot, Event.DEALT) if beat.scene.turned_up]
        *others, ace = scenes[-1].turned_up
        assert (ace.seat, ace.card.rank) == (snapshot.view.board.caller, ACE)
        assert all(play.card.rank != ACE for play in others)
        assert not any(each.trump[1] or any(map(each.role, SEATS)) for each in scenes[:-1])
        callers[ace.seat] += 1
    assert len(callers) == len(SEATS)


def test_only_hokms_first_deal_has_it():
    later = TableHost(match_of(rules_of("hokm"), "0101010101010", deal_of("", rules_of("hokm"))))
    for host in (later, TableHost(match_of(rules_of()))):
        assert Kind.TURN_UP not in [beat.kind for beat in beats_of(host.snapshot(0), Event.DEALT)]


def test_the_rest_of_the_cards_arrive_only_after_the_trick_has_been_swept():
    rules = rules_of("dehla-pakad", trump="first-void-from-five")
    deal = deal_of("AS 2H 3S 4S", rules, hands={1: "2H 3H 4H 5H 6H"})
    beats = beats_of(snapshot_of(deal), Event.ACTED)
    sweep = [beat.kind for beat in beats].index(Kind.SWEEP)
    assert {len(beat.scene.hand) for beat in beats[: sweep + 1]} == {4}
    assert sorted({len(beat.scene.hand) for beat in beats[sweep + 1 :]}) == [8, 12]


def endings_of(step, answers=()):
    if not isinstance(step, Question):
        yield answers, step.rules
        return
    for text, then in step.answers.items():
        yield from endings_of(then, (*answers, text))


def test_a_few_questions_lead_to_every_standard_game_and_only_to_sound_rules():
    endings = dict(endings_of(first_question()))
    assert max(map(len, endings)) <= 9
    assert {rules.preset for rules in endings.values() if not departures(rules)} == set(PRESETS)
    assert all(read_rules(write_rules(rules)) == rules for rules in endings.values())
    five = (
        "The tens",
        "No, only after winning two in a row",
        "The first card that does not follow suit",
        "Yes",
        *["Not sure"] * 2,
    )
    assert endings[five] == rules_of("dehla-pakad", trump="first-void-from-five")


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_shows_a_dozen_options_at_most_and_any_that_was_changed(preset):
    assert sum(row_of(rules_of(preset), key).is_usual for key in OPTIONS) <= 13
    assert row_of(rules_of(preset, stop="never"), "stop").is_usual
    assert set(PRESETS[preset].customs.split()) <= OPTIONS.keys()
    assert sum(preset in games for games in REGIONS.values()) == 1
