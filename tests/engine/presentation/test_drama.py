"""The chase for a court, and the characters' reactions."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.host import TableHost
from engine.house_rules.presets import PRESETS
from engine.presentation import reactions
from engine.presentation.beats import beats_of
from engine.presentation.score import standing_of
from engine.snapshot import Event, Seat
from tests.support.deals import (
    deal_of,
    match_of,
    random_stages,
    rules_of,
    with_unseen_cards_shuffled,
    won_by,
)

CAST = (Seat("You"), *(Seat("", "casual", character=key) for key in ("camel", "cat", "monkey")))
DOUBLE_SAR = rules_of("double-sar")


def snapshot_of(deal):
    return TableHost(match_of(deal.board.rules, deal, seats=CAST)).snapshot(0)


def told(deal):
    scenes = [beat.scene for beat in beats_of(snapshot_of(deal), Event.ACTED)]
    return [each.banner.title if each.banner else each.caption for each in scenes]


def test_the_chase_is_announced_once_shown_while_it_lasts_and_its_end_is_told():
    assert "Go for the court!" in told(won_by("0101000", rules_of("double-sar", first_pickup=7)))
    under_way = won_by("01010000", rules_of("double-sar", first_pickup=7))
    assert "Go for the court!" not in told(under_way)
    assert standing_of(snapshot_of(under_way)).chase == "We need 6 more for a court"
    assert "Save the court!" in told(won_by("1111"))
    assert "We save the court!" in told(won_by("11110"))
    assert standing_of(snapshot_of(won_by("11110"))).chase == ""


def test_a_trumped_ace_or_a_large_pick_up_gets_a_look_and_no_word():
    assert reactions.to_trick(deal_of("trump H, 2S AS 3H 4S").board) == (0, ())
    assert reactions.to_trick(won_by("0101011", DOUBLE_SAR).board) == (1, ())
    assert reactions.to_trick(won_by("010101", DOUBLE_SAR).board) is None


@pytest.mark.parametrize("preset", PRESETS)
def test_a_reaction_is_the_same_however_the_unseen_cards_lie(preset):
    found = []
    for seed in range(8):
        for deal in random_stages(PRESETS[preset].rules, Random(seed), 0)[1:-1]:
            other = with_unseen_cards_shuffled(deal, Random(0))
            match = match_of(deal.board.rules, seats=CAST)
            seen = [
                TableHost(replace(match, deal=each), assists=False).snapshot(seat)
                for each, seat in ((deal, 0), (other, 2))
            ]
            one, two = (reactions.to_trick(each.view.board) for each in seen)
            assert one == two
            found.append(one)
    assert any(found)
