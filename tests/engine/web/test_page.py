"""The phone page in a real browser, against a real server. Any error in the page fails a test."""

import pytest

from engine.cards import team_of
from engine.house_rules.presets import PRESETS
from engine.language.catalogue import sentences
from engine.room_protocol.messages import TROUBLES, Trouble
from tests.engine.web.phone import CODE, PLAYABLE, RESULT, WIDTH

SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
RAISED = '#cards [aria-pressed="true"]'
IN_URDU_DIGITS = "\u06f7k\u06f3m\u06f9\u06f2"


def host_of(here):
    return here.server.rooms[CODE].play.host


def view_of(here, seat=0):
    return host_of(here).match.deal.view(seat)


def play_against_bots(phone, preset="single-sar"):
    phone.open()
    phone.pick("#first-game", preset)
    phone.tap("#solo")


def play_until_trick(phone, here, number):
    while phone.wait_for_turn() and len(view_of(here).board.tricks) < number - 1:
        phone.take_turn()


def expect_table(phone, view):
    assert sorted(phone.cards()) == sorted(view.hand)
    trick = phone.cards("#cards [data-card]:not(.own, .small, .unseen)")
    assert sorted(trick) == sorted(play.card for play in view.board.trick)
    if view.legal_cards():
        assert sorted(phone.cards(PLAYABLE)) == sorted(view.legal_cards())


def expect_refusal(phone, card, led):
    phone.tap_card(card)
    phone.tap_card(card)
    assert phone.read("#caption") == [f"You still hold {SUITS[led]}, so you must follow suit"]
    assert phone.cards(RAISED) == []
    assert phone.cards(PLAYABLE), "it is no longer the player's turn"


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_of_every_game(phone, here, preset):
    play_against_bots(phone, preset)
    was_refused = False
    while phone.wait_for_turn():
        view = view_of(here)
        expect_table(phone, view)
        barred = [card for card in view.hand if card not in view.legal_cards()]
        if view.board.led and barred and not view.board.must_trump and not was_refused:
            expect_refusal(phone, barred[0], view.board.led)
            was_refused = True
        phone.take_turn()
    assert was_refused

    match = host_of(here).match
    assert match.rules == PRESETS[preset].rules
    result, have_won = match.result, match.result.winner == team_of(0)
    unit = "tens" if match.rules.plays_for_tens else "tricks"
    ours, theirs = getattr(result, unit)
    [title], [reason] = phone.read("#announcement h1"), phone.read(RESULT)
    assert phone.read("#scoreboard .dots b") == [str(ours), str(theirs)]
    assert title.startswith("The") != have_won
    if match.end:
        assert title.endswith(("win the match", "win the match!"))
        return
    if not result.court and max(ours, theirs) > 2:  # Two tens win by another rule.
        assert reason.startswith("We " if have_won else "They ")
        assert title.endswith("win the deal")
        assert f"{max(ours, theirs)} {unit} to" in reason
        assert reason.endswith(f" {min(ours, theirs)}.")

    phone.tap('[data-choice="next_deal"]')
    phone.wait_for(f"{PLAYABLE}, #table [data-choice]")
    assert len(host_of(here).match.earlier) > len(match.earlier)
    expect_table(phone, view_of(here))


def test_an_error_in_the_page_fails_a_test(phone):
    phone.open()
    phone.browser.execute_script("document.querySelector('#solo').onclick = () => misspelt()")
    phone.tap("#solo")
    with pytest.raises(AssertionError, match="misspelt is not defined"):
        phone.wait_for("#table")


def test_a_quick_double_tap_plays_the_card(phone, here):
    play_against_bots(phone)
    play_until_trick(phone, here, 2)
    card = phone.cards(PLAYABLE)[0]
    phone.browser.execute_script("clock.now += 1000; clock.step = 0")
    phone.tap_card(card)
    phone.tap_card(card)
    phone.wait_until(lambda: card not in phone.cards())
    assert card not in view_of(here).hand


def test_a_reload_in_mid_deal_keeps_the_seat(phone, here):
    play_against_bots(phone)
    play_until_trick(phone, here, 3)
    before = view_of(here)
    phone.browser.refresh()
    assert phone.wait_for_turn()
    expect_table(phone, before)
    phone.take_turn()
    phone.wait_for_turn()
    assert len(view_of(here).hand) == len(before.hand) - 1


@pytest.fixture(params=["typed in Urdu digits", "pasted as a link", "pasted in a message"])
def enter_code(request, phone, here):
    def enter_code():
        link = f"{here.url}/#{CODE}"
        match request.param:
            case "typed in Urdu digits":
                phone.type("#code", IN_URDU_DIGITS)
            case "pasted as a link":
                phone.paste("#code", link)
            case _:
                phone.paste("#code", f"Come and play: {link} (until nine)")
        phone.tap("#join")

    return enter_code


def test_a_code_gives_a_seat_and_gives_it_back(phone, here, run, enter_code):
    [owner] = run(here.gather(1))
    phone.open()
    phone.type("#name", "Bilal")
    enter_code()
    phone.wait_for("#lobby")
    assert phone.read("#room-code") == [CODE]
    assert phone.read("#our-team b") == ["Bilal", "Owner"]
    assert phone.read("#waiting") == ["Waiting for Owner to start"]

    run(owner.say("start"))
    phone.wait_for("#table")
    phone.open()
    enter_code()
    phone.wait_for("#place-0 b, #trouble:not(:empty)")
    assert phone.read("#trouble") == []
    assert phone.read("#place-0 b") == ["Bilal"]


def test_a_wrong_code_is_explained_and_left_to_correct(phone):
    phone.open()
    phone.type("#name", "Bilal")
    phone.type("#code", "AAAAAA")
    phone.tap("#join")
    phone.wait_for("#trouble:not(:empty)")
    assert phone.read("#trouble") == [TROUBLES[Trouble.WRONG_CODE]]
    assert phone.read("#code", "each.value") == ["AAAAAA"]


def test_a_match_in_urdu_reads_from_the_right_and_keeps_the_seats_in_place(phone, here):
    def left_of(selector):
        return phone.read(selector, "each.getBoundingClientRect().left")[0]

    urdu = sentences("ur")
    phone.paint_in_full()
    phone.open("ur-PK")
    assert phone.read("#join") == [urdu["Join the game"]]
    assert left_of("#name") > left_of("#code")
    phone.type("#name", "سارہ")
    phone.tap("#create")
    phone.wait_for("#lobby")
    phone.pick("#length", "0")  # One deal.
    phone.tap("#start")
    while phone.wait_for_turn():
        expect_table(phone, view_of(here))
        phone.take_turn()

    have_won = host_of(here).match.end.winner == team_of(0)
    title = "We win the match!" if have_won else "They win the match"
    assert phone.read("#announcement h1") == [urdu[title]]
    assert left_of("#place-3") < left_of("#place-2") < left_of("#place-1")
    assert phone.read("html", "each.scrollWidth") == [WIDTH]
