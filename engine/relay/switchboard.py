"""A connection to every broker at once. What is sent goes through all, so that any may fail."""

import asyncio
import ssl
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from threading import BoundedSemaphore
from typing import Any
from urllib.parse import unquote, urlsplit

import truststore
from paho.mqtt import client as mqtt
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from engine.relay.frames import LARGE, NUDGE
from engine.rooms.limits import Allowance

FRAMES_A_SECOND, BURST = 30, 120
"""The most that is sent to a broker. What is over is dropped, and its line sends it again."""
RECONNECT_S = (1, 8)
_KEEPALIVE_S = 6
_LARGEST_PACKET = LARGE + 512
_MOST_UNREAD = 500


class Switchboard:
    """Made on an event loop, where its callbacks run too. Each broker has a thread of its own."""

    def __init__(
        self,
        brokers: Sequence[str],
        listens_to: Sequence[str],
        nudges: str,
        heard: Callable[[bytes], None],
        changed: Callable[[], None],
    ) -> None:
        """A broker itself nudges the topic `nudges` when it loses this client."""
        self._loop, self._listens_to = asyncio.get_running_loop(), listens_to
        self._heard, self._changed = heard, changed
        self._up: set[mqtt.Client] = set()
        self._unread = BoundedSemaphore(_MOST_UNREAD)
        self._allowance = Allowance(BURST, FRAMES_A_SECOND, time.monotonic())
        self._is_closed = False
        self._clients = [self._connect(each, nudges) for each in brokers]

    @property
    def is_up(self) -> bool:
        return bool(self._up)

    def publish(self, topic: str, payload: bytes) -> None:
        if self._allowance.spend(time.monotonic()):
            for client in self._up:
                client.publish(topic, payload)

    def close(self) -> None:
        """It does not wait for the threads, since one may be in the middle of connecting."""
        self._is_closed = True
        for client in self._clients:
            client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))

    def _connect(self, broker: str, nudges: str) -> mqtt.Client:
        parts = urlsplit(broker)
        client = mqtt.Client(
            CallbackAPIVersion.VERSION2, protocol=mqtt.MQTTv5, transport="websockets"
        )
        client.ws_set_options(parts.path or "/mqtt")
        if parts.scheme == "wss":
            client.tls_set_context(_trust())
        if parts.username:
            client.username_pw_set(unquote(parts.username), unquote(parts.password or ""))
        client.will_set(nudges, NUDGE)
        client.reconnect_delay_set(*RECONNECT_S)
        client.on_connect, client.on_message = self._subscribe, self._pass_on
        client.on_subscribe = lambda client, *_: self._call(self._note, client, True)
        client.on_disconnect = lambda client, *_: self._call(self._note, client, False)
        terms = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
        terms.MaximumPacketSize = _LARGEST_PACKET
        port = parts.port or (443 if parts.scheme == "wss" else 80)
        client.connect_async(parts.hostname or "", port, _KEEPALIVE_S, properties=terms)
        client.loop_start()
        return client

    def _subscribe(
        self, client: mqtt.Client, _: Any, __: Any, reason: ReasonCode, ___: Any
    ) -> None:
        if self._is_closed:
            client.disconnect()
        elif not reason.is_failure:
            client.subscribe([(topic, 0) for topic in self._listens_to])

    def _pass_on(self, _: mqtt.Client, __: Any, message: mqtt.MQTTMessage) -> None:
        if not message.retain and self._unread.acquire(blocking=False):
            self._call(self._read, message.payload)

    def _call(self, then: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(then, *arguments)

    def _read(self, payload: bytes) -> None:
        self._unread.release()
        if not self._is_closed:
            self._heard(payload)

    def _note(self, client: mqtt.Client, is_up: bool) -> None:
        if (client in self._up) != is_up and not self._is_closed:
            self._up ^= {client}
            self._changed()


@cache
def _trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
