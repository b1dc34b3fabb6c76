"""A player who waits on the network, and servers to meet at."""

import time
from contextlib import asynccontextmanager

import msgspec
from aiohttp import web

from courtpiece_gui.friends.session import RemoteSession
from engine.house_rules import changed, write_rules
from engine.house_rules.presets import PRESETS
from engine.online.rooms.limits import Limits
from engine.online.rooms.server import RoomServer
from engine.room_protocol.messages import PROTOCOL, Chair, Room, Welcome
from tests.gui.driver import Player

LOOPBACK = "127.0.0.1"
ONE_DEAL = changed(changed(PRESETS["double-sar"].rules, "match_end", "deals"), "match_target", 1)
THREE_DEALS = changed(ONE_DEAL, "match_target", 3)

WELCOME = Welcome(PROTOCOL, "ABC123", "token")
ROOM = Room(
    code="ABC123",
    you=0,
    owner=0,
    phase="playing",
    rules=write_rules(ONE_DEAL),
    seats=(Chair(name="Asha", level="casual", state="present"),) * 4,
    may_greet=False,
)


class Friend(Player):
    def glance(self):
        super().glance()
        time.sleep(0.01)  # The network thread needs the interpreter too.

    def wait_for(self, text):
        self.wait_until(lambda: text in self.sees())

    def open_friends(self, name):
        self.press("Play with friends")
        self.write(self.sheet.name, name)

    def host(self, name="Asha", server=None):
        self.open_friends(name)
        if server:
            self.press("On a server")
            self.write(self.sheet.server, server)
        self.press("Host")
        self.wait_for("Invite friends")
        return self.window.current.invitation

    def join(self, code, name="Bilal", expect="Invite friends"):
        self.open_friends(name)
        self.write(self.sheet.code, code)
        self.press("Join")
        self.wait_for(expect)

    def come_back(self):
        self.press("Play with friends")
        self.press("Return to the game")

    @property
    def is_at_table(self):
        return isinstance(self.table.session, RemoteSession) and self.table.scene is not None

    def play_if_asked(self):
        self.glance()
        if self.is_at_table and self.table.choices() and self.view.on_turn:
            self.take(self.view.legal()[0])


def play_together(friends, condition):
    def is_done():
        for each in friends:
            each.play_if_asked()
        return all(each.is_at_table and condition(each.table.snapshot) for each in friends)

    friends[0].wait_until(is_done)


@asynccontextmanager
async def room_server(**limits):
    server = RoomServer(None, pace=0, limits=Limits(**limits))
    try:
        yield await server.start(LOOPBACK, 0)
    finally:
        await server.stop()


@asynccontextmanager
async def scripted(script, tls=None):
    """Answers a client's first message with `script[code]`: a response, or messages to send."""

    async def answer(request):
        lines = script[request.query["code"]]
        if isinstance(lines, web.Response):
            return lines
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for _ in socket:
            for line in lines:
                await socket.send_str(
                    line if isinstance(line, str) else msgspec.json.encode(line).decode()
                )
        return socket

    app = web.Application()
    app.router.add_get("/ws", answer)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 0, ssl_context=tls).start()
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
