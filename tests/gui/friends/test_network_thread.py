"""Closing the window never waits for ever on the network."""

import asyncio
from contextlib import suppress

from courtpiece_gui.friends import network_thread


def test_work_that_swallows_its_cancellation_is_still_ended(monkeypatch):
    async def work():
        with suppress(asyncio.CancelledError):
            thread.call(thread._stopping.set)
            await asyncio.Event().wait()
        swallowed.append(True)
        await asyncio.Event().wait()

    monkeypatch.setattr(network_thread, "_WINDING_UP_S", 0.01)
    swallowed, thread = [], network_thread.NetworkThread(work)
    thread.daemon = True
    thread.start()
    thread.join(20)
    assert swallowed and not thread.is_alive()
