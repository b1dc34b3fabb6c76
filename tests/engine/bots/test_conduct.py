"""What every bot owes the table, whatever the rules."""

from random import Random

import pytest
from hypothesis import given, settings

from engine.bots import RULE_BASED, choose
from tests.support.deals import deal_of, random_stages, view_on_turn, with_unseen_cards_shuffled
from tests.support.strategies import rngs, rule_mixes

quick = settings(max_examples=25, derandomize=True, deadline=None)


@pytest.mark.parametrize("level", RULE_BASED)
@quick
@given(rule_mixes(), rngs)
def test_four_bots_play_a_legal_deal(level, rules, rng):
    deal = random_stages(rules, rng)[0]
    while not deal.outcome:
        view = view_on_turn(deal)
        action = RULE_BASED[level](view, rng)
        assert action in view.legal()
        deal = deal.apply(action)
    assert not deal.revokes


@pytest.mark.parametrize("level", RULE_BASED)
@quick
@given(rule_mixes(revoke="penalise"), rngs)
def test_a_bot_stays_legal_among_people_who_revoke(level, rules, rng):
    for deal in random_stages(rules, rng, revoking=0.1)[:-1]:
        view = view_on_turn(deal)
        assert RULE_BASED[level](view, rng) in view.legal()


@pytest.mark.parametrize("level", ["beginner", "casual"])
@quick
@given(rule_mixes(), rngs)
def test_a_choice_ignores_the_cards_that_cannot_be_seen(level, rules, rng):
    for deal in random_stages(rules, rng)[:-1:3]:
        other = with_unseen_cards_shuffled(deal, rng)
        choices = {RULE_BASED[level](view_on_turn(each), Random(0)) for each in (deal, other)}
        assert len(choices) == 1


def throwing(view, rng):
    raise RuntimeError("out of order")


def cheating(view, rng):
    return view.unseen()[0]


@pytest.mark.parametrize(("bot", "logged"), [(throwing, "failed"), (cheating, "illegal action")])
def test_a_broken_bot_is_logged_and_a_legal_card_is_played(bot, logged, monkeypatch, caplog):
    monkeypatch.setitem(RULE_BASED, "broken", bot)
    view = deal_of("trump H, AS").view(1)
    assert choose("broken", view, Random(0)) in view.legal_cards()
    assert logged in caplog.text
