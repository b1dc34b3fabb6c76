"""Conceding, and how far an undo goes back."""

import pytest

from engine.errors import IllegalError, InputError
from engine.host import TableHost
from engine.house_rules import summary
from engine.outcome import Court
from engine.record import read_record, write_record
from engine.snapshot import Request
from tests.support.deals import deal_of, match_of, rules_of, won_by


def host_at(deal, undo="free"):
    host = TableHost(match_of(deal.board.rules, deal))
    host.undo, host.takes_concessions = undo, True
    return host


@pytest.mark.parametrize(
    ("winners", "rules", "court"),
    [
        ("11", rules_of(), Court.FIRST_SEVEN),
        ("10", rules_of(), None),
        ("11", rules_of(bavney_courts=52), Court.BAVNEY),
        ("0101", rules_of("double-sar"), Court.ALL_THIRTEEN),
        ("01000", rules_of("double-sar"), None),
        ("01", rules_of("dehla-pakad"), Court.ALL_TENS),
    ],
)
def test_conceding_costs_any_court_that_was_still_possible(winners, rules, court):
    host = host_at(won_by(winners, rules))
    host.take(0, Request.CONCEDE)
    assert (host.match.result.winner, host.match.result.court) == (1, court)
    again = read_record(write_record(host.match))
    assert again.results == host.match.results
    assert again.deal_at(0).outcome.conceded


def test_a_deal_that_is_won_or_not_begun_cannot_be_conceded():
    for deal in (deal_of(), won_by("10000000")):
        with pytest.raises(IllegalError):
            host_at(deal).take(0, Request.CONCEDE)
    assert Request.CONCEDE not in TableHost(match_of(rules_of(), "11")).snapshot(0).requests


def test_a_record_cannot_concede_a_finished_deal():
    record = write_record(match_of(rules_of(), "0" * 7)).replace(
        b'"undos"', b'"conceded": 1, "undos"'
    )
    with pytest.raises(InputError, match="Deal 1"):
        read_record(record)


HIDDEN = rules_of("hidden-rung")


@pytest.mark.parametrize(
    ("deal", "is_fair"),
    [
        (deal_of("trump H, AS 2S"), True),
        (deal_of("trump H"), False),
        (deal_of("hide 7H", HIDDEN), False),
        (deal_of("hide 7H, AS 2S", HIDDEN), True),
        (deal_of("hide 7H, AS reveal", HIDDEN), False),
        (deal_of("hide 7H, reveal", HIDDEN), False),
        (won_by("0" * 7, rules_of(match_target=2)), False),
    ],
)
def test_a_fair_undo_never_goes_back_past_newly_shown_cards(deal, is_fair):
    granted = [host_at(deal, undo).grants(0, Request.UNDO) for undo in ("free", "fair", "none")]
    assert granted == [True, is_fair, False]


@pytest.mark.parametrize(
    ("target", "sentence"),
    [(1, "The first court wins the match."), (3, "The first team with 3 courts wins the match.")],
)
def test_the_length_of_a_match_is_told_in_english(target, sentence):
    assert sentence in summary(rules_of(match_end="courts", match_target=target), str)
