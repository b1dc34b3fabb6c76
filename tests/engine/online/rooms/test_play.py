"""Matches in a room, and what goes wrong in them."""

import asyncio
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from engine.actions import Blind, Redeal, Reveal
from engine.bots import SEARCHING
from engine.cards import DECK, turned_to_an_ace
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.online.rooms.context import ServerContext
from engine.online.rooms.limits import Limits
from engine.online.rooms.people import Person
from engine.online.rooms.play import Play
from engine.record import read_record
from engine.room_protocol.messages import PROTOCOL
from engine.snapshot import Seat
from tests.support import ROOT
from tests.support.guests import first_choice, in_event_loop, on_turn, venue

CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b")


def may_know(deal, seat):
    """Worked out from the whole deal, and not from the view that is under test."""
    if deal.outcome and deal.outcome.winner is not None:
        return set(DECK)
    board = deal.board
    if isinstance(board.last_action, Redeal):
        return set(deal.dealt[board.caller][: 13 if len(deal.actions) > 1 else 5])
    if not deal.actions and board.rules.trump != "first-void":
        return set(deal.dealt[seat][: deal.board.rules.call_from] if seat == board.caller else ())
    shown = {each.card for each in board.actions if isinstance(each, Blind | Reveal)}
    return {*deal.dealt[seat], *deal.played, *shown}


@pytest.mark.parametrize("preset", PRESETS)
@in_event_loop
async def test_the_bytes_sent_to_a_seat_hold_no_card_that_it_may_not_know(preset):
    async with venue() as here:
        owner, friend = await here.gather(preset=preset, match_target=2)
        phone = await here.join(owner.latest["room"]["code"], language="en")
        await owner.say("start")
        await asyncio.gather(*(each.play() for each in (owner, friend, phone)))
        match = read_record((await owner.until("finished"))["record"].encode())

    assert [seat.level for seat in match.seats] == [None, None, None, "beginner"]
    for guest in (owner, friend, phone):
        seat, deals, stages = guest.latest["room"]["you"], iter(range(len(match.logs))), []
        for text in guest.heard:
            message, known = json.loads(text), set()
            if message["type"] == "table":
                if message["event"] == "dealt":
                    deal = match.deal_at(next(deals))
                    stages = [*deal.history(), deal]
                stage = stages[len(message["actions"])]
                known = may_know(stage, seat)
                if message["ace_seed"] is not None and guest is phone:
                    known |= {*turned_to_an_ace(Random(message["ace_seed"]))}
                assert not {"undo", "hint"} & set(message["choices"])
                if stage.hidden and seat != stage.board.caller and not stage.outcome:
                    assert (message["hidden"], message["actions"][0]) == (None, "hide")
            if message["type"] not in ("finished", "welcome"):
                assert set(CARD.findall(text)) <= known
        assert next(deals, None) is None


@in_event_loop
async def test_a_repeated_or_late_move_plays_no_second_card():
    async with venue() as here:
        [solo] = await here.start(1)
        table = await solo.play(until=lambda table: on_turn(table) and table["actions"])
        for card in table["hand"] * 2:
            if card in table["choices"]:
                await solo.say("move", generation=table["generation"], choice=card)
        later = await solo.until("table", on_turn)
        await solo.say("move", generation=table["generation"], choice=first_choice(later))
        await solo.move("undo")
        after = await solo.until("table")
        assert solo.latest["refused"]["trouble"] == "not_allowed"
        assert len(after["hand"]) == len(later["hand"]) == len(table["hand"]) - 1


@in_event_loop
async def test_a_dropped_player_is_covered_after_a_grace_and_gets_the_seat_back():
    async with venue(grace_s=0.05) as here:
        owner, friend = await here.start()
        await friend.socket.close()
        away = await owner.until("room", lambda room: room["seats"][2]["state"] == "away")
        assert 0 <= away["seats"][2]["grace_s"] <= 0.1
        await owner.play(until=lambda table: len(table["actions"]) > 12)
        assert owner.latest["room"]["seats"][2]["state"] == "covered"

        back = await here.rejoin(friend)
        assert back.latest["room"]["you"] == 2
        assert len((await back.until("table"))["hand"]) <= 11
        await asyncio.gather(owner.play(), back.play())
        assert owner.latest["room"]["seats"][2]["state"] == "present"


@in_event_loop
async def test_an_idle_player_is_warned_then_covered_and_can_come_back():
    async with venue(idle_turn_s=0.3, grace_s=0.05) as here:
        owner, friend = await here.start()
        playing = asyncio.create_task(owner.play())
        await friend.until("room", lambda room: room["seats"][2]["grace_s"] is not None)
        await friend.until("room", lambda room: room["seats"][2]["state"] == "covered")
        await friend.say("back")
        await friend.until("room", lambda room: room["seats"][2]["state"] == "present")
        playing.cancel()


@in_event_loop
async def test_a_cover_ends_with_the_match():
    async with venue(idle_turn_s=0.3, grace_s=0) as here:
        owner, _ = await here.start()
        await owner.play()
        assert owner.latest["room"]["seats"][2]["state"] == "covered"
        await owner.say("lobby")
        room = await owner.until("room", lambda room: room["phase"] == "lobby")
        assert room["seats"][2]["state"] == "present"


@in_event_loop
async def test_bots_do_not_play_on_for_an_empty_room():
    async with venue(idle_turn_s=0, grace_s=0) as here:
        [solo] = await here.start(1)
        table = await solo.play(until=on_turn)
        await solo.socket.close()
        await asyncio.sleep(0.05)
        assert (await (await here.rejoin(solo)).until("table"))["actions"] == table["actions"]


@in_event_loop
async def test_the_next_deal_waits_for_everybody_but_not_for_ever():
    async with venue(next_deal_s=0.2) as here:
        owner, friend = await here.start(match_target=3)
        await asyncio.gather(*(each.play(until=lambda t: t["result"]) for each in (owner, friend)))
        await owner.move("next_deal")
        room = await friend.until("room", lambda room: room["seats"][0]["ready"])
        assert not room["seats"][2]["ready"]
        assert (await friend.until("table"))["event"] == "dealt"


@in_event_loop
async def test_a_trick_waits_on_a_revoke_and_then_goes_on():
    def can_revoke(table):
        cards = [each for each in table["choices"] if each in DECK]
        on_table = (len(table["actions"]) - 1) % 4
        led = table["actions"][-on_table][1] if cards and on_table else None
        return led and len({card[1] == led for card in cards}) == 2 and led

    async with venue(correction_s=0.05) as here:
        owner, friend = await here.start(revoke="penalise")
        playing = asyncio.create_task(friend.play(until=lambda table: table["trick_waits"]))
        table = await owner.play(until=can_revoke)
        await owner.move(next(card for card in table["hand"] if card[1] != can_revoke(table)))
        assert "correct" in (await owner.until("table", lambda t: t["trick_waits"]))["choices"]
        await playing
        assert (await owner.until("table"))["event"] == "released"


@in_event_loop
async def test_what_a_guest_was_told_survives_a_kill(tmp_path):
    async with venue(tmp_path / "before") as here:
        [solo] = await here.start(1, preset="hidden-rung")
        table = await solo.play(until=lambda table: on_turn(table) and len(table["actions"]) > 9)
        # A killed server leaves just what is on the disk at that moment.
        shutil.copytree(tmp_path / "before", tmp_path / "after")
    [saved] = (tmp_path / "after").iterdir()
    assert solo.latest["welcome"]["token"] not in saved.read_text()
    damaged = tmp_path / "after" / "AAAAAA.room"
    damaged.write_text("{")

    async with venue(tmp_path / "after") as here:
        back = await here.rejoin(solo)
        again = await back.until("table")
        assert [again[key] for key in ("actions", "hand")] == [table["actions"], table["hand"]]
        assert again["generation"] > table["generation"]
        await back.play()
    assert damaged.read_text() == "{"


@in_event_loop
async def test_a_room_saved_by_version_1_opens(tmp_path):
    shutil.copy(ROOT / "tests" / "fixtures" / "room-v1.room", tmp_path / "ABCDEF.room")
    async with venue(tmp_path) as here:
        guest = await here.join("abc def", protocol=PROTOCOL, token="fixture")
        assert [seat["name"] for seat in guest.latest["room"]["seats"]] == ["Owner", "", "", ""]
        assert (await guest.until("table"))["actions"] == ["trump H", "5S", "4S", "3S", "2S"]


@in_event_loop
async def test_bots_think_for_less_while_others_wait(monkeypatch):
    def spy(view, rng, budget):
        clocks.append(budget.think_ms)
        return view.legal()[0]

    async def first_clock(waiting):
        with ThreadPoolExecutor(1) as thinkers:
            context = ServerContext(Limits(), 0, thinkers, jobs=waiting)
            match = Match.start(PRESETS["hokm"].rules, (Seat("", "master"),) * 4)
            moved = asyncio.Event()
            play = Play(
                match, [Person("Asha", "", connection=object())] * 4, context, lambda _: moved.set()
            )
            play.plan()
            await moved.wait()
        assert context.jobs == waiting
        return clocks[-1]

    clocks = []
    monkeypatch.setitem(SEARCHING, "master", spy)
    assert [await first_clock(waiting) for waiting in (0, 9, 2000)] == [400, 50, 1]
