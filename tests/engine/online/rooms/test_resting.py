"""A server that stays open: rooms rest on disk, and one address cannot lock the others out."""

import asyncio
import os
import time

from engine.cli.main import _parser
from engine.room_protocol.messages import PROTOCOL
from tests.support.guests import in_event_loop, venue


def code_of(guest):
    return guest.latest["welcome"]["code"]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def abandon_a_game(here):
    [visitor] = await here.start(1)
    await visitor.socket.close()
    await until(lambda: not any(room.is_attended for room in here.server.rooms.values()))
    return visitor


@in_event_loop
async def test_abandoned_games_count_against_no_limit_rest_and_wake(tmp_path):
    async with venue(tmp_path, rooms=1, rooms_an_address=1, sweep_s=0.01) as here:
        visitors = [await abandon_a_game(here) for _ in range(3)]
        await until(lambda: not here.server.rooms)
        await here.gather(1)
        back = await here.rejoin(visitors[0])
        assert (await back.until("table"))["dealer"] == visitors[0].latest["table"]["dealer"]


@in_event_loop
async def test_a_restart_reads_no_room_and_makes_none_young_again(tmp_path):
    async with venue(tmp_path) as here:
        old, recent = await abandon_a_game(here), await abandon_a_game(here)
    long_ago = time.time() - 8 * 24 * 3600
    os.utime(tmp_path / f"{code_of(old)}.room", (long_ago, long_ago))
    async with venue(tmp_path) as here:
        assert (here.server.rooms, [*here.server.shelf.resting]) == ({}, [code_of(recent)])
    assert [each.stem for each in tmp_path.iterdir()] == [code_of(recent)]


@in_event_loop
async def test_beyond_the_cap_on_disk_the_oldest_go(tmp_path):
    async with venue(tmp_path) as here:
        codes = [code_of(await abandon_a_game(here)) for _ in range(3)]
    files = [tmp_path / f"{code}.room" for code in codes]
    for age, file in enumerate(reversed(files)):
        os.utime(file, (time.time() - age, time.time() - age))
    async with venue(tmp_path, disk_mb=(sum(each.stat().st_size for each in files) - 1) / 1e6):
        assert [each.exists() for each in files] == [False, True, True]


@in_event_loop
async def test_a_token_gets_in_from_a_crowded_address():
    async with venue(connections_an_address=2) as here:
        owner, friend = await here.gather()
        assert await (await here.knock(code_of(owner))).trouble() == "server_full"
        assert (await here.rejoin(friend)).latest["room"]["you"] == 2


@in_event_loop
async def test_a_ticket_that_is_tried_again_makes_one_room_and_takes_one_seat():
    async with venue() as here:
        for _ in range(2):
            owner = await here.connect()
            await owner.say("create", protocol=PROTOCOL, rules={"preset": "hokm"}, ticket="o" * 22)
            await owner.until("room")
            friend = await here.join(code_of(owner), ticket="f" * 22)
        assert len(here.server.rooms) == 1
        assert [seat["state"] for seat in friend.latest["room"]["seats"]].count("bot") == 2


@in_event_loop
async def test_one_who_waits_is_told_nothing_of_any_hand():
    async with venue() as here:
        [owner] = await here.start(1, preset="hidden-rung", match_target=2)
        late = await here.knock(code_of(owner))
        await late.until("waiting")
        table = await owner.play(until=lambda table: len(table["actions"]) > 9)
        await late.say("ping")
        await late.until("pong")
        assert late.latest.keys() == {"welcome", "waiting", "pong"}
        assert not any(f'"{card}"' in text for card in table["hand"] for text in late.heard)


def test_serve_takes_flags_for_its_limits():
    options = _parser().parse_args(["serve", "--max-rooms", "7", "--keep-days", "2"])
    assert (options.max_rooms, options.keep_days, options.disk_mb) == (7, 2, 1000)
