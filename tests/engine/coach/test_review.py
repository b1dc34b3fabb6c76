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
from engine.coach.review import costliest, review, turns_of
from engine.coach.trial import Trial
from engine.coach.why import Why
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.record import write_record
from tests.support.deals import deal_of, match_of, rules_of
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
    assert (verdict.best, verdict.reason.why, verdict.reason.count) == ("AH", Why.PICKS_UP, 7)
    assert verdict.loss > 0.2
    assert verdict.chance + verdict.loss == pytest.approx(1)


def test_a_court_thrown_away_is_found_though_the_deal_is_safe():
    hand = "AH 2C 3C 4C 5C 6C 7C"
    verdict = last_verdict(deal_of(f"trump H, {SIX_STRAIGHT}, 2C", hands={0: hand}))
    assert (verdict.best, verdict.loss) == ("AH", 0)
    assert verdict.court_loss > 0.3
    assert costliest([verdict]) == [verdict]


def test_a_revoke_costs_everything_and_nothing_after_it_counts():
    rules = rules_of(revoke="penalise")
    deal = deal_of("trump H, AS 2D 3S 4S, AD 3D", rules, hands={1: "KS 5S"})
    revoke, later = verdicts_of(deal, seat=1)
    assert (revoke.chance, revoke.best.suit) == (0, "S")
    assert revoke.court_loss > 0.5
    assert (later.loss, later.court_loss) == (0, 0)


def test_a_choice_is_judged_on_what_the_seat_knew():
    deal = deal_of("trump H, AS 2S 3S 4S, 2D", hands={0: "AD KD"})
    swap = {deal.dealt[1][-1]: deal.dealt[2][-1], deal.dealt[2][-1]: deal.dealt[1][-1]}
    other = replace(deal, dealt=tuple(tuple(swap.get(c, c) for c in hand) for hand in deal.dealt))
    assert other.dealt != deal.dealt
    assert verdicts_of(other) == verdicts_of(deal)


def test_cards_that_do_the_same_have_the_same_chances():
    view = deal_of("trump H", hands={0: "AD KD 7C"}).view(0)
    prospects = Trial(view, Random(0), Budget(layouts=64), 2000).appraisal().prospects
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
    assert fmean(each.cost < 0.4 for each in verdicts if each.was_a_choice) >= 0.85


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
        line.keys() == {"deal", "index", "played", "best", "loss", "court_loss"} for line in lines
    )
