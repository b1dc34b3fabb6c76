"""The history's sums, its index, and its account of chance."""

import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from engine.actions import Blind, Redeal
from engine.bots.calling import call
from engine.cards import shuffled_hands
from engine.challenge import play
from engine.challenge.code import Challenge
from engine.house_rules.presets import PRESETS
from engine.progress import chance, figures
from engine.progress.summary import Ending, Role, summarise
from engine.record import read_record
from engine.snapshot import Seat, own_seat
from tests.support import ROOT
from tests.support.deals import match_of, random_stages, rules_of, view_on_turn, won_by
from tests.support.households import copy_released, progress_in

LONG = rules_of(match_target=9)
WON, LOST, COURT = "1" + "0" * 12, "0" + "1" * 12, "0" * 7
ACES = chance.Draw(sure=0, drawn=13, wanted=4, pool=52)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_game_is_summarised_from_either_side(preset):
    rules = rules_of(preset, redeal="never")
    deal = random_stages(rules, Random(1), revoking=0)[-1]
    for seat in range(4):
        seats = tuple(Seat(own=each == seat) for each in range(4))
        [summary] = summarise(match_of(rules, deal, seats=seats)).deals
        assert (summary.ending is Ending.WON) == (deal.outcome.winner == seat % 2)
        assert summary.aces == sum(card[0] == "A" for card in deal.dealt[seat])
        if preset == "be-ranga":
            assert (summary.role, summary.trumps) == (Role.NO_CALL, None)
        else:
            assert (summary.role is Role.CALLER) == (seat == deal.board.caller)
            assert summary.trumps[0] == sum(
                card.suit is deal.board.trump for card in deal.dealt[seat]
            )


def test_a_match_that_was_played_on_counts_once():
    left, played_on = match_of(LONG, WON, WON), match_of(LONG, WON, WON, LOST)
    left = replace(left, deal=played_on.deal_at(1).history()[5])
    for records in ([left, played_on], [played_on, left]):
        deals = figures.distinct_deals(map(summarise, records))
        assert [each.deal.ending for each in deals] == [Ending.WON, Ending.WON, Ending.LOST]
    assert len(figures.distinct_deals(map(summarise, [left, replace(left, id="other")]))) == 4


def test_help_ends_an_unaided_streak():
    match = match_of(LONG, WON, WON, COURT, LOST, WON)
    first, second, *rest = match.earlier
    match = replace(match, earlier=(first, replace(second, hints=1), *rest))
    deals = figures.distinct_deals([summarise(match)])
    assert (figures.best_streak(deals), figures.best_streak(deals, unaided=True)) == (3, 1)


def test_a_match_with_friends_keeps_the_players_seat(folder):
    history = progress_in(folder).history
    history.keep(match_of(rules_of(), COURT, seats=(Seat("A"),) * 4), seat=3)
    [entry], unknown = history.index.survey()
    assert (entry.match.ending, entry.match.opponents, unknown) == (Ending.LOST, "", [])
    assert own_seat(read_record((history.folder / entry.file.name).read_bytes()).seats) == 3
    assert own_seat((Seat("", "tips"), Seat(), Seat(), Seat())) == 1


def test_the_index_follows_the_records(folder):
    history = progress_in(folder).history
    index = history.index
    history.add(match_of(rules_of(), COURT))
    [entry], _ = index.survey()
    with closing(sqlite3.connect(folder / "progress.sqlite")) as database, database:
        database.execute("UPDATE summaries SET body = substr(body, 9)")
    assert index.survey() == ([], [entry.file])
    assert index.read(entry.file) == entry
    assert index.survey() == ([entry], [])

    record = history.folder / entry.file.name
    record.write_bytes(record.read_bytes().replace(b'"hints": 0', b'"hints": 12'))
    _, [edited] = index.survey()
    assert index.read(edited).match.helped_deals == 1
    record.unlink()
    assert index.survey() == ([], [])


def test_the_latest_records_can_be_had_alone(folder):
    history = progress_in(folder).history
    for day in "312":
        history.add(replace(match_of(rules_of(), COURT), started=f"2026-01-0{day}T10:00:00Z"))
    known, unknown = history.index.survey(latest=2)
    assert ([each.match.started[9] for each in known], unknown) == (["3", "2"], [])


def test_accuracy_is_found_again_by_the_deal(folder):
    copy_released(folder, "accuracy")
    key = summarise(match_of(rules_of(), won_by(COURT))).deals[0].play
    assert progress_in(folder).ratings.old_accuracies[key] == 0.875


def test_the_ranges_match_known_values():
    assert chance.chances(ACES)[0] == pytest.approx(0.3038, abs=1e-4)
    one = chance.total(Counter({(4, ACES): 1}))
    assert (one.low, one.high, one.is_usual) == (0, 3, False)
    many = chance.total(Counter({(1, ACES): 10_000}))
    assert (many.low, round(many.expected), many.high) == (9835, 10_000, 10_165)
    coin = chance.Draw(sure=0, drawn=13, wanted=1, pool=26)
    heads = chance.hands_holding(Counter({(1, coin): 100}), range(1, 2))
    assert (heads.seen, heads.low, heads.high) == (100, 40, 60)


@pytest.mark.parametrize("game", ["double-sar", "hidden-rung", "blind"])
def test_choosy_callers_and_redeals_do_not_look_like_luck(game):
    rules = rules_of(blind_call=True) if game == "blind" else rules_of(game)
    rng, summaries = Random(3), []
    for _ in range(1200):
        match = match_of(rules).dealt(rng.choice([3, 0]), shuffled_hands(rng))
        view = view_on_turn(match.deal)
        forced = [each for each in view.legal() if isinstance(each, Blind | Redeal)]
        summaries.append(summarise(match.apply(forced[0] if forced else call(view))))
    deals = figures.distinct_deals(summaries)
    called, followed = (figures.trumps(deals, as_caller=each) for each in (True, False))
    assert figures.aces(deals).total() == 1200
    for holdings in (figures.aces(deals), called, followed):
        tally = chance.total(holdings)
        assert abs(tally.seen - tally.expected) < 0.75 * (tally.high - tally.low)
    assert chance.total(called).low > 13 / 4 * called.total()


def test_a_deal_that_was_left_once_it_was_won_counts_for_both_sides():
    match = read_record((ROOT / "tests/fixtures/left-once-won.json").read_bytes())
    summary = summarise(match)
    assert (summary.deals[0].ending, summary.deals_won) == (Ending.WON, (1, 0))
    assert (summary.ending, summary.deals[0].can_be_reviewed) == (Ending.UNFINISHED, False)
    theirs = replace(match, seats=tuple(Seat(own=seat == 1) for seat in range(4)))
    assert summarise(theirs).deals[0].ending is Ending.LOST


def test_a_challenges_deal_is_no_match():
    assert summarise(play.match_of(Challenge.new(rules_of("hokm")), 2)).is_challenge
    assert not summarise(match_of(rules_of("hokm", match_target=1), COURT)).is_challenge
