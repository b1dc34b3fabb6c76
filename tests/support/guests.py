"""A room server on loopback, and guests who speak to it in JSON."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps

import aiohttp

from engine.online.rooms.limits import Limits
from engine.online.rooms.saving import RoomFolder
from engine.online.rooms.server import RoomServer
from engine.room_protocol.messages import PROTOCOL

TIRELESS = Limits(messages_a_second=10_000, message_burst=10_000)
_PATIENCE_S = 20


def in_event_loop(test):
    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(asyncio.wait_for(test(*arguments, **named), 3 * _PATIENCE_S))

    return run


class Guest:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        """Every message as it arrived, in text."""
        self.latest = {}

    async def say(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def hear(self):
        frame = await self.socket.receive(_PATIENCE_S)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            return {"type": "closed"}
        self.heard.append(frame.data)
        message = json.loads(frame.data)
        self.latest[message["type"]] = message
        return message

    async def until(self, kind, condition=lambda message: True):
        while True:
            message = await self.hear()
            if message["type"] == kind and condition(message):
                return message
            assert message["type"] != "closed", self.heard[-1:]

    async def trouble(self):
        return (await self.until("refused"))["trouble"]

    async def move(self, choice):
        await self.say("move", generation=self.latest["table"]["generation"], choice=choice)

    async def play(self, until=lambda table: table["end"]):
        """Take the first action on offer at each turn, and deal on. Stops before answering."""
        table = self.latest.get("table") or await self.until("table")
        while not until(table):
            if choice := first_choice(table):
                await self.move(choice)
            table = await self.until("table")
        return table


def first_choice(table):
    passing = ("claim", "play_for_me", "correct")
    return next((each for each in table["choices"] if each not in passing), None)


def on_turn(table):
    return first_choice(table) not in (None, "next_deal")


class Venue:
    def __init__(self, server, port, session):
        self.server, self.url, self._session = server, f"http://127.0.0.1:{port}", session

    async def connect(self, code="", **options):
        return Guest(await self._session.ws_connect(f"{self.url}/ws?code={code}", **options))

    async def knock(self, code, **fields):
        guest = await self.connect(code)
        await guest.say("join", **{"protocol": PROTOCOL, **fields})
        return guest

    async def join(self, code, **fields):
        guest = await self.knock(code, **fields)
        await guest.until("room")
        return guest

    async def rejoin(self, guest):
        welcome = guest.latest["welcome"]
        return await self.join(welcome["code"], token=welcome["token"])

    async def gather(self, people=2, **rules):
        """An owner and friends in a lobby, with quick bots in the other seats."""
        owner = await self.connect()
        short = {"preset": "hokm", "match_end": "deals", "match_target": 1}
        await owner.say("create", protocol=PROTOCOL, name="Owner", rules={**short, **rules})
        code = (await owner.until("room"))["code"]
        await owner.say("configure", levels=["beginner"] * 4)
        return [owner, *[await self.join(code, name=f"Guest {n}") for n in range(1, people)]]

    async def start(self, people=2, **rules):
        guests = await self.gather(people, **rules)
        await guests[0].say("start")
        for guest in guests:
            await guest.until("table")
        return guests


def room_folder(folder):
    """Folders that lie side by side share their keys."""
    return RoomFolder(folder, folder.parent / "keys")


@asynccontextmanager
async def venue(folder=None, *, may_create=True, behind_proxy=False, **limits):
    server = RoomServer(
        folder and room_folder(folder),
        pace=0,
        may_create=may_create,
        behind_proxy=behind_proxy,
        limits=replace(TIRELESS, **limits),
    )
    port = await server.start("127.0.0.1", 0)
    try:
        async with aiohttp.ClientSession() as session:
            yield Venue(server, port, session)
    finally:
        await server.stop()
