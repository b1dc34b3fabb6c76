"""What a seat is offered, and what it is told of a card that it may not play."""

from engine.actions import Hide
from engine.cards import Card
from engine.presentation.offer import action_with, choices_of, complaint_about
from engine.snapshot import Request
from tests.support.deals import ONE_PERSON, deal_of, rules_of, won_by
from tests.support.tables import host_at, snapshot_at

SPADE_LED = deal_of("trump H, AS", hands={1: "2S 5D"})


def test_only_the_person_on_turn_is_offered_cards():
    assert choices_of(snapshot_at(SPADE_LED, seat=1)) == SPADE_LED.view(1).legal()
    assert choices_of(snapshot_at(SPADE_LED, seat=2)) == ()
    assert choices_of(host_at(SPADE_LED, ONE_PERSON).snapshot(1)) == ()


def test_a_card_that_is_barred_has_a_complaint():
    view = SPADE_LED.view(1)
    assert "follow suit" in complaint_about(view, Card("5D"))
    assert complaint_about(view, Card("2S")) == ""


def test_choosing_a_card_hides_it_while_the_rung_is_chosen():
    rules, card = rules_of("hidden-rung"), Card("7H")
    assert action_with(deal_of("", rules, hands={0: "7H"}).view(0), card) == Hide(card)
    assert action_with(deal_of("hide 2H", rules, hands={0: "2H 7H"}).view(0), card) == card


def test_a_revoke_can_be_corrected_out_of_turn_and_holds_up_the_next_trick():
    rules, hands = rules_of(revoke="penalise"), {1: "5S"}
    under_way = deal_of("trump H, AS 2D", rules, hands=hands)
    assert choices_of(snapshot_at(under_way, seat=1)) == (Request.CORRECT,)
    full = host_at(deal_of("trump H, AS 2D 3S 4S", rules, hands=hands))
    assert choices_of(full.snapshot(1)) == (Request.CORRECT, Request.LET_STAND)
    assert choices_of(full.snapshot(0)) == ()


def test_a_claim_takes_the_place_of_play_for_me():
    host = host_at(won_by("1" + "0" * 10, rules_of(stop="never")))
    assert {Request.CLAIM, Request.PLAY_FOR_ME} <= host.snapshot(0).requests
    requests = [each for each in choices_of(host.snapshot(0)) if isinstance(each, Request)]
    assert requests == [Request.CLAIM]
    host.take(0, Request.CLAIM)
    assert choices_of(host.snapshot(0)) == ()
