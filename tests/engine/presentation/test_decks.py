"""A card as it is printed for a player."""

from xml.etree import ElementTree

import pytest

from engine import ASSETS
from engine.cards import DECK
from engine.presentation.decks import printed


@pytest.mark.parametrize("card", DECK)
def test_the_usual_deck_keeps_its_own_face_whole_and_drops_the_large_one(card):
    drawn = (ASSETS / "cards" / f"{card}.svg").read_bytes()
    usual = printed(drawn, card.suit, four_colours=False, large_indices=False)
    before, after = map(ElementTree.fromstring, (drawn, usual))
    assert after.find(".//*[@id='large']") is None
    assert len([*after.iter()]) == len([*before.iter()]) - len(
        [*before.find(".//*[@id='large']").iter()]
    )
