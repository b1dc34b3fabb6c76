"""The table host, with a person in seat 0 and bots in the others."""

from random import Random

import pytest

from engine.actions import Redeal
from engine.errors import IllegalError
from engine.host import TableHost
from engine.outcome import Court
from engine.snapshot import Request, Seat
from tests.support.deals import actions_of, deal_of, match_of, rules_of

PENALISE = rules_of(revoke="penalise")
SURE_HAND = "JH AH KH QH AS KS QS AD KD QD AC KC QC"
TRUMPS_DRAWN = "trump H, AH 2H 3H 4H, KH 5H 6H 7H, QH 8H 9H TH"


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def host_of(deal, **settings):
    return TableHost(match_of(deal.board.rules, deal, **settings), Random(0))


def act(host, script):
    for action in actions_of(script):
        host.act(host.match.deal.board.turn, action)


def run_bots(host):
    while host.moves_next:
        host.act(host.match.deal.board.turn, host.think())


def finish_deal(host):
    run_bots(host)
    while (view := host.snapshot(0).view).on_turn:
        host.act(0, view.legal()[0])
        run_bots(host)


def requests(host):
    return host.snapshot(0).requests


def test_the_first_dealer_is_random():
    hosts = [TableHost(match_of(rules_of()), Random(seed)) for seed in range(20)]
    assert {host.match.deal.board.dealer for host in hosts} == {0, 1, 2, 3}


@pytest.mark.parametrize("preset", ["single-sar", "double-sar"])
def test_a_whole_match(preset):
    rules = rules_of(preset, match_end="deals", match_target=3)
    host = TableHost(match_of(rules), Random(1))
    finish_deal(host)
    while not host.is_over:
        host.request(0, Request.NEXT_DEAL)
        finish_deal(host)
    last = host.snapshot(0)
    assert (sum(last.score.deals), last.requests) == (3, set())
    assert last.end == host.match.end
    assert last.open_hands == host.match.deal.dealt


def test_an_action_out_of_turn_or_a_request_not_on_offer_changes_nothing():
    host = host_of(deal_of("trump H", hands={0: "2S"}))
    before = host.match
    with pytest.raises(IllegalError):
        host.act(1, host.match.deal.dealt[0][0])
    for request in set(Request) - {Request.UNDO, Request.HINT}:
        with pytest.raises(IllegalError):
            host.request(0, request)
    assert host.match == before


def test_a_redeal_opens_no_hands_and_deals_new_ones():
    host = host_of(deal_of("", rules_of("double-sar"), hands={0: "2S 3S 4S 5S 6S"}))
    first = host.match.deal
    host.act(0, Redeal())
    assert host.snapshot(1).open_hands == ()
    host.request(0, Request.NEXT_DEAL)
    assert host.match.deal.dealt != first.dealt
    assert host.match.deal.board.dealer == first.board.dealer


class TestUndo:
    def test_it_returns_to_the_last_decision_and_is_counted(self):
        host = host_of(deal_of("trump H, 2S AS 3S 4S, KS"))
        host.request(0, Request.UNDO)
        assert (host.match.logs[0].actions, host.match.undos) == (("trump H",), 1)
        host.request(0, Request.UNDO)
        assert Request.UNDO not in requests(host)

    def test_a_forced_card_is_no_decision(self):
        hand = "2S 5S 2D 3D 4D 5D 6D 7D 2C 3C 4C 5C 6C"
        host = host_of(deal_of("trump H, 2S AS 3S 4S, KS 6S 7S 5S", hands={0: hand}))
        host.request(0, Request.UNDO)
        assert host.match.logs[0].actions == ("trump H",)

    def test_the_same_choice_gets_the_same_replies(self):
        host = host_of(deal_of("trump H, 2S"), seats=(Seat(), *[Seat("", "random")] * 3))
        run_bots(host)
        first = host.match.deal
        host.request(0, Request.UNDO)
        act(host, "2S")
        run_bots(host)
        assert host.match.deal == first


class TestRevoke:
    """Seat 0 plays second, and throws a diamond on a spade."""

    @pytest.fixture
    def host(self):
        return host_of(deal_of("trump H, AS 2D", PENALISE, hands={0: "9S AH"}, dealer=2))

    def test_the_bots_play_on_and_then_the_trick_waits(self, host):
        assert requests(host) >= {Request.CORRECT}
        assert not host.snapshot(0).trick_waits
        run_bots(host)
        assert (len(host.match.deal.board.plays()), host.snapshot(0).trick_waits) == (4, True)
        with pytest.raises(IllegalError):
            host.act(host.match.deal.board.turn, host.think())

    def test_correcting_gives_the_cards_back_and_leaves_no_trace(self, host):
        run_bots(host)
        host.request(0, Request.CORRECT)
        assert (host.match.logs[0].actions, host.match.undos) == (("trump H", "AS"), 0)
        assert host.snapshot(0).view.on_turn

    def test_letting_it_stand_costs_a_court(self, host):
        run_bots(host)
        host.request(0, Request.LET_STAND)
        assert Request.CORRECT not in requests(host)
        finish_deal(host)
        result = host.snapshot(0).result
        assert (result.winner, result.court) == (1, Court.REVOKE)

    def test_undo_does_not_bring_back_a_trick_that_has_left(self):
        host = host_of(deal_of("trump H, AS 2H 3S 4S", PENALISE, hands={0: "9S AD"}, dealer=2))
        host.request(0, Request.LET_STAND)
        act(host, "AD")
        host.request(0, Request.UNDO)
        assert Request.CORRECT not in requests(host)

    def test_a_second_revoke_after_an_undo_waits_again(self, host):
        run_bots(host)
        host.request(0, Request.LET_STAND)
        host.request(0, Request.UNDO)
        act(host, "2D")
        run_bots(host)
        assert host.snapshot(0).trick_waits

    def test_the_match_does_not_end_while_its_last_trick_waits(self):
        six = "AH 2H 3H 4H, KH 5H 6H 7H, AD 2D 3D 4D, KD 5D 6D 7D, AC 2C 3C 4C, KC 5C 6C 7C"
        deal = deal_of(f"trump H, {six}, AS 8C 3S 4S", PENALISE, hands={0: "9S"}, dealer=2)
        host = host_of(deal)
        waiting = host.snapshot(0)
        assert (host.is_over, waiting.result, waiting.open_hands) == (False, None, ())
        host.request(0, Request.LET_STAND)
        assert host.is_over


def test_a_claim_plays_the_hand_out_until_the_deal_ends():
    host = host_of(deal_of(TRUMPS_DRAWN, rules_of("double-sar"), hands={0: SURE_HAND}))
    host.request(0, Request.CLAIM)
    assert host.snapshot(0).automatic
    run_bots(host)
    assert host.match.result.tricks == (13, 0)
    host.request(0, Request.NEXT_DEAL)
    assert not host.snapshot(0).automatic


def test_play_for_me_is_offered_once_the_winner_is_known():
    assert Request.PLAY_FOR_ME not in requests(TableHost(match_of(rules_of(), "1000000")))
    host = TableHost(match_of(rules_of(), "10000000"))
    host.request(0, Request.PLAY_FOR_ME)
    run_bots(host)
    assert sum(host.match.result.tricks) == 13


class TestClock:
    @pytest.fixture
    def clock(self):
        return Clock()

    @pytest.fixture
    def host(self, clock):
        rules = rules_of(match_end="minutes", match_target=1)
        return TableHost(match_of(rules, deal_of("", rules)), Random(0), clock)

    def test_pauses_are_not_play(self, host, clock):
        for seconds, paused in [(10, True), (500, True), (500, False), (5, False)]:
            clock.now += seconds
            host.set_paused(paused)
        clock.now += 2
        act(host, "trump H")
        assert host.snapshot(0).elapsed_s == 17

    def test_nor_is_the_time_between_deals(self, host, clock):
        finish_deal(host)
        clock.now += 500
        host.request(0, Request.NEXT_DEAL)
        finish_deal(host)
        assert (host.match.elapsed_s, host.is_over) == (0, False)

    def test_the_deal_is_finished_after_time_is_up(self, host, clock):
        clock.now += 60
        act(host, "trump H")
        assert not host.is_over
        finish_deal(host)
        assert host.is_over

    def test_a_resumed_match_keeps_its_time(self, host, clock):
        clock.now += 20
        act(host, "trump H")
        clock.now += 500
        resumed = TableHost(host.match, Random(0), clock)
        clock.now += 3
        finish_deal(resumed)
        assert resumed.match.elapsed_s == 23
