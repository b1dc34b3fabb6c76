"""Getting in, the lobby, and the limits."""

import asyncio

import aiohttp
import pytest

from engine.room_protocol.messages import PROTOCOL
from tests.support.guests import in_event_loop, venue


def names(room):
    return [seat["name"] for seat in room["seats"]]


def code_of(guest):
    return guest.latest["welcome"]["code"]


@in_event_loop
async def test_guests_choose_seats_and_only_the_owner_runs_the_room():
    async with venue() as here:
        owner, friend = await here.gather()
        await friend.say("sit", seat=1)
        await owner.until("room", lambda room: names(room) == ["Owner", "Guest 1", "", ""])
        for kind, fields in [
            ("sit", {"seat": 0}),
            ("start", {}),
            ("remove", {"seat": 0}),
            ("configure", {}),
        ]:
            await friend.say(kind, **fields)
            assert await friend.trouble() == "not_allowed"
        await owner.say("configure", levels=["tips"] * 4)
        assert await owner.trouble() == "not_allowed"
        await owner.say("configure", rules={"preset": "be-ranga"})
        await friend.until("room", lambda room: room["rules"]["trump"] == "first-void")

        await owner.say("leave")
        assert (await friend.until("room", lambda room: not names(room)[0]))["owner"] == 1


@in_event_loop
async def test_a_removed_guest_is_replaced_by_a_bot_and_a_rematch_follows():
    async with venue() as here:
        owner, friend = await here.start()
        await owner.say("remove", seat=2)
        assert await friend.trouble() == "removed"
        welcome = friend.latest["welcome"]
        assert (
            await (await here.knock(welcome["code"], token=welcome["token"])).trouble() == "removed"
        )
        await owner.play()
        await owner.say("start")
        assert (await owner.until("table", lambda table: not table["end"]))["event"] == "dealt"


@in_event_loop
async def test_greetings_are_fixed_and_never_pass_during_a_deal():
    async with venue() as here:
        owner, friend = await here.gather()
        await owner.say("greet", greeting="lead spades")
        assert await owner.trouble() == "not_allowed"
        await owner.say("greet", greeting="hello")
        assert (await friend.until("greeted"))["seat"] == 0
        await owner.say("start")
        await friend.until("table")
        await friend.say("greet", greeting="hello")
        assert await friend.trouble() == "not_allowed"


@in_event_loop
async def test_each_way_of_not_getting_in_has_its_own_trouble():
    async with venue(rooms=2) as here:
        full, _ = await here.gather(4), await here.start()
        assert await (await here.knock("ZZZZZZ")).trouble() == "wrong_code"
        assert await (await here.knock(code_of(full[0]))).trouble() == "room_full"
        newer = await here.connect()
        await newer.say("anything", protocol=PROTOCOL + 1)
        assert await newer.trouble() == "other_protocol"
        third = await here.connect()
        await third.say("create", protocol=PROTOCOL, rules={"preset": "hokm"})
        assert await third.trouble() == "server_full"
        await here.rejoin(full[1])
        assert await full[1].trouble() == "replaced"
    async with venue(may_create=False) as here:
        guest = await here.connect()
        await guest.say("create", protocol=PROTOCOL, rules={"preset": "hokm"})
        assert await guest.trouble() == "no_new_rooms"


@in_event_loop
async def test_guessing_codes_is_stopped_but_a_seat_can_still_be_returned_to():
    async with venue(wrong_codes_a_minute=2) as here:
        [owner] = await here.gather(1)
        troubles = [await (await here.knock("ZZZZZZ")).trouble() for _ in range(3)]
        assert troubles == ["wrong_code", "wrong_code", "too_many_tries"]
        assert await (await here.knock(code_of(owner))).trouble() == "too_many_tries"
        assert (await here.rejoin(owner)).latest["room"]["you"] == 0


@pytest.mark.parametrize("behind_proxy", [False, True])
@in_event_loop
async def test_a_forwarded_address_counts_only_behind_a_proxy(behind_proxy):
    async with venue(behind_proxy=behind_proxy, wrong_codes_a_minute=1) as here:
        for address in ("127.0.0.2", "127.0.0.3"):
            guest = await here.connect("ZZZZZZ", headers={"X-Forwarded-For": address})
            await guest.say("join", protocol=PROTOCOL)
            trouble = await guest.trouble()
        assert trouble == ("wrong_code" if behind_proxy else "too_many_tries")


@in_event_loop
async def test_another_sites_page_is_turned_away():
    async with venue() as here:
        await here.connect(origin=here.url)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await here.connect(origin="http://elsewhere.invalid")


@pytest.mark.parametrize(
    "text",
    ["", "[", "null", "[" * 2000, '{"type": "sit", "seat": 9}', '{"type": "x"}', "x" * 5000],
    ids=["empty", "cut", "null", "deep", "range", "kind", "large"],
)
@in_event_loop
async def test_a_malformed_message_ends_that_connection_alone(text):
    async with venue() as here:
        [playing], [clumsy] = await here.start(1), await here.gather(1)
        await clumsy.socket.send_str(text)
        await clumsy.until("closed")
        assert len(text) > 4096 or clumsy.latest["refused"]["trouble"] == "malformed"
        await playing.play(until=lambda table: len(table["actions"]) > 8)
        assert (await here.rejoin(clumsy)).latest["room"]["phase"] == "lobby"


@in_event_loop
async def test_a_flood_of_messages_is_refused():
    async with venue(message_burst=5, messages_a_second=0.001) as here:
        [owner] = await here.gather(1)
        for _ in range(4):
            await owner.say("back")
        assert await owner.trouble() == "too_fast"


@in_event_loop
async def test_a_client_that_stops_reading_is_dropped_and_play_goes_on():
    async with venue(unsent_messages=20, grace_s=0) as here:
        owner, stalled = await here.gather()
        connection = here.server.rooms[code_of(owner)].people[2].connection
        # What a full network buffer does, without the megabytes that it takes to fill one.
        connection.socket.send_str = lambda text: asyncio.Event().wait()
        for seat in (1, 0) * 11:
            await owner.say("sit", seat=seat)
            await owner.until("room", lambda room, seat=seat: room["you"] == seat)
        await stalled.until("closed")
        await owner.say("start")
        await owner.play()
        assert owner.latest["room"]["seats"][2]["state"] == "covered"


@in_event_loop
async def test_silent_connections_and_idle_rooms_are_closed(tmp_path):
    async with venue(tmp_path, opening_s=0.05, idle_lobby_s=0.2) as here:
        silent, [owner] = await here.connect(), await here.gather(1)
        await silent.until("closed")
        assert await owner.trouble() == "room_closed"
    assert not list(tmp_path.iterdir())


@in_event_loop
async def test_a_name_is_one_short_line_of_text():
    async with venue() as here:
        [owner] = await here.gather(1)
        guest = await here.join(code_of(owner), name=" <b>\u202eنیلو\u200cفر</b>\x00" + "x" * 40)
        assert names(guest.latest["room"])[2] == "<b>نیلو\u200cفر</b>" + "x" * 10


@pytest.mark.parametrize("fields", [{}, {"rules_version": 1, "will_wait": False}])
@in_event_loop
async def test_a_program_of_protocol_1_plays_any_game_and_may_wait_at_the_door(fields):
    async with venue() as here:
        [owner] = await here.gather(1, preset="mendikot")
        program = await here.join(code_of(owner), protocol=1, **fields)
        await owner.say("start")
        await owner.until("table")
        late = await here.knock(code_of(owner), protocol=1, **fields)
        assert not (await late.until("waiting"))["is_admitted"]
        ends = await asyncio.gather(owner.play(), program.play())
        assert ends[0]["end"] == ends[1]["end"]
