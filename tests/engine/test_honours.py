"""Honours go to real feats, and to nothing less."""

import pytest
from msgspec.structs import replace

from engine.presentation.words.honours import HONOURS
from engine.progress.honours import Honour, honours_in
from engine.record import read_record
from tests.support import ROOT
from tests.support.deals import deal_of, match_of, rules_of, won_by

PILE, SEVEN_DEALS = (
    rules_of("double-sar"),
    rules_of(match_end="deals", match_target=7, streak_court=0),
)
WON, LOST = "10" + "0" * 11, "01" + "1" * 11


def test_every_honour_has_words():
    assert HONOURS.keys() == set(Honour)


@pytest.mark.parametrize(
    ("honour", "rules", "feat", "less"),
    [
        (Honour.COURT, rules_of(), ["0" * 7], [WON]),
        (Honour.GOON_COURT, rules_of(), [won_by("0" * 7, dealer=0)], ["0" * 7]),
        (Honour.BAVNEY, rules_of(bavney_courts=52), ["0" * 13], ["0" * 12 + "1"]),
        (Honour.PICK_UP_OF_TEN, PILE, ["1212121200111"], ["1212121001111"]),
        (Honour.WHOLE_PILE, PILE, ["1212121212120"], ["1212121212122"]),
        (Honour.LAST_TRICK_SAVE, PILE, ["1111111111110"], ["1111111111001"]),
        (Honour.LAST_TRICK_SAVE, rules_of(), ["1111110111111"], ["1111101111111"]),
        (Honour.SIX_RUNNING, rules_of(), ["1000000111111"], ["1000002111111"]),
        (Honour.LAST_WORD, rules_of(), ["0101010101010"], ["0101010101001"]),
        (Honour.BACK_FROM_FIVE, rules_of(), ["1111100000000"], ["1111000000000"]),
        (Honour.FIVE_DEALS, SEVEN_DEALS, [WON] * 5, [WON, LOST, WON, WON, WON, WON]),
        (Honour.TWO_COURTS, SEVEN_DEALS, ["0" * 7] * 2, ["0" * 7, WON]),
        (Honour.CLEAN_SHEET, SEVEN_DEALS, [WON] * 7, [LOST] + [WON] * 6),
        (Honour.COMEBACK, SEVEN_DEALS, [LOST] * 3 + [WON] * 4, [LOST] * 2 + [WON] * 5),
    ],
)
def test_a_feat_earns_its_honour(honour, rules, feat, less):
    match = match_of(rules, *feat)
    assert honour in honours_in(match, 0)
    assert honour not in honours_in(match_of(rules, *less), 0)
    assert honours_in(replace(match, undos=1), 0) == set()


def test_doing_without_aces_is_no_feat_where_they_are_low():
    match = read_record((ROOT / "tests/fixtures/naras-without-aces.json").read_bytes())
    assert match.result.winner == 0
    assert Honour.NO_ACES not in honours_in(match, 0)
    deal = deal_of("trump H, AS 2S 3S 4S", hands={0: "AS AH AD AC"})
    assert Honour.NO_ACES in honours_in(match_of(rules_of(), deal).conceded_by(0), 1)
