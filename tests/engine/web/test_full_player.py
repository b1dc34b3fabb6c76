"""The phone has what the desktop has: the rules' editor, the score, the hands and a face."""

import asyncio
import re

from engine.actions import Reveal
from tests.engine.web.phone import CODE, PLAYABLE

RAISED = '#cards [aria-pressed="true"]'


def room_of(here):
    return here.server.rooms[CODE]


def test_house_rules_are_edited_kept_and_survive_a_change_of_game(phone, here):
    phone.open()
    phone.type("#name", "Asha")
    phone.pick("#first-game", "double-sar")
    phone.tap("#create")
    phone.wait_for("#lobby")
    phone.tap("#edit-rules")
    assert not phone.read('[name="court"]')
    phone.tap("dialog .more")
    barred = phone.read('[name="court"]', "[...each.options].map((option) => option.disabled)")
    assert barred == [[True, False, True]]
    phone.pick('[name="ace_rule"]', "no-pickup")
    phone.wait_for("dialog .chip:not(:empty)")
    phone.tap('[name="court_passes_deal"]')
    phone.wait_until(lambda: len(phone.read("dialog .chip")) == 2)
    phone.tap("dialog .quiet")
    for game in ("hokm", "double-sar"):
        phone.pick("#game", game)
        phone.wait_until(lambda game=game: room_of(here).rules.preset == game)
    assert room_of(here).rules.ace_rule == "no-pickup" and room_of(here).rules.court_passes_deal


def test_a_game_against_bots_has_a_length_a_level_a_score_sheet_and_open_hands(phone, here):
    phone.open()
    phone.pick("#first-length", "1")
    phone.pick("#first-level", "beginner")
    phone.tap("#solo")
    while phone.wait_for_turn():
        phone.take_turn()
    match = room_of(here).play.host.match
    assert (match.rules.match_target, match.seats[1].level) == (3, "beginner")
    assert "Streak" not in phone.read("#scoreboard th"), "three deals are too few for one"
    assert min(phone.read("#scoreboard th", "parseFloat(getComputedStyle(each).fontSize)")) >= 12
    phone.tap("#announcement .hands")
    assert len(set(phone.read("dialog .open-hand img", "each.alt"))) == 52
    phone.tap("dialog .quiet")
    phone.tap("#score")
    assert len(phone.read("dialog .deals tbody")) == len(match.results)


def test_a_portrait_goes_with_its_person_and_a_long_name_is_whole(phone, here, run):
    name = "محمد عبداللہ"
    [owner] = run(here.gather(1))
    run(here.join(CODE, name="Bilal"))
    run(here.join(CODE, name=name))
    phone.join("Sara")
    phone.tap(".chair .face")
    phone.wait_for("dialog .face")
    assert phone.read("dialog .face img", "each.alt") == list("45678")
    phone.tap('dialog .face:has([alt="7"])')
    run(owner.until("room", lambda room: room["seats"][3]["portrait"] == 6))
    run(owner.say("sit", seat=3))
    run(owner.until("room", lambda room: room["seats"][0]["portrait"] == 6))
    run(owner.say("start"))
    phone.wait_for("#place-1 b")
    whole = "each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight + 3"
    assert (phone.read("#place-1 b"), phone.read("#place-1 b", whole)) == ([name], [True])


def test_a_reveal_is_secondary_and_confirmed(phone, here):
    phone.open()
    phone.pick("#first-game", "hidden-rung")
    phone.tap("#solo")
    while not (phone.wait_for_turn() and phone.read('[data-choice="reveal"]')):
        phone.take_turn()
    assert phone.read('[data-choice="reveal"].primary') == []
    phone.tap('[data-choice="reveal"]')
    assert "cannot be hidden again" in phone.read("dialog p")[0]
    assert Reveal() not in room_of(here).play.host.match.deal.actions
    phone.tap("dialog .primary")
    phone.wait_until(lambda: Reveal() in room_of(here).play.host.match.deal.actions)


def play_to_the_owners_fourth_card(phone, here, run):
    """The phone has seat 2. Returns the owner, whose card will end a later trick."""
    [owner] = run(here.gather(1, preset="double-sar", redeal="never", match_target=9))
    phone.join()
    phone.wait_for("#lobby")
    run(owner.say("start"))
    run(owner.until("table"))
    room = room_of(here)
    while True:
        phone.wait_until(lambda: not room.play.host.moves_next)
        before, board = room.generation, room.play.host.match.deal.board
        while owner.latest["table"]["generation"] < before:
            run(owner.until("table"))
        if board.turn == 2:
            phone.wait_for_turn()
            phone.take_turn()
        elif board.tricks and len(board.trick) == 3:
            return owner
        else:
            run(owner.move(owner.latest["table"]["choices"][0]))
        phone.wait_until(lambda before=before: room.generation > before)


def test_an_open_last_trick_stays_fresh_and_names_its_winner(phone, here, run):
    owner = play_to_the_owners_fourth_card(phone, here, run)
    phone.tap("#last-trick")
    before = phone.read("dialog figure img", "each.alt")
    run(owner.move(owner.latest["table"]["choices"][0]))
    phone.wait_until(lambda: phone.read("dialog figure img", "each.alt") != before)
    assert "the trick" in phone.read("dialog p")[0]


def test_a_raised_card_stays_up_while_others_play(phone, here, run):
    owner = play_to_the_owners_fourth_card(phone, here, run)
    phone.wait_until(lambda: len(phone.cards("#cards [data-card]:not(.own, .small, .unseen)")) == 3)
    card = phone.cards()[0]
    phone.tap_card(card)
    run(owner.move(owner.latest["table"]["choices"][0]))
    phone.wait_until(lambda: len(phone.cards("#cards [data-card]:not(.own, .small, .unseen)")) < 3)
    assert phone.cards(RAISED) == [card] or card not in (phone.cards(PLAYABLE) or [card])


def test_the_wait_for_the_next_deal_is_counted_down(phone, here, run):
    own, *_ = run(here.gather(1, match_target=3))
    phone.join()
    phone.wait_for("#lobby")
    run(own.say("start"))
    playing = asyncio.run_coroutine_threadsafe(
        own.play(until=lambda table: table["earlier"]), own.socket._loop
    )
    while phone.wait_for_turn():
        phone.take_turn()
    phone.wait_for("#cover-text:not(:empty)")
    assert re.fullmatch(r"The next deal in \d+ s", phone.read("#cover-text")[0])
    playing.cancel()
