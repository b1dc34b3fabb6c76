"""The sealed line on the local network takes only what is in turn, and nothing in clear."""

import json
from contextlib import asynccontextmanager

import aiohttp
import pytest

from engine.online.relay import local
from engine.online.relay.frames import Frame, Kind
from engine.room_protocol.messages import PROTOCOL
from tests.support.guests import first_choice, in_event_loop
from tests.support.sealed import sealed_room

JOIN = json.dumps({"type": "join", "protocol": PROTOCOL, "name": "Bilal", "language": "hi"})
PING = b'{"type": "ping"}'


@asynccontextmanager
async def dialled(route=local.ROUTE, **limits):
    async with sealed_room(**limits) as room, aiohttp.ClientSession() as session:
        yield room, await session.ws_connect(f"{room.url}{route.format(room.code)}")


async def seated(room, socket):
    guest = local.LocalGuest(socket)
    await guest.connect(room.code, room.key)
    await guest.send(JOIN)
    assert json.loads(await guest.receive())["type"] == "welcome"
    return guest


async def kinds_until_closed(guest):
    kinds = []
    while message := await guest.receive():
        kinds.append(json.loads(message)["type"])
    return kinds


@in_event_loop
async def test_a_client_in_clear_is_told_to_update_and_gets_no_seat():
    async with dialled("/ws?code={}") as (room, socket):
        await socket.send_str(JOIN)
        assert (await socket.receive_json())["trouble"] == "other_protocol"
        assert len(room.room.everybody) == 1


@pytest.mark.parametrize("fault", ["repeated", "of another session", "in clear", "too long"])
@in_event_loop
async def test_a_frame_that_does_not_belong_ends_the_line(fault):
    async with dialled() as (room, socket):
        guest = await seated(room, socket)
        if fault == "repeated":
            await guest._put(Frame(Kind.DATA, guest._session, 1, data=PING))
        elif fault == "of another session":
            await guest._put(Frame(Kind.DATA, bytes(16), 2, data=PING))
        elif fault == "in clear":
            await socket.send_bytes(PING)
        else:
            await guest.send(PING.ljust(5000))
        assert "pong" not in await kinds_until_closed(guest)


@pytest.mark.parametrize("hello", [None, b"", b"short", bytes(200)])
@in_event_loop
async def test_a_greeting_that_is_garbled_or_never_comes_is_dropped_quietly(hello, caplog):
    async with dialled(opening_s=0.05) as (_, socket):
        await socket.receive_bytes()
        if hello is not None:
            await socket.send_bytes(hello)
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
    assert not caplog.text


@in_event_loop
async def test_every_table_is_of_one_size():
    async with dialled() as (room, socket):
        guest = await seated(room, socket)
        room.start()
        sizes = set()
        while not (table := json.loads(message := await guest.receive())).get("result"):
            if table["type"] == "table":
                sizes.add(len(message))
                if choice := first_choice(table):
                    move = {"type": "move", "generation": table["generation"], "choice": choice}
                    await guest.send(json.dumps(move))
        assert len(sizes) == 1
