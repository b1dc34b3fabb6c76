"""A match through two failing brokers: `python -m tests.benchmarks.relay`. It needs root.

A desktop host, a desktop guest and two Chromium phones each have a network namespace with only
loopback in it. There, two ports lead to the brokers, by Unix sockets that delay all data. Each
player notes the cards that it plays, and in the end those must be exactly the record's.
"""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.record import read_record
from tests.benchmarks.relay_players import NAMES, PORTS, joined
from tests.support.brokers import Broker

DELAY_S, OUTAGE_S = 0.3, 30
"""The delay is from one player to another, so half of it is on each side of the broker."""


def start(name, folder):
    inside = 'ip link set lo up && exec "$@"'
    player = [sys.executable, "-m", "tests.benchmarks.relay_players", name, folder]
    return subprocess.Popen(
        ["unshare", "--net", "sh", "-c", inside, "sh", *player],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        start_new_session=True,
    )


def cards_of(name, folder):
    with suppress(FileNotFoundError):
        return (folder / f"{name}.cards").read_text().split()
    return []


async def mishaps(folder, brokers, players):
    async def after(cards, event):
        while sum(len(cards_of(name, folder)) for name in NAMES) < cards:
            assert not any(each.poll() for each in players.values()), "a player failed"
            await asyncio.sleep(0.1)
        print(f"{time.strftime('%X')} after {cards} cards: {event}", flush=True)

    await after(6, "one broker is killed")
    brokers[0].kill()
    await after(13, f"both are down for {OUTAGE_S} s")
    brokers[1].kill()
    await asyncio.sleep(OUTAGE_S)
    for broker in brokers:
        broker.start()
    await after(22, "the host is killed, and started again")
    before = cards_of(NAMES[0], folder)
    while cards_of(NAMES[0], folder) == before:
        await asyncio.sleep(0.05)
    await asyncio.sleep(DELAY_S)  # Its own card is saved, and the next player's is on its way.
    players[NAMES[0]].kill()
    players[NAMES[0]].wait()
    players[NAMES[0]] = start(NAMES[0], folder)
    for name in NAMES[1:]:
        assert await asyncio.to_thread(players[name].wait) == 0
    (folder / "over").touch()
    assert await asyncio.to_thread(players[NAMES[0]].wait) == 0


async def run(folder):
    brokers = [Broker(folder) for _ in PORTS]
    for port, broker in zip(PORTS, brokers, strict=True):
        onward = partial(asyncio.open_connection, "127.0.0.1", broker.port)
        await asyncio.start_unix_server(partial(joined, onward, DELAY_S / 2), folder / str(port))
    players = {name: start(name, folder) for name in NAMES}
    try:
        await asyncio.wait_for(mishaps(folder, brokers, players), 900)
    finally:
        for player in players.values():
            with suppress(ProcessLookupError):  # A phone's browser is in its group.
                os.killpg(player.pid, signal.SIGKILL)
        for broker in brokers:
            broker.kill()


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        asyncio.run(run(folder))
        hosts, guests = (
            read_record(next((folder / name / "history").iterdir()).read_bytes())
            for name in NAMES[:2]
        )
        is_sound = hosts.logs == guests.logs
        print(f"The two desktops' records are the same: {is_sound}")
        for seat, each in enumerate(hosts.seats):
            recorded = [play.card for play in hosts.deal.board.plays() if play.seat == seat]
            played = cards_of(each.name, folder)
            print(f"{each.name} played {' '.join(played)}; recorded {' '.join(recorded)}")
            is_sound &= played == recorded
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
