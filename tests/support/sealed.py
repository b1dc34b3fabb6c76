"""A room as the app hosts it, on loopback. Its owner never connects, and a bot covers at once."""

from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

from engine.house_rules.presets import PRESETS
from engine.online.relay import local
from engine.online.relay.host import invitation_of
from engine.online.rooms.server import RoomServer
from engine.room_protocol.messages import Start
from tests.support.guests import TIRELESS

_SECRET = "5e" * 32


@asynccontextmanager
async def sealed_room(**limits):
    limits = replace(TIRELESS, grace_s=0, idle_turn_s=3600, owner_away_s=3600, **limits)
    routes = local.sealed_routes(_SECRET)
    server = RoomServer(None, may_create=False, pace=0, limits=limits, routes=routes)
    port = await server.start("127.0.0.1", 0)
    code, _ = server.open_room(PRESETS["double-sar"].rules, "Asha Devi")
    room = server.rooms[code]
    room.levels = ("beginner",) * 4
    try:
        yield SimpleNamespace(
            url=f"http://127.0.0.1:{port}",
            code=code,
            key=invitation_of(_SECRET).key.hex(),
            room=room,
            start=lambda: room.receive(room.people[0], Start()),
        )
    finally:
        await server.stop()
