"""Who owns a room, telling its people apart, and edits that cross on the way."""

import pytest

from engine.helpers.player_text import LONGEST_NAME
from engine.house_rules import read_rules
from engine.online.rooms.server import RoomServer
from engine.room_protocol.messages import PROTOCOL
from tests.support.deals import rules_of
from tests.support.guests import TIRELESS, Venue, in_event_loop, venue


def owned_by(seat):
    return lambda room: room["owner"] == seat


@in_event_loop
async def test_the_maker_gets_the_room_back_from_a_second_stand_in_after_a_restart(tmp_path):
    async with venue(tmp_path, owner_away_s=0.01) as here:
        maker, first, second = await here.gather(3)
        await maker.socket.close()
        await second.until("room", owned_by(1))
        await second.socket.close()
        room = await first.until("room", owned_by(2))
        assert [chair["owed_the_room"] for chair in room["seats"]] == [True, False, False, False]
    async with venue(tmp_path) as here:
        assert (await here.rejoin(second)).latest["room"]["owner"] == 2
        assert (await here.rejoin(maker)).latest["room"]["owner"] == 0


@in_event_loop
async def test_a_room_that_was_handed_over_stays_so_after_a_restart(tmp_path):
    async with venue(tmp_path) as here:
        maker, friend, absent = await here.gather(3)
        await absent.socket.close()
        await maker.until("room", lambda room: room["seats"][1]["state"] == "away")
        for who, seat in ((friend, 2), (maker, 1), (maker, 3)):
            await who.say("hand_over", seat=seat)
            assert await who.trouble() == "not_allowed"
        await maker.say("hand_over", seat=2)
        await friend.until("room", owned_by(2))
    async with venue(tmp_path) as here:
        assert (await here.rejoin(maker)).latest["room"]["owner"] == 2


@in_event_loop
async def test_the_player_whose_computer_hosts_keeps_their_seat_and_their_match():
    kept = []
    server = RoomServer(None, pace=0, limits=TIRELESS, keep=lambda *told: kept.append(told[2]))
    port = await server.start("127.0.0.1", 0)
    async with venue() as other:
        host, friend = await Venue(server, port, other._session).start(2)
        await host.say("hand_over", seat=2)
        await friend.until("room", owned_by(2))
        await friend.say("remove", seat=0)
        assert await friend.trouble() == "not_allowed"
        await server.shelf.close_all()
        await server.stop()
    assert kept == [0]


@pytest.mark.parametrize(
    ("typed", "seated"),
    [
        (["Bilal", "bilal", "Bilal"], ["Bilal", "bilal 2", "Bilal 3"]),
        (["علی", "علي"], ["علی", "علي 2"]),
        (["B" * LONGEST_NAME] * 2, ["B" * LONGEST_NAME, "B" * (LONGEST_NAME - 2) + " 2"]),
    ],
)
@in_event_loop
async def test_no_two_players_share_a_name_or_a_portrait(typed, seated):
    async with venue() as here:
        [owner] = await here.gather(1)
        code = owner.latest["room"]["code"]
        guests = [await here.join(code, name=name, portrait=0) for name in typed]
        chairs = [guests[-1].latest["room"]["seats"][each.latest["room"]["you"]] for each in guests]
        assert [chair["name"] for chair in chairs] == seated
        assert [chair["portrait"] for chair in chairs] == [1, 2, 3][: len(typed)]
        await owner.say("portrait", portrait=1)
        assert await owner.trouble() == "not_allowed"


@in_event_loop
async def test_a_friend_admitted_in_the_last_deal_sits_down_when_the_match_ends():
    async with venue() as here:
        [owner] = await here.start(1)
        late = await here.knock(owner.latest["room"]["code"], name="Bilal")
        [guest] = (await owner.until("room", lambda room: room["waiting"]))["waiting"]
        await owner.say("admit", guest=guest["number"], seat=3)
        await owner.play()
        room = await late.until("room")
        assert (room["you"], room["phase"]) == (3, "lobby")


@in_event_loop
async def test_edits_sent_without_waiting_all_hold():
    async with venue() as here:
        owner = await here.connect()
        await owner.say("create", protocol=PROTOCOL, rules={"preset": "double-sar"})
        for edit in (
            {"rules": {"preset": "hokm", "blind_call": True}, "keep_length": True},
            {"level": [1, "beginner"]},
            {"length": ["points", 11]},
            {"rules": {"preset": "hokm"}, "keep_length": True},
            {"level": [3, "master"]},
        ):
            await owner.say("configure", **edit)
        room = await owner.until("room", lambda room: room["seats"][3]["level"] == "master")
        assert read_rules(room["rules"]) == rules_of("hokm", match_target=11)
        assert room["seats"][1]["level"] == "beginner"
        for edit in ({"level": [1, "wizard"]}, {"length": ["days", 1]}, {"answers": {"x": 1}}):
            await owner.say("configure", **edit)
            assert await owner.trouble() == "not_allowed"
