"""The way from one snapshot to the next, for the window and the phone alike."""

from random import Random

import pytest

from engine.cards import SEATS
from engine.house_rules.presets import PRESETS
from engine.presentation.beats import Kind, beats_of
from engine.snapshot import Event, Request
from engine.web.display.table import of_table
from tests.support.deals import deal_of, random_stages, rules_of, won_by
from tests.support.tables import host_at, snapshot_at

COURT = won_by("0" * 13)


def kinds(beats):
    return [beat.kind for beat in beats]


def told_to_the_phone(snapshot, key):
    beats = of_table(snapshot, Event.ACTED)["beats"]
    return [beat[key] for beat in beats if beat.get(key)]


@pytest.mark.parametrize("script", ["AS 2H", "AS 2S 3S 2H"])
def test_the_card_that_sets_the_rung_is_announced_wherever_it_falls(script):
    deal = deal_of(script, rules_of("be-ranga"))
    snapshot, name = snapshot_at(deal), "Bilal" if deal.board.trick else "Dara"
    caption = f"{name} sets the rung with the 2 of hearts!"
    _, explained, *_ = beats_of(snapshot, Event.ACTED)
    assert (explained.scene.caption, explained.scene.glowing) == (caption, "2H")
    assert told_to_the_phone(snapshot, "caption")[0] == caption


def test_a_court_that_wins_the_match_has_both_banners():
    snapshot = snapshot_at(COURT)
    beats = beats_of(snapshot, Event.ACTED)
    titles = [beat.scene.banner.title for beat in beats if beat.kind is Kind.OUR_TRIUMPH]
    assert titles == ["Court!", "We win the match!"]
    banners = told_to_the_phone(snapshot, "banner")
    assert [(each["title"], each["celebrate"]) for each in banners] == [
        (title, True) for title in titles
    ]


def test_the_losers_hear_of_the_court_and_do_not_celebrate():
    beats = beats_of(snapshot_at(COURT, seat=1), Event.ACTED)
    [beat] = [beat for beat in beats if beat.scene.banner]
    assert (beat.kind, beat.scene.banner.celebrate) == (Kind.THEIR_COURT, False)


def test_the_result_is_kept_back_until_the_last_trick_is_swept():
    beats = beats_of(snapshot_at(COURT), Event.ACTED)
    unscored = [beat for beat in beats if beat.scene.snapshot.result is None]
    assert kinds(unscored) == kinds(beats[:3]) == [Kind.PLAY, Kind.WINNER, Kind.SWEEP]


def test_a_pick_up_is_counted_only_once_it_has_left_the_pile():
    beats = beats_of(snapshot_at(won_by("01200", rules_of("double-sar"))), Event.ACTED)
    boards = [beat.scene.snapshot.view.board for beat in beats]
    assert kinds(beats) == [Kind.PLAY, Kind.WINNER, Kind.SWEEP, Kind.PICK_UP, Kind.REST]
    assert [(len(each.trick), len(each.pile), each.taken[0]) for each in boards[1:4]] == [
        (4, 4, 0),
        (0, 5, 0),
        (0, 0, 5),
    ]


def test_a_trick_with_two_revokes_lies_there_until_both_are_let_stand():
    rules = rules_of(revoke="penalise")
    host = host_at(deal_of("trump H, AS 2D 3S 4D", rules, hands={1: "5S", 3: "6S"}))
    event = host.take(1, Request.LET_STAND)
    [waiting] = beats_of(host.snapshot(0), event)
    assert len(waiting.scene.snapshot.view.board.trick) == 4
    event = host.take(3, Request.LET_STAND)
    assert kinds(beats_of(host.snapshot(0), event)) == [Kind.WINNER, Kind.SWEEP, Kind.REST]


def test_the_cards_are_dealt_in_batches_from_the_caller_round():
    beats = beats_of(snapshot_at(deal_of(dealer=0), seat=1), Event.DEALT)
    batches = [beat.scene for beat in beats if beat.kind is Kind.BATCH]
    assert [each.dealt for each in batches] == [
        (0, 5, 0, 0),
        (0, 5, 5, 0),
        (0, 5, 5, 5),
        (5, 5, 5, 5),
    ]
    assert {(len(each.hand), each.turn) for each in batches} == {(5, None)}


@pytest.mark.parametrize("game", PRESETS)
def test_only_the_last_beat_takes_input_and_it_is_the_snapshot(game):
    for deal in random_stages(PRESETS[game].rules, Random(2), revoking=0):
        host = host_at(deal)
        for snapshot in map(host.snapshot, SEATS):
            *before, last = beats_of(snapshot, Event.ACTED if deal.actions else Event.DEALT)
            assert before and not any(beat.scene.live for beat in before)
            assert last.scene.live and last.scene.snapshot == snapshot
            assert beats_of(snapshot, Event.RESUMED) == [last]
