"""The phone's language switch, its reading of codes, its bots and its score by deal."""

import pytest

from engine.bots.cast import of_level
from engine.language.catalogue import sentences
from tests.engine.web.phone import CODE
from tests.engine.web.staging import Stage
from tests.support.deals import match_of, rules_of

URDU, HINDI, PERSIAN = map(sentences, ("ur", "hi", "fa"))
FACE = r"each.complete && each.naturalWidth && each.src.match(/(\w+).svg/)[1]"


def test_the_language_is_switched_at_home_in_the_lobby_and_in_a_match_and_is_kept(phone, here):
    phone.open()
    phone.type("#name", "Asha")
    phone.pick("#first-game", "hokm")
    phone.switch_to("ur")
    assert phone.read("#join") == [URDU["Join the game"]]
    assert phone.read("html", "each.dir") == ["rtl"]
    assert phone.read("#name, #first-game", "each.value") == ["Asha", "hokm"]

    phone.tap("#create")
    phone.wait_for("#lobby")
    rules = phone.read("#rules li")
    phone.switch_to("hi")
    phone.wait_until(lambda: not set(phone.read("#rules li")) & set(rules))
    assert phone.read("#their-team b") == [HINDI["Bot"]] * 2

    phone.tap("#start")
    phone.wait_for_turn()
    hand = phone.cards()
    phone.switch_to("fa")
    phone.wait_until(lambda: PERSIAN["Dealer"] in phone.read(".plate .chip"))
    assert PERSIAN["Us"] in phone.read("#scoreboard th")
    phone.wait_for_turn()
    assert phone.cards() == hand
    before = here.server.rooms[CODE].generation
    phone.take_turn()
    phone.wait_until(lambda: here.server.rooms[CODE].generation > before)

    phone.open("en-GB")
    assert phone.read("#join") == [PERSIAN["Join the game"]]


@pytest.mark.parametrize("typed", ["code is ۷k۳ m۹۲", "*７Ｋ３\\-M९२*"])  # noqa: RUF001
def test_a_code_in_a_message_gives_a_seat_and_gives_it_back(phone, here, run, typed):
    run(here.gather(1))
    for name in ("Bilal", ""):
        phone.open()
        phone.type("#name", name)
        phone.paste("#code", typed)
        phone.tap("#join")
        phone.wait_for("#lobby, #trouble:not(:empty)")
        assert phone.read("#trouble, .chair b") == ["Bilal", "Owner", "Bot", "Bot"]


def test_bots_have_bots_faces_and_are_called_bots(phone):
    def faces(selector):
        phone.wait_until(lambda: len([*filter(None, phone.read(selector, FACE))]) == 3)
        return sorted(phone.read(selector, FACE))

    phone.open()
    phone.type("#name", "Asha")
    phone.pick("#first-level", "casual")
    phone.tap("#create")
    assert faces(".chair > img") == sorted(of_level("casual"))
    phone.tap("#start")
    assert faces("#field .plate > img") == sorted(of_level("casual"))
    assert phone.read("#field .plate .muted") == ["Casual bot"] * 3


def test_the_score_by_deal_has_headings_points_and_running_totals(phone, here, run):
    stage = Stage(phone, here, run)
    stage.seat_everybody()
    stage.show(match_of(rules_of("hokm"), "0" * 7, "10" + "1" * 6, "1" + "0" * 7, "1"))
    phone.tap("#score")
    assert phone.read(".deals thead th") == ["Deal", "Tricks", "Deals", "Kots", "Points"]
    assert phone.read(".deals .told b") == ["Our kot (+2)", "They won (+1)", "We won (+1)"]
    assert phone.read(".deals .pairs", "[...each.cells].map((cell) => cell.innerText)") == [
        ["7 – 0", "1 – 0", "1 – 0", "2 – 0"],
        ["1 – 7", "1 – 1", "1 – 0", "2 – 1"],
        ["7 – 1", "2 – 1", "1 – 0", "3 – 1"],
    ]
