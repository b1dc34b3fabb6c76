"""A room server behind brokers, guests who reach it that way, and somebody who hears it all."""

import asyncio
import json
from contextlib import asynccontextmanager

from paho.mqtt import client as mqtt
from paho.mqtt.enums import CallbackAPIVersion

from engine.house_rules import read_rules
from engine.online.relay.brokers import read_brokers
from engine.online.relay.guest import RelayGuest
from engine.online.relay.host import RelayHost
from engine.online.relay.uplink import Uplink
from engine.room_protocol.messages import PROTOCOL
from tests.support.guests import Guest, venue

SECRET = "07" * 32


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


class FarGuest(Guest):
    async def say(self, kind, **fields):
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def hear(self):
        data = await self.socket.receive()
        message = json.loads(data) if data else {"type": "closed"}
        self.heard.append(data)
        self.latest[message["type"]] = message
        return message


class FarVenue:
    def __init__(self, here, relay):
        self.here, self.relay, self.guests = here, relay, []

    async def join(self, code, **fields):
        socket = RelayGuest(self.relay.invitation._replace(code=code))
        self.guests.append(socket)
        await socket.connect(None)
        guest = FarGuest(socket)
        await guest.say("join", **{"protocol": PROTOCOL, **fields})
        return guest

    async def start(self, language=None, **rules):
        """An owner and a friend, both through the brokers, at a table."""
        short = {"preset": "hokm", "match_end": "deals", "match_target": 1}
        code, token = self.here.server.open_room(read_rules(short | rules), "Asha")
        owner = await self.join(code, token=token, language=language)
        friend = await self.join(code, name="Bilal")
        await friend.until("room")
        await owner.say("configure", levels=["beginner"] * 4)
        await owner.say("start")
        await asyncio.gather(owner.until("table"), friend.until("table"))
        return owner, friend


@asynccontextmanager
async def far_venue(brokers, folder=None, guests_urls=(), **limits):
    async with venue(folder, **limits) as here:
        own = read_brokers([each.url for each in brokers], guests_urls)
        far = FarVenue(here, RelayHost(Uplink, here.server.reception, SECRET, own))
        try:
            await until(lambda: all(each.in_use for each in far.relay.board.uplinks))
            yield far
        finally:
            await far.relay.stop()
            for guest in far.guests:
                guest.board.close()


@asynccontextmanager
async def eavesdropper(broker):
    """A client that subscribes to every topic. Its `heard` has each message."""
    client = mqtt.Client(CallbackAPIVersion.VERSION2)
    client.heard, subscribed = [], []
    client.on_message = lambda _, __, message: client.heard.append(message)
    client.on_subscribe = lambda *_: subscribed.append(True)
    client.connect("127.0.0.1", broker.plain_port)
    client.subscribe("#")
    client.loop_start()
    try:
        await until(lambda: subscribed)
        yield client
    finally:
        client.disconnect()
