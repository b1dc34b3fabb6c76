"""The bot protocol's requests. `rules/test_properties.py` checks good ones against real deals."""

import json
import re

import pytest
from hypothesis import given, settings

from engine.cli.bot_protocol import answer, read_request, write_request
from engine.score import Score
from tests.support.deals import random_stages
from tests.support.strategies import rngs, rule_mixes

HAND = "KS 9S 4H 2D 3D 4D 5D 6D 2C 3C 4C 5C 6C"
HIDDEN = {"preset": "hidden-rung"}


def request(actions="trump H, AS", **fields):
    usual = {"rules": {"preset": "double-sar"}, "dealer": 3, "seat": 1, "hand": HAND}
    return json.dumps({**usual, "actions": re.findall(r"\w[^,]*", actions), **fields}).encode()


def test_a_request_is_answered_with_an_action():
    assert answer(request(), "tips", seed=0) == {"action": "9S"}


def test_the_seed_alone_varies_the_answer():
    answers = [answer(request(), "random", seed)["action"] for seed in [*range(9), *range(9)]]
    assert answers[:9] == answers[9:]
    assert set(answers) == {"KS", "9S"}


def test_the_score_and_the_redeals_reach_the_view():
    view = read_request(request(score={"courts": [1, 0], "streak": [0, 6]}, redeals=2))
    assert (view.score, view.board.redeals) == (Score(courts=(1, 0), streak=(0, 6)), 2)


def test_a_caller_who_showed_out_may_play_the_card_that_was_hidden():
    first_two = "hide, 2S, KS, 3S, 4S, 4H, 5H, 6H, 7C"
    actions = f"{first_two}, AD, reveal 7H, 7H, 2D, 7D, AS"
    assert read_request(request(actions, rules=HIDDEN)).legal() == ("9S",)


BAD = {
    "not valid JSON": b"play",
    "`rules`": b"{}",
    "13 different cards": request(hand="KS 9S"),
    "5 different cards": request("", seat=0),
    "another player's turn": request("trump H"),
    "already over": request("redeal"),
    "Action 1 .*do not allow": request("blind AH"),
    "Action 2 .*in this seat's hand": request("trump H, KS"),
    "Action 3 .*follow suit": request("trump H, AS, 4H"),
    "Action 8 .*shown out": request("trump H, AS, 9S, AD, 2S, QS, KS, 3S"),
    "Action 1 .*carries no card": request("hide 7H, AS", rules=HIDDEN),
    "Action 2 .*must carry the card": request("hide, reveal", rules=HIDDEN),
    "Action 2 .*cannot be the card": request("hide, reveal 4H", rules=HIDDEN),
    "Action 5 .*the caller's": request("hide, reveal 7H, AH, 4H, 7H", rules=HIDDEN),
}


@pytest.mark.parametrize("message", BAD)
def test_a_bad_request_is_answered_with_its_cause(message):
    assert re.search(message, answer(BAD[message], "tips", seed=0)["error"])


@settings(max_examples=20)
@given(rule_mixes(revoke="prevent"), rngs)
def test_a_written_request_reads_back_as_the_same_view(rules, rng):
    for deal in random_stages(rules, rng)[:-1:4]:
        view = deal.view(deal.board.turn)
        assert read_request(write_request(view, deal.dealt[view.seat])) == view
