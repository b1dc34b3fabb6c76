"""How late a busy server's bots are: `python -m tests.benchmarks.bot_rooms [ROOMS [SECONDS]]`.

Each room has one client, who answers in a second, and three `master` bots. A bot's card is late by
the time since the card before it, less the pause that the room means to leave.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from random import Random
from statistics import quantiles

import aiohttp

from engine.online.rooms import play
from engine.presentation.beats import Kind
from engine.presentation.timing import MOTIONS
from engine.room_protocol.messages import PROTOCOL
from tests.benchmarks import rooms
from tests.support.guests import Venue, first_choice


async def sit(venue, delay, ends, lateness):
    await asyncio.sleep(delay)
    guest = await venue.connect()
    await guest.say("create", protocol=PROTOCOL, rules=rooms.RULES)
    await guest.until("room")
    await guest.say("configure", levels=["master"] * 4)
    await guest.say("start")
    due = None
    while time.monotonic() < ends:
        table = await guest.until("table")
        guest.heard.clear()
        if due:
            lateness.append(time.monotonic() - due)
        cards, due = len(table["actions"]) - 1, None
        if choice := first_choice(table):
            await asyncio.sleep(1)
            await guest.move(choice)
        elif cards > 0:
            beats = [Kind.PLAY] if cards % 4 else [Kind.PLAY, Kind.WINNER, Kind.SWEEP]
            pause_ms = play._BREATH_MS + sum(MOTIONS[kind].total for kind in beats)
            due = time.monotonic() + pause_ms / 1000


async def load(port, count, seconds):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        venue, lateness, rng = Venue(None, port, session), [], Random(0)
        ends = time.monotonic() + seconds
        await asyncio.gather(*(sit(venue, 5 * rng.random(), ends, lateness) for _ in range(count)))
        return lateness


def main(count=200, seconds=60):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", rooms.__name__, "serve", folder]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            port = int(server.stdout.readline().rpartition(":")[2])
            lateness = asyncio.run(load(port, count, seconds))
        finally:
            server.terminate()
            server.wait()
    cuts = [round(each, 2) for each in quantiles(lateness, n=100)]
    figures = {"median s": cuts[49], "99% s": cuts[98], "most s": round(max(lateness), 2)}
    print(json.dumps({"cards": len(lateness)} | figures))
    return 0 if cuts[98] <= 1 else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
