"""The review finds real mistakes, and only those."""

import json
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import SEATS, Card, shuffled_hands
from engine.cli.main import main
from engine.coach.hint import hint_for
from engine.coach.review import costliest, review, turns_of
from engine.coach.trial import Grade
from engine.coach.turning_point import find_turning_point
from engine.coach.why import Why
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.presentation.words import reviews
from engine.record import write_record
from tests.support.deals import deal_of, match_of, on_the_brink, random_stages, rules_of, won_by
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel

# Seat 0 wins each trick with a top spade or a top diamond, and everybody follows.
SIX_STRAIGHT = "AS 2S 3S 4S, KS 5S 6S 7S, QS 8S 9S TS, AD 2D 3D 4D, KD 5D 6D 7D, QD 8D 9D TD"


def verdicts_of(deal, seat=0, layouts=300):
    return list(review(turns_of([*deal.history(), deal], seat), Budget(layouts=layouts)))


def last_verdict(deal, seat=0):
    turn = turns_of([*deal.history(), deal], seat)[-1]
    [verdict] = review([turn], Budget(layouts=600))
    return verdict


def test_a_pile_thrown_away_is_found():
    rules = rules_of("double-sar", first_pickup=7)
    hand = "AH 2C 3C 4C 5C 6C 7C"
    verdict = last_verdict(deal_of(f"trump H, {SIX_STRAIGHT}, 2C", rules, hands={0: hand}))
    assert (verdict.best, verdict.hint.reason.why) == ("AH", Why.PICKS_UP)
    assert verdict.prospect.won < 0.8
    assert verdict.missed.won == pytest.approx(1)


def test_a_court_thrown_away_is_found_though_the_deal_is_safe():
    hand = "AH 2C 3C 4C 5C 6C 7C"
    verdict = last_verdict(deal_of(f"trump H, {SIX_STRAIGHT}, 2C", hands={0: hand}))
    assert verdict.best == "AH"
    assert verdict.missed.court - verdict.prospect.court > 0.3
    assert costliest([verdict]) == [verdict]


def test_stopping_with_six_sure_winners_throws_the_sweep_away():
    hands = {0: "AS KS QS JS TS 9S 8S AH KH QH AD KD AC"}
    plays = "AS 2S 3S 4S, KS 5S 6S 7S, QS 2D 3D 4D, JS 2C 3C 4C, TS 5C 6C 7C, 9S 5D 6D 7D"
    deal = deal_of(f"trump S, {plays}, 8S 2H 3H 4H, stop", rules_of("troefcall"), hands=hands)
    verdict = last_verdict(deal)
    assert (str(verdict.best), verdict.grade) == ("play on", Grade.MISTAKE)


def test_the_review_grades_a_card_as_the_hint_did():
    for turn in turns_of(random_stages(rules_of("double-sar"), Random(3), 0), 0):
        [verdict] = review([turn], Budget(layouts=128))
        hint = hint_for(turn.view, Budget(layouts=128), turn.played)
        assert verdict.grade is hint.grades[turn.played]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_turns_at_a_trick_that_its_winners_won(preset):
    deal = random_stages(rules_of(preset, redeal="never"), Random(preset), 0)[-1]
    for seat in (0, 1):
        point = find_turning_point(deal, seat, Budget(layouts=64))
        assert point.trick.winner.seat % 2 == deal.outcome.winner


def test_the_story_names_the_court_and_the_great_pick_up():
    deal = on_the_brink("AH")
    while not deal.outcome:
        deal = deal.apply(choose("casual", deal.view(deal.board.turn), Random(0)))
    point = find_turning_point(deal, 0, Budget(layouts=64))
    assert reviews.turning_point(point, 0) == "It turned at trick 7, when we picked up 7 tricks."
    assert reviews.ending(won_by("0" * 7), 1) == "They make a court (Tricks 0 – 7)."


def test_a_revoke_costs_everything_and_nothing_after_it_counts():
    rules = rules_of(revoke="penalise")
    deal = deal_of("trump H, AS 2D 3S 4S, AD 3D", rules, hands={1: "KS 5S"})
    revoke, later = verdicts_of(deal, seat=1)
    assert (revoke.prospect.won, revoke.best.suit, revoke.grade) == (0, "S", Grade.MISTAKE)
    assert (later.cost, later.hint) == (0, None)


def test_a_choice_is_judged_on_what_the_seat_knew():
    deal = deal_of("trump H, AS 2S 3S 4S, 2D", hands={0: "AD KD"})
    swap = {deal.dealt[1][-1]: deal.dealt[2][-1], deal.dealt[2][-1]: deal.dealt[1][-1]}
    other = replace(deal, dealt=tuple(tuple(swap.get(c, c) for c in hand) for hand in deal.dealt))
    assert other.dealt != deal.dealt
    assert verdicts_of(other) == verdicts_of(deal)


def test_cards_that_do_the_same_have_the_same_chances():
    view = deal_of("trump H", hands={0: "AD KD 7C"}).view(0)
    prospects = hint_for(view, Budget(layouts=64)).prospects
    assert prospects.keys() == set(view.legal())
    assert prospects[Card("AD")] == prospects[Card("KD")]


@pytest.mark.parametrize("preset", PRESETS)
def test_masters_own_play_is_rarely_marked(preset):
    rng = Random(preset)
    deal = Deal(Board.start(rules_of(preset, redeal="never"), 3), shuffled_hands(rng))
    while not deal.outcome:
        level = "master" if deal.board.turn % 2 == 0 else "casual"
        deal = deal.apply(choose(level, deal.view(deal.board.turn), rng, Budget(layouts=700)))
    verdicts = [each for seat in SEATS[::2] for each in verdicts_of(deal, seat)]
    assert len(costliest(verdicts)) <= 1
    assert fmean(not each.grade.is_poor for each in verdicts if each.was_a_choice) >= 0.8


def test_a_stopped_review_says_nothing_hasty():
    budget = Budget()
    budget.stop.set()
    deal = deal_of("trump H, AS")
    assert list(review(turns_of([*deal.history(), deal], 0), budget)) == []


def test_the_command_prints_a_line_for_each_choice(tmp_path, capsys):
    deal = deal_of("trump H, AS 2S 3S 4S, 2D", hands={0: "AD KD"})
    path = tmp_path / "deal.courtpiece"
    path.write_bytes(write_record(match_of(deal.board.rules, deal)))
    assert main(["review", str(path), "--seat", "0"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["deal"], line["index"], line["played"]) for line in lines] == [
        (0, 0, "trump H"),
        (0, 1, "AS"),
        (0, 5, "2D"),
    ]
    assert all(
        line.keys() == {"deal", "index", "played", "best", "grade", "loss", "court_loss"}
        for line in lines
    )
