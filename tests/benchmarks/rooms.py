"""Load on a room server: `python -m tests.benchmarks.rooms [ROOMS [SECONDS [GAP]]]`.

The server is a process of its own on loopback, with saving on. Each room has four clients and takes
an action every GAP seconds. All are phones: the server words the table for them, and each pings
after 3 s of silence. Rooms get a head start of up to two tricks, so that they do not all call, or
end a trick, at once. The time is from sending a move to reading the table that it led to.
"""

import asyncio
import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import quantiles

import aiohttp

from engine.cli.serve import serve
from engine.online.rooms.limits import Limits
from engine.online.rooms.saving import RoomFolder
from engine.online.rooms.server import RoomServer
from engine.room_protocol.messages import PROTOCOL
from tests.support.guests import Venue, first_choice

RULES = {"preset": "double-sar", "redeal": "never", "match_target": 99}
PING_S = 3


async def gather(venue, head_start):
    owner = await venue.connect()
    await owner.say("create", protocol=PROTOCOL, rules=RULES, language="en")
    code = (await owner.until("room"))["code"]
    guests = [owner, *[await venue.join(code, language="en") for _ in range(3)]]
    await owner.say("start")
    await asyncio.gather(*(guest.until("table") for guest in guests))
    await play(guests, 0, [0] * head_start, [])
    return guests


async def play(guests, begins, beats, echoes):
    for beat in beats:
        await asyncio.sleep(begins + beat - time.monotonic())
        movers = [guest for guest in guests if first_choice(guest.latest["table"])]
        sent = time.monotonic()
        for guest in movers:
            await guest.move(first_choice(guest.latest["table"]))
        await movers[0].until("table")
        echoes.append(time.monotonic() - sent)
        for guest in guests:
            if guest is not movers[0]:
                await guest.until("table")
            guest.heard.clear()


async def ping_in_the_gaps(guests, begins, beats):
    """`play` reads the answers, on its way to the next table."""
    for beat in beats:
        for silence in range(PING_S, beats.step + 1, PING_S):
            await asyncio.sleep(begins + beat + silence - time.monotonic())
            for guest in guests:
                await guest.say("ping")


async def load(port, rooms, seconds, gap):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        venue, echoes, rng = Venue(None, port, session), [], Random(0)
        tables = [await gather(venue, rng.randrange(9)) for _ in range(rooms)]
        gc.disable()  # The clients' own pauses are not the server's.
        now, beats = time.monotonic(), range(0, seconds, gap)
        starts = [(guests, now + gap * rng.random()) for guests in tables]
        await asyncio.gather(
            *(play(guests, begins, beats, echoes) for guests, begins in starts),
            *(ping_in_the_gaps(guests, begins, beats) for guests, begins in starts),
        )
        return echoes


def main(rooms=1000, seconds=45, gap=3):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", __spec__.name, "serve", folder]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            echoes = asyncio.run(asyncio.wait_for(load(port, rooms, seconds, gap), seconds + 240))
        finally:
            server.terminate()
            server.wait()
        saved = len(list(Path(folder).glob("*.room")))
    cuts = [round(1000 * each, 1) for each in quantiles(echoes, n=100)]
    figures = {"rooms saved": saved, "actions": len(echoes), "load": round(os.getloadavg()[0], 1)}
    print(json.dumps(figures | {"median ms": cuts[49], "95% ms": cuts[94], "99% ms": cuts[98]}))
    return 0 if cuts[94] <= 100 and saved == rooms else 1


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        # Every client comes from one address here, and reads nothing until all rooms are open.
        limits = Limits(
            rooms_an_address=2000,
            connections_an_address=8000,
            new_rooms_a_minute=2000,
            heartbeat_s=600,
            idle_turn_s=600,
        )
        folder = Path(sys.argv[2])
        serve(RoomServer(RoomFolder(folder, folder / "keys"), limits=limits), "127.0.0.1", 0)
    else:
        sys.exit(main(*map(int, sys.argv[1:])))
