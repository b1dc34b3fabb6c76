"""The rule finder changes only what it asked about."""

from random import Random

from engine.house_rules import changed, conflict_of, read_rules, write_rules
from engine.house_rules.rules import OPTIONS
from engine.presentation.questions import Question, answered, first_question
from tests.support.deals import rules_of

HOKM = ("Seven tricks", "Yes", "One player names a suit", "A kot, and we count points")


def findings_of(step):
    if not isinstance(step, Question):
        return [step]
    return [each for then in step.answers.values() for each in findings_of(then)]


def found(own, *answers):
    step = first_question()
    for each in answers:
        step = step.answers[each]
    return answered(own, step.answers)


def test_what_was_not_asked_stays_and_no_means_no():
    unasked = {"blind_call": True, "direction": "clockwise", "match_target": 11}
    own = rules_of("hokm", no_trump_calls=True, sweep_points=3, **unasked)
    assert found(own, *HOKM, "No", "No") == rules_of("hokm", **unasked)
    with_bam = rules_of("hokm", sweep_points=3, play_on="by-choice", **unasked)
    assert found(own, *HOKM, "No", "Yes") == with_bam


def test_any_house_rules_and_any_answers_give_sound_rules_that_agree_with_the_answers():
    rng = Random(1)
    for finding in findings_of(first_question()):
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
