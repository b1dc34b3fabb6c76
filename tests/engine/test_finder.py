"""The rule finder changes only what it asked about."""

from random import Random

from engine.house_rules import changed, conflict_of, read_rules, write_rules
from engine.house_rules.rules import OPTIONS
from engine.presentation.questions import MOST_ANSWERS, Question, answered, first_question
from tests.support.deals import rules_of

HOKM = ("Seven tricks", "Yes", "One player names a suit", "A kot, and we count points")


def any_finding(rng):
    step = first_question()
    while isinstance(step, Question):
        assert len(step.answers) <= MOST_ANSWERS
        step = rng.choice(list(step.answers.values()))
    return step


def found(own, *answers):
    step = first_question()
    for each in answers:
        step = step.answers[each]
    return answered(own, step.answers)


def test_what_was_not_asked_stays_and_no_means_no():
    unasked = {"blind_call": True, "direction": "clockwise", "match_target": 11}
    own = rules_of("hokm", no_trump_calls=True, sweep_points=3, **unasked)
    assert found(own, *HOKM, "No", "No", "No") == rules_of("hokm", **unasked)
    with_bam = rules_of("hokm", sweep_points=3, play_on="by-choice", **unasked)
    assert found(own, *HOKM, "No", "Yes", "No") == with_bam


def test_what_families_argue_over_is_asked_and_not_sure_leaves_it_alone():
    pile = ("Seven tricks", "No, only after winning two in a row", "One player names a suit")
    own, asked = rules_of("double-sar", goon_courts=5), (*pile, "At the fifth trick")
    assert found(own, *asked, *["Not sure"] * 4) == own
    answers = ("No", "No, it waits for the last trick", "Three courts", "No")
    ours = {
        "ace_rule": "no-pickup",
        "pickup_on_twelfth": False,
        "goon_courts": 3,
        "redeal": "never",
    }
    assert found(own, *asked, *answers) == rules_of("double-sar", **ours)


def test_any_house_rules_and_any_answers_give_sound_rules_that_agree_with_the_answers():
    rng = Random(1)
    for finding in (any_finding(rng) for _ in range(80)):
        own = rules_of(finding.rules.preset)
        assert answered(own, finding.answers) == finding.rules
        for key in rng.choices(list(OPTIONS), k=40):
            if not conflict_of(own, key, value := rng.choice(OPTIONS[key].samples())):
                own = changed(own, key, value)
            rules = answered(own, finding.answers)
            assert read_rules(write_rules(rules)) == rules
            for asked, answer in finding.answers.items():
                held = getattr(rules, asked)
                assert held == answer or (asked == "sweep_points" and held and answer)
