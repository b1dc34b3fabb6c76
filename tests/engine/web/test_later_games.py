"""The questions, and the choices of Troefcall and Hokm's customs, on the phone."""

import pytest

from engine.snapshot import Event
from tests.engine.web.phone import CODE, RESULT
from tests.support.deals import deal_of, match_of, rules_of, won_by


@pytest.fixture
def seated_at(phone, here, run):
    """Starts a game against bots, and puts this deal on its table."""

    async def put(deal):
        room = here.server.rooms[CODE]
        room.play.host.match = match_of(deal.board.rules, deal, seats=room.play.host.match.seats)
        room.rules = deal.board.rules
        room._publish(Event.RESUMED)

    def seat(deal):
        phone.open()
        phone.tap("#solo")
        phone.wait_for_turn()
        run(put(deal))

    return seat


def test_stop_or_play_on_shows_both_stakes(phone, seated_at):
    seated_at(won_by("0" * 7, rules_of("troefcall")))
    phone.wait_for(".side")
    stop, play_on = phone.read(".side")
    assert "5 points" in stop and "15 points" in play_on and "they win the deal" in play_on
    phone.tap('[data-choice="stop"]')
    phone.wait_for(RESULT)
    assert phone.read("#announcement h1") == ["Kap!"]


def test_naras_turns_the_hand_round(phone, seated_at):
    hand = "KH 2H AH 3H 2S 3S 4S 2D 3D 4D 2C 3C 4C"
    seated_at(deal_of("", rules_of("hokm", no_trump_calls=True), hands={0: hand}))
    phone.tap('[data-choice="trump naras"]')
    phone.wait_for("#cards .playable")
    places = phone.read("#cards .own", "[Number(each.style.zIndex), each.dataset.card]")
    assert [card for _, card in sorted(places) if "H" in card] == ["2H", "3H", "KH", "AH"]


def test_the_questions_lead_to_a_game_with_its_house_rules(phone, here):
    phone.open()
    regions = phone.read("#first-game", "[...each.children].map((group) => group.label)")
    assert regions == [["Pakistan and North India", "India", "Iran", "Suriname"]]
    phone.tap("#which-first")
    for place in (2, 2, 3, 1, 4, 3):
        phone.tap(f"dialog .answer:nth-of-type({place})")
    assert phone.read("dialog h2") == ["Your game is Dehla Pakad, with house rules."]
    phone.tap("dialog .primary")
    phone.tap("#solo")
    phone.wait_for_turn()
    assert here.server.rooms[CODE].rules == rules_of("dehla-pakad", trump="first-void-from-five")
