"""Each character's style shows in its play."""

from random import Random

import pytest

from engine.bots import LEVELS, choose
from engine.bots.cast import CAST, of_level
from engine.bots.search.budget import Budget
from engine.house_rules.presets import PRESETS
from engine.presentation.words.characters import CHARACTERS
from tests.support import ROOT
from tests.support.deals import random_stages, rules_of, view_on_turn

VIEWS = [
    view_on_turn(deal)
    for seed in range(12)
    for deal in random_stages(rules_of("hokm"), Random(seed), 0)[1:-1]
]


def test_there_are_three_to_a_level_each_with_words_and_three_faces():
    assert [len(of_level(level)) for level in LEVELS] == [3] * 4
    assert CHARACTERS.keys() == CAST.keys()
    assert all(len([*ROOT.glob(f"assets/bots/{key}-*.svg")]) == 3 for key in CAST)


@pytest.mark.parametrize("key", ["parrot", "hare", "camel", "cat"])
def test_a_character_plays_the_cards_that_it_fancies_more_often_than_its_level(key):
    fancies = CAST[key].quirk.fancies
    choices = [view for view in VIEWS if len({fancies(view, c) for c in view.legal_cards()}) == 2]

    def fancied(player):
        return sum(fancies(view, choose(player, view, Random(0))) for view in choices)

    assert fancied(key) > fancied(CAST[key].level)


@pytest.mark.parametrize("preset", PRESETS)
def test_no_character_fails_in_any_game(preset, caplog):
    for deal in random_stages(PRESETS[preset].rules, Random(1), 0)[:-1:13]:
        for key in CAST:
            choose(key, view_on_turn(deal), Random(0), Budget(layouts=8))
    assert caplog.records == []
