"""The options of Mendikot and Troefcall, and the customs of Hokm and Dehla Pakad."""

import json

import pytest

from engine.actions import Hide, NoTrump, PlayOn, Redeal, Reveal, Stop, parse_action
from engine.cards import SEATS, Card, Order, height_of, parse_cards
from engine.challenge.code import Challenge
from engine.challenge.symbols import unspell
from engine.cli.bot_protocol import answer, write_request
from engine.errors import InputError
from engine.house_rules import version_needed, write_rules
from engine.house_rules.presets import PRESETS
from engine.house_rules.text import read_rules_text, write_rules_text
from engine.outcome import Court, winner_so_far
from engine.record import read_record, write_record
from engine.view import Refusal
from tests.support import ROOT
from tests.support.deals import deal_of, match_of, played, rules_of, view_on_turn, won_by

MENDIKOT, TROEFCALL = rules_of("mendikot"), rules_of("troefcall")
BAM = rules_of("hokm", sweep_points=7, play_on="by-choice")
NO_TRUMPS = rules_of("hokm", no_trump_calls=True)
FROM_FIVE = rules_of("dehla-pakad", trump="first-void-from-five")
NO_PICTURE = "AS 2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C TC"


def result_of(rules, deal):
    return match_of(rules, deal).result


def test_the_caller_alone_sees_all_thirteen_and_may_hide_any():
    deal = deal_of("", MENDIKOT)
    assert [len(deal.view(seat).hand) for seat in SEATS] == [13, 0, 0, 0]
    assert set(deal.view(0).legal()) == set(map(Hide, deal.dealt[0]))


def test_a_forced_reveal_comes_first_and_brings_no_duty_to_trump():
    hands = {1: "2H 3H 4H 5H 2D 3D 4D 5D 2C 3C 4C 5C 6C"}
    deal = deal_of("hide 7H", MENDIKOT, hands={0: "7H AS", **hands})
    assert Reveal() not in deal.view(0).legal()
    view = played(deal, "AS").view(1)
    assert view.legal() == (Reveal(),)
    assert view.refusal(Card("2D")) is Refusal.REVEAL_FIRST
    assert played(deal, "AS reveal").view(1).legal() == view.hand


def test_with_no_duty_the_caller_must_follow_with_the_card_that_came_back():
    hands = {0: "7H 2S 3S 4S 5S 6S 2D 3D 4D 5D 2C 3C 4C"}
    deal = deal_of("hide 7H, 2S AS 7S 8S, AH 2H 3H reveal", MENDIKOT, hands=hands)
    assert deal.view(0).legal() == ("7H",)


@pytest.mark.parametrize(("tens_tie", "winner"), [("caller", 0), ("tricks", 1)])
def test_two_tens_each(tens_tie, winner):
    rules = rules_of("mendikot", trump="called", tens_tie=tens_tie)
    result = result_of(rules, won_by("1101101111111", rules))
    assert (result.tens[0], result.winner) == (2, winner)


def test_two_tens_and_seven_tricks_settle_it_at_once():
    rules = rules_of("mendikot", trump="called")
    assert result_of(rules, won_by("1101111111111", rules)).tricks == (1, 8)


@pytest.mark.parametrize(
    ("winners", "court", "points", "tricks"),
    [("0" * 13, Court.SWEEP, 3, (13, 0)), ("0" * 12 + "1", Court.ALL_TENS, 2, (12, 1))],
)
def test_a_mendikot_plays_on_for_the_whitewash(winners, court, points, tricks):
    rules = rules_of("mendikot", trump="called")
    result = result_of(rules, won_by(winners, rules))
    assert (result.court, result.points_won, result.courts_won) == (court, points, 1)
    assert result.tricks == tricks


@pytest.mark.parametrize(
    ("order", "best_first"),
    [("saras", "AKQJT98765432"), ("naras", "23456789TJQKA"), ("tak-naras", "A23456789TJQK")],
)
def test_each_order_ranks_the_cards(order, best_first):
    heights = [height_of(Card(rank + "S"), Order(order)) for rank in best_first]
    assert heights == list(range(14, 1, -1))


@pytest.mark.parametrize(("order", "winner"), [("saras", 1), ("naras", 2), ("tak-naras", 1)])
def test_without_trumps_the_best_of_the_suit_led_wins(order, winner):
    board = deal_of(f"trump {order}, KS AS 2S 2H", NO_TRUMPS).board
    assert (board.trump, board.turn) == (None, winner)


@pytest.mark.parametrize("stop", ["when-decided", "at-court", "never"])
def test_the_winner_of_the_seventh_is_asked_whatever_the_stop_option_says(stop):
    deal = won_by("0000002", rules_of("troefcall", stop=stop))
    assert deal.view(2).legal() == (Stop(), PlayOn())
    assert winner_so_far(deal.board) is None
    result = result_of(deal.board.rules, deal.apply(Stop()))
    assert (result.winner, result.court, result.points_won) == (0, Court.FIRST_SEVEN, 5)


@pytest.mark.parametrize(
    ("rules", "winners", "scored", "streak"),
    [
        (TROEFCALL, "0" * 13, (0, Court.SWEEP, 15), (0, 0)),
        (TROEFCALL, "0" * 8 + "1", (1, None, 2), (0, 1)),
        (BAM, "0" * 13, (0, Court.SWEEP, 7), (0, 0)),
        (BAM, "0" * 8 + "1", (0, Court.FIRST_SEVEN, 2), (0, 0)),
        (rules_of("troefcall", bavney_courts=52), "0" * 13, (0, Court.BAVNEY, 15), (0, 0)),
    ],
)
def test_playing_on(rules, winners, scored, streak):
    result = result_of(rules, won_by(winners, rules))
    assert (result.winner, result.court, result.points_won) == scored
    assert result.score.streak == streak


def test_conceding_gives_the_sweep_that_was_still_open():
    assert won_by("000", TROEFCALL).conceded_by(1).outcome.court is Court.SWEEP


def test_a_redeal_on_thirteen_follows_the_call_and_shows_them_all():
    deal = deal_of("", TROEFCALL, hands={0: NO_PICTURE})
    assert Redeal() not in deal.view(0).legal()
    assert played(deal, "trump S redeal").board.last_action.shown == parse_cards(NO_PICTURE)
    with_a_jack = deal_of("trump S", TROEFCALL, hands={0: NO_PICTURE.replace("TC", "JC")})
    assert Redeal() not in with_a_jack.view(0).legal()


def test_the_rest_is_dealt_after_the_trick_that_sets_trump_and_its_void_is_forgotten():
    deal = deal_of("AS 2H 3S", FROM_FIVE, hands={1: "2H 3H 4H 5H 6H KS", 3: "4S"})
    assert ([len(deal.view(seat).hand) for seat in SEATS], deal.board.trump) == ([4, 4, 4, 5], "H")
    deal = played(deal, "4S")
    assert "KS" in deal.view(1).hand
    assert deal.board.voids() == [set()] * 4


def test_the_rest_is_dealt_after_five_tricks_without_a_trump():
    five = "AS 2S 3S 4S, KS 5S 6S 7S, AD 2D 3D 4D, KD 5D 6D 7D, AC 2C 3C"
    deal = deal_of(five, FROM_FIVE, hands={3: "4S 7S 4D 7D 4C"})
    assert deal.view(0).hand == ()
    deal = played(deal, "4C")
    assert (len(deal.view(0).hand), deal.board.trump) == (8, None)


@pytest.mark.parametrize(("script", "wrong"), [("AS", 13), ("AS 2H 3S 4S", 5)])
def test_a_request_lists_just_what_has_been_dealt(script, wrong):
    deal = deal_of(script, FROM_FIVE, hands={1: "2H 3H 4H 5H 6H"})
    request = json.loads(write_request(view_on_turn(deal), deal.dealt[1]))
    assert "action" in answer(json.dumps(request).encode(), "casual", 0)
    request["hand"] = " ".join(deal.dealt[1][:wrong])
    assert f"needs {18 - wrong} " in answer(json.dumps(request).encode(), "casual", 0)["error"]


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("Play  On", PlayOn()),
        (" STOP ", Stop()),
        ("trump Tak Naras", NoTrump(Order.TAK_NARAS)),
        ("trump saras", NoTrump(Order.SARAS)),
    ],
)
def test_the_new_actions_are_read_as_people_type_them(typed, action):
    assert parse_action(typed) == action


@pytest.mark.parametrize(
    "senseless",
    [
        {"no_trump_calls": True, "trump": "hidden"},
        {"no_trump_calls": True, "collect": "two-in-a-row", "court": "all-thirteen"},
        {"call_from": 13, "blind_call": True},
        {"call_from": 13, "redeal": "no-picture"},
        {"redeal": "no-picture-in-13", "trump": "hidden"},
        {"redeal": "no-picture", "trump": "first-void-from-five"},
        {"sweep_points": 3, "court": "all-thirteen"},
        {"play_on": "by-choice", "sweep_points": 3, "goal": "tens", "court": "all-tens"},
        {"play_on": "by-choice"},
        {"failed_sweep": "loses-deal", "sweep_points": 3},
        {"revoke": "penalise", "sweep_points": 3},
        {"revoke": "penalise", "trump": "first-void-from-five"},
        {"revoke": "penalise", "trump": "hidden", "reveal": "forced"},
        {"call_from": 9},
    ],
)
def test_a_senseless_mix_is_refused_by_name(senseless):
    with pytest.raises(InputError, match=next(iter(senseless))):
        rules_of("hokm", **senseless)


def test_a_game_that_uses_nothing_new_is_written_as_the_first_release_wrote_it():
    data = (ROOT / "tests" / "fixtures" / "record-v1.courtpiece").read_bytes()
    again = write_record(read_record(data))
    assert json.loads(again)["rules"] == json.loads(data)["rules"]
    assert [version_needed(game.rules) for game in PRESETS.values()] == [1] * 6 + [2] * 2
    assert write_rules(BAM).keys() - write_rules(rules_of()).keys() == {"sweep_points", "play_on"}


@pytest.mark.parametrize("rules", [BAM, FROM_FIVE, rules_of("mendikot", call_from=5)])
def test_new_rules_survive_a_record_a_message_and_a_code(rules):
    assert read_record(write_record(match_of(rules))).rules == rules
    assert read_rules_text(write_rules_text(rules)) == rules
    challenge = Challenge.new(rules)
    assert Challenge.from_code(challenge.code) == challenge
    assert unspell(challenge.code)[0] == 2, "so the first release asks to be updated"
