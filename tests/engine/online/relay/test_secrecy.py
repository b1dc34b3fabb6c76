"""Somebody who hears every topic, and holds the invitation too, gains nothing by it."""

import asyncio
import os
import zlib
from random import Random

import pytest
from nacl.public import PrivateKey

from engine.online.relay import host
from engine.online.relay.frames import (
    KEY_BYTES,
    LARGE,
    MOST_DATA,
    SEALING,
    SMALL,
    Frame,
    Kind,
    Seal,
    Topics,
)
from tests.support.brokers import needs_mosquitto
from tests.support.guests import first_choice, in_event_loop, on_turn
from tests.support.relayed import eavesdropper, far_venue, until

pytestmark = needs_mosquitto


async def after_all_that(spy, guest):
    """Returns once the host and the guest have both dealt with all that the spy has sent."""
    spy.heard.clear()
    spy.publish("marker", b"")
    await until(lambda: any(each.topic == "marker" for each in spy.heard))
    await guest.say("ping")
    await guest.until("pong")


@pytest.mark.parametrize("preset", ["hidden-rung", "dehla-pakad"])
@in_event_loop
async def test_nothing_can_be_read_and_every_table_is_one_frame_of_one_size(two_brokers, preset):
    async with eavesdropper(two_brokers[0]) as spy, far_venue(two_brokers[:1]) as far:
        owner, friend = await far.start(language="ur", preset=preset, redeal="never")
        await asyncio.gather(owner.play(), friend.play())
        key, own = far.relay.invitation.key, PrivateKey.generate()
        sealed = [each for each in spy.heard if len(each.payload) > 1]
        assert len(sealed) > 50
        for message in sealed:
            is_to_host = message.topic == Topics(key).host
            box = message.payload[KEY_BYTES:] if is_to_host else message.payload
            assert len(box) - SEALING in (SMALL, LARGE)
            assert not any(each in message.payload for each in (key, b"Bilal", b"table"))
            guest_key = (
                message.payload[:KEY_BYTES] if is_to_host else bytes.fromhex(message.topic[-64:])
            )
            assert not any(
                Seal(own, each, is_host=is_to_host).opened(box) for each in (key, guest_key)
            )
        tables = [each for each in (*owner.heard, *friend.heard) if b'"type":"table"' in each]
        assert max(len(zlib.compress(each)) for each in tables) < 0.7 * MOST_DATA


@in_event_loop
async def test_nobody_can_pose_as_the_host_or_as_another_guest(two_brokers):
    async with eavesdropper(two_brokers[0]) as spy, far_venue(two_brokers[:1]) as far:
        owner, friend = await far.start()
        topics, own, line = (
            Topics(far.relay.invitation.key),
            PrivateKey.generate(),
            friend.socket.line,
        )
        victim = friend.socket._public
        # Even the session is granted to the spy here, which no spy could learn.
        leave = Frame(Kind.DATA, line.session, line._sent, data=b'{"type": "leave"}')
        spy.publish(topics.host, victim + Seal(own, topics.host_key, is_host=False).sealed(leave))
        spy.publish(
            topics.guest(victim),
            Seal(own, victim, is_host=True).sealed(Frame(Kind.BYE, line.session)),
        )
        for message in [each for each in spy.heard if each.topic == topics.guest(victim)]:
            spy.publish(topics.host, victim + message.payload)  # The host's own words, sent back.
        await after_all_that(spy, friend)
        assert line.is_open
        assert far.here.server.rooms[owner.latest["welcome"]["code"]].people[2].connection


@in_event_loop
async def test_no_move_can_be_replayed_in_its_session_or_after_a_restart(two_brokers, tmp_path):
    async with eavesdropper(two_brokers[0]) as spy:
        async with far_venue(two_brokers[:1], tmp_path) as far:
            owner, friend = await far.start(redeal="never")
            code = owner.latest["welcome"]["code"]
            playing = asyncio.create_task(friend.play(until=lambda table: False))
            await owner.play(until=lambda table: on_turn(table) and len(table["actions"]) > 6)
            playing.cancel()
            await owner.say("portrait", portrait=5)
            await owner.say("portrait", portrait=6)
            await owner.until("room", lambda room: room["seats"][0]["portrait"] == 6)
            said = [
                each for each in spy.heard if each.topic == Topics(far.relay.invitation.key).host
            ]
            room, before = far.here.server.rooms[code], far.here.server.rooms[code].generation
            for message in said[:-1]:
                spy.publish(message.topic, message.payload)
            await after_all_that(spy, owner)
            assert (room.generation, room.people[0].portrait) == (before, 6)
            assert first_choice(owner.latest["table"])
        async with far_venue(two_brokers[:1], tmp_path) as far:
            for message in said:
                spy.publish(message.topic, message.payload)
            await until(lambda: far.relay.lines)
            stranger = await far.join("AAAAAA")
            assert await stranger.trouble() == "wrong_code"
            assert far.here.server.rooms == {}, "a replayed join has woken the room"


@in_event_loop
async def test_junk_costs_bounded_work_and_no_memory(two_brokers, monkeypatch):
    monkeypatch.setattr(host, "_STRANGERS_A_SECOND", 5)
    agreements = []
    monkeypatch.setattr(host, "Seal", lambda *a, **k: agreements.append(1) or Seal(*a, **k))
    async with eavesdropper(two_brokers[0]) as spy, far_venue(two_brokers[:1]) as far:
        owner, _ = await far.start()
        rng, topic = Random(1), Topics(far.relay.invitation.key).host
        sizes = (0, 1, 31, KEY_BYTES + SEALING + SMALL, KEY_BYTES + SEALING + LARGE)
        for size in (*rng.choices(sizes, k=400), 10**6):
            spy.publish(topic, os.urandom(size))
        spy.publish(topic, bytes(KEY_BYTES + SEALING + SMALL))
        await after_all_that(spy, owner)
        assert (len(far.relay.lines), len(agreements) < 60) == (2, True)
