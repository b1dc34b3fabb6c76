"""A match goes through brokers whole, whatever becomes of them or of the host."""

import asyncio
import json

import pytest

from engine.cli.serve import relaying
from engine.errors import InputError, MalformedError, NewerVersionError
from engine.house_rules import read_rules
from engine.online.relay import brokers
from engine.online.relay.guest import RelayGuest
from engine.online.relay.host import invitation_of
from engine.online.relay.invitation import find_invitation
from engine.online.rooms.limits import Limits
from engine.presentation.words.relay import NO_BROKER, NO_HOST
from engine.record import read_record
from tests.support.brokers import free_port, needs_mosquitto
from tests.support.guests import first_choice, in_event_loop, on_turn, venue
from tests.support.relayed import SECRET, eavesdropper, far_venue, until

INVITATION = invitation_of(SECRET, "7K3M92", ["wss://asha:p%40ss@broker.example.org:8081/mqtt"])


def test_only_mosquittos_broker_is_shipped_and_no_test_can_reach_it(no_public_broker):
    [[for_phones, *others]] = json.loads(no_public_broker.read_bytes())
    assert for_phones == "wss://test.mosquitto.org:8081"
    assert others == ["mqtts://test.mosquitto.org:8886", "mqtt://test.mosquitto.org:1883"]
    assert invitation_of(SECRET, "", ()).brokers == ()


@pytest.mark.parametrize(
    "typed",
    [
        INVITATION.text,
        INVITATION.text.lower().replace("0", "O"),
        f"Come and play: *{INVITATION.link('https://example.org/game/')}* (until nine)",
        f"{INVITATION.text[:70]}\r\n{INVITATION.text[70:]}",
        INVITATION.text.translate(str.maketrans("123", "\u06f1\u06f2\u06f3")),
    ],
)
def test_an_invitation_is_read_as_people_paste_it(typed):
    assert find_invitation(typed) == INVITATION


def test_an_invitation_that_is_cut_or_newer_is_named():
    assert find_invitation("7K3M92") is None
    for cut in range(1, 9):
        with pytest.raises(MalformedError, match="cut short"):
            find_invitation(INVITATION.text[:-cut])
    with pytest.raises(NewerVersionError):
        find_invitation(INVITATION.text.replace("ANY1", "ANY2"))


@needs_mosquitto
@in_event_loop
async def test_no_move_is_lost_or_doubled_as_one_broker_dies_and_then_both(two_brokers):
    async with far_venue(two_brokers) as far:
        owner, friend = await far.start(redeal="never")
        playing = asyncio.create_task(friend.play())
        await owner.play(until=lambda table: len(table["actions"]) > 8)
        two_brokers[0].kill()
        table = await owner.play(until=lambda table: on_turn(table) and len(table["actions"]) > 16)
        two_brokers[1].kill()
        await until(lambda: not (far.relay.board.is_up or owner.socket.board.is_up))
        await owner.move(first_choice(table))
        two_brokers[0].start()
        assert (await owner.until("table"))["actions"] == [*table["actions"], first_choice(table)]
        await asyncio.gather(owner.play(), playing)
        actions = read_record((await friend.until("finished"))["record"].encode()).deal.actions
        tables = [each for each in map(json.loads, friend.heard) if each["type"] == "table"]
        assert [len(each["actions"]) for each in tables] == list(range(len(actions) + 1))


@needs_mosquitto
@in_event_loop
async def test_no_clock_runs_while_the_last_broker_is_gone(two_brokers):
    async with far_venue(two_brokers[:1]) as far:
        code, token = far.here.server.open_room(read_rules({"preset": "hokm"}), "Asha")
        owner = await far.here.join(code, token=token)
        friend = await far.join(code, name="Bilal")
        await friend.until("room")
        await owner.say("configure", levels=["beginner"] * 4)
        await owner.say("start")
        playing = asyncio.create_task(owner.play())
        table = await friend.play(until=on_turn)
        play = far.here.server.rooms[code].play
        was_due = play._timer.when()
        two_brokers[0].kill()
        await until(lambda: owner.latest["room"]["waits_for_relay"])
        assert play._timer.cancelled()
        assert play.host._running_since is None
        back_at = asyncio.get_running_loop().time()
        two_brokers[0].start()
        await until(lambda: not owner.latest["room"]["waits_for_relay"])
        assert not play._timer.cancelled()
        assert play._timer.when() >= back_at + Limits().idle_turn_s > was_due
        await friend.move(first_choice(table))
        assert (await friend.until("table"))["actions"] == [*table["actions"], first_choice(table)]
        playing.cancel()


@needs_mosquitto
@in_event_loop
async def test_an_outage_holds_only_the_rooms_that_it_cuts(two_brokers):
    async with far_venue(two_brokers[:1]) as far:
        await far.start()
        code, token = far.here.server.open_room(read_rules({"preset": "hokm"}), "Chand")
        near = await far.here.join(code, token=token)
        await near.say("start")
        await near.until("table")
        two_brokers[0].kill()
        await until(lambda: not far.relay.board.is_up)
        assert [each.play.is_held for each in far.here.server.rooms.values()] == [True, False]


@needs_mosquitto
@in_event_loop
async def test_a_restarted_host_gives_the_seat_back_by_the_same_invitation(two_brokers, tmp_path):
    async with far_venue(two_brokers, tmp_path) as far:
        owner, _ = await far.start()
        await far.relay.stop()
        await owner.until("closed")
    async with far_venue(two_brokers, tmp_path) as far:
        welcome = owner.latest["welcome"]
        back = await far.join(welcome["code"], token=welcome["token"])
        assert (await back.until("table"))["dealer"] == owner.latest["table"]["dealer"]


@needs_mosquitto
@in_event_loop
async def test_nothing_is_retained_and_an_idle_line_sets_no_timer(two_brokers):
    async with eavesdropper(two_brokers[0]) as spy, far_venue(two_brokers) as far:
        owner, friend = await far.start()
        lines = [
            owner.socket.line,
            friend.socket.line,
            *(each for _, each in far.relay.lines.values()),
        ]
        await until(
            lambda: not any(each._resending or each._acking or each._probing for each in lines)
        )
        assert spy.heard
        assert all(each.is_open for each in lines)
        async with eavesdropper(two_brokers[0]) as later:
            later.publish("marker", b"")
            await until(lambda: later.heard)
            assert not any(each.retain for each in later.heard)


@needs_mosquitto
@in_event_loop
async def test_an_absent_host_a_dead_broker_and_another_page_are_told_apart(two_brokers):
    for url, fault in (
        (two_brokers[0].url, NO_HOST),
        (f"ws://127.0.0.1:{free_port()}", NO_BROKER),
    ):
        guest = RelayGuest(invitation_of(SECRET, "7K3M92", [url]))
        if fault is NO_HOST:
            await until(lambda guest=guest: guest.board.is_up)
        with pytest.raises(InputError, match=fault):
            await guest.connect(0.05)
        await guest.close()
    async with far_venue(two_brokers) as far:
        assert await (await far.join("7K3M92", page=99)).trouble() == "other_protocol"


@needs_mosquitto
@in_event_loop
async def test_serve_keeps_its_key_and_its_login(two_brokers, tmp_path, capsys):
    own = brokers.read_brokers([two_brokers[0].url.replace("//", "//asha:secret@")])
    for _ in range(2):
        async with (
            venue(tmp_path) as here,
            relaying(here.server, tmp_path, own, "https://example.org"),
        ):
            pass
    first, second = (line for line in capsys.readouterr().out.splitlines() if "#ANY1" in line)
    assert first == second
    assert find_invitation(first).own_brokers == (two_brokers[0].url,)
