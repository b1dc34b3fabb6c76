"""A desktop reaches a broker by its other listeners, and through the system's proxy."""

import asyncio
import json
from base64 import b64encode
from contextlib import asynccontextmanager, suppress

import pytest

from engine.online.relay import brokers, uplink
from engine.online.relay.switchboard import Subscription
from engine.online.relay.uplink import Uplink
from tests.support.brokers import free_port, needs_mosquitto
from tests.support.guests import in_event_loop
from tests.support.relayed import far_venue, until

pytestmark = needs_mosquitto


@asynccontextmanager
async def passage(to_port, port=0, answer=None):
    """Leads to a port on loopback. With an `answer` it is an HTTP proxy, and keeps its requests."""
    writers = []

    async def pour(reader, writer):
        writers.append(writer)
        with suppress(OSError):
            while data := await reader.read(4096):
                writer.write(data)
        writer.close()

    async def lead(reader, writer):
        if answer:
            server.requests.append((await reader.readuntil(b"\r\n\r\n")).decode())
            writer.write(f"HTTP/1.1 {answer}\r\n\r\n".encode())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", to_port)
        await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))

    server = await asyncio.start_server(lead, "127.0.0.1", port)
    server.requests, server.port = [], server.sockets[0].getsockname()[1]
    try:
        yield server
    finally:
        server.close()
        for each in writers:
            each.close()


@asynccontextmanager
async def uplink_to(url):
    made = Uplink(url, Subscription(["courtpiece/test"]), lambda: None)
    try:
        yield made
    finally:
        made.close()


@pytest.fixture
def web_port(two_brokers, tmp_path, monkeypatch):
    """Of a shipped broker whose plain listener alone answers so far."""
    port, plain = free_port(), two_brokers[0].plain_port
    listeners = [
        f"ws://127.0.0.1:{port}",
        f"mqtts://127.0.0.1:{plain}",
        f"mqtt://127.0.0.1:{plain}",
    ]
    monkeypatch.setattr(brokers, "FILE", tmp_path / "brokers.json")
    monkeypatch.setattr(uplink, "HEAD_START_S", 0.05)
    brokers.FILE.write_text(json.dumps([listeners]))
    return port


@in_event_loop
async def test_desktops_play_by_another_listener_until_the_first_is_back(web_port, two_brokers):
    async with far_venue([]) as far:
        owner, friend = await far.start()
        [way] = far.relay.board.uplinks
        assert not way.serves_phones
        assert far.relay.invitation.brokers == (f"ws://127.0.0.1:{web_port}",)
        async with passage(two_brokers[0].port, web_port):
            await until(lambda: way.serves_phones)
            assert len(way._listeners) == 1
            await asyncio.gather(
                *(
                    each.play(until=lambda table: len(table["actions"]) > 8)
                    for each in (owner, friend)
                )
            )


@in_event_loop
async def test_a_game_waits_for_a_phone_whose_listener_has_gone(web_port, two_brokers):
    async with far_venue([]) as far:
        board = far.relay.board
        async with passage(two_brokers[0].port, web_port):
            await until(lambda: board.serves_phones)
            phone, _ = await far.start(language="en")
        await until(lambda: board.is_up and not board.serves_phones)
        [room] = far.here.server.rooms.values()
        assert not room.play.is_held
        far.relay.lines[phone.socket._public][1].close()
        await until(lambda: room.play.is_held)
        assert not any(each and each.cover_at for each in room.people)


def test_a_login_never_goes_to_another_listener(web_port):
    url = f"ws://asha:secret@127.0.0.1:{web_port}"
    assert brokers.listeners_of(url) == [url]


@pytest.fixture
def set_proxy(monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    return lambda url: monkeypatch.setenv("https_proxy", url)


@in_event_loop
async def test_the_systems_proxy_is_used_beyond_this_network(two_brokers, set_proxy, monkeypatch):
    broker = two_brokers[0]
    async with passage(broker.port, answer="200 OK") as proxy:
        set_proxy(f"http://asha:p%40ss@127.0.0.1:{proxy.port}")
        async with uplink_to(broker.url) as near:
            await until(lambda: near.in_use)
        assert proxy.requests == []
        monkeypatch.setattr(brokers, "is_local", lambda _: False)
        async with uplink_to(broker.url) as far:
            await until(lambda: far.in_use)
        assert proxy.requests[0].startswith(f"CONNECT 127.0.0.1:{broker.port} ")
        assert b64encode(b"asha:p@ss").decode() in proxy.requests[0]


@pytest.mark.parametrize("kind", ["refusing", "dead", "malformed"])
@in_event_loop
async def test_a_proxy_that_is_in_the_way_is_named(two_brokers, set_proxy, monkeypatch, kind):
    monkeypatch.setattr(brokers, "is_local", lambda _: False)
    async with passage(two_brokers[0].port, answer="403 Forbidden") as proxy:
        port = {"refusing": proxy.port, "dead": free_port(), "malformed": "eighty"}[kind]
        set_proxy(f"127.0.0.1:{port}")
        async with uplink_to(two_brokers[0].url) as way:
            await until(lambda: way.fault)
            assert "proxy does not let the game through" in str(way.fault)
