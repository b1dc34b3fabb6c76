"""The connection to one broker, by the best of its listeners that answers."""

import asyncio
import logging
import ssl
import sys
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import socks  # type: ignore[import-untyped]
import truststore
from paho.mqtt import client as mqtt
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode

from engine.online.relay import brokers
from engine.online.relay.frames import LARGE, NUDGE
from engine.online.relay.switchboard import BrokerError, Subscription
from engine.presentation.words import relay as words

RECONNECT_S = (1, 8)
HEAD_START_S = 2.0
"""How long a listener has to answer before the next one is tried as well."""
ECHO_S = 5.0
_KEEPALIVE_S = 6
_LARGEST_PACKET = LARGE + 512
_LOGIN_REFUSALS = ("Bad user name or password", "Not authorized")

_log = logging.getLogger(__name__)


class Uplink:
    """Made on an event loop, where `changed` is called. Messages are heard on another thread."""

    def __init__(self, url: str, subscription: Subscription, changed: Callable[[], None]) -> None:
        self._make = partial(Listener, subscription=subscription, changed=self._follow)
        self._urls, self._changed = brokers.listeners_of(url), changed
        self._listeners: list[Listener] = []
        self._widening: asyncio.TimerHandle | None = None
        self.has_served_phones = False
        self._widen()

    @property
    def in_use(self) -> "Listener | None":
        return next((each for each in self._listeners if each.is_up), None)

    @property
    def serves_phones(self) -> bool:
        return self._listeners[0].is_up

    @property
    def fault(self) -> BrokerError | None:
        """None until every listener has been tried."""
        is_spent = self.in_use is None and len(self._listeners) == len(self._urls)
        return self._listeners[0].fault if is_spent else None

    def close(self) -> None:
        if self._widening:
            self._widening.cancel()
        for each in self._listeners:
            each.close()

    def _widen(self) -> None:
        self._widening = None
        self._listeners.append(self._make(self._urls[len(self._listeners)]))
        self._plan()

    def _plan(self) -> None:
        """Keep trying the listeners that are better than the one in use, and close the worse."""
        if in_use := self.in_use:
            while self._listeners[-1] is not in_use:
                self._listeners.pop().close()
            if self._widening:
                self._widening.cancel()
            self._widening = None
        elif self._widening is None and len(self._listeners) < len(self._urls):
            self._widening = asyncio.get_running_loop().call_later(HEAD_START_S, self._widen)

    def _follow(self) -> None:
        self.has_served_phones |= self.serves_phones
        self._plan()
        self._changed()


class Listener:
    """An MQTT client with a thread of its own. It keeps trying, whatever went wrong."""

    def __init__(self, url: str, subscription: Subscription, changed: Callable[[], None]) -> None:
        address, login = brokers.split(url)
        self._title = f"{address} as {login.name!r}" if login.name else address
        self._subscription, self._changed = subscription, changed
        self._loop = asyncio.get_running_loop()
        self.is_up = self._is_closed = False
        self.fault: BrokerError | None = None
        self._logged = ""
        self._retry: asyncio.TimerHandle | None = None

        parts = urlsplit(address)
        self._host, is_web = parts.hostname or "", parts.scheme in ("ws", "wss")
        self._client = client = mqtt.Client(
            CallbackAPIVersion.VERSION2,
            protocol=mqtt.MQTTv5,
            transport="websockets" if is_web else "tcp",
        )
        client.ws_set_options(parts.path if parts.path.strip("/") else "/mqtt")
        if parts.scheme in ("wss", "mqtts"):
            # Not shared: a context is locked for the whole of a handshake, however slow.
            client.tls_set_context(truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        if login.name:
            client.username_pw_set(login.name, login.password)
        if subscription.nudges:
            client.will_set(subscription.nudges, NUDGE)
        client.reconnect_delay_set(*RECONNECT_S)
        client.on_pre_connect = self._take_proxy
        client.on_connect_fail = lambda *_: self._call(self._failed, sys.exception())
        client.on_connect, client.on_message = self._connected, self._pass_on
        client.on_subscribe = lambda *told: self._call(self._subscribed, told[3])
        client.on_disconnect = lambda *told: self._call(self._dropped, told[3])
        terms = Properties(PacketTypes.CONNECT)  # type: ignore[no-untyped-call]
        terms.MaximumPacketSize = _LARGEST_PACKET
        port = parts.port or (443 if parts.scheme == "wss" else 80)
        client.connect_async(self._host, port, _KEEPALIVE_S, properties=terms)
        client.loop_start()

    def publish(self, topic: str, payload: bytes) -> None:
        self._client.publish(topic, payload)

    def close(self) -> None:
        """It does not wait for the thread, which may be in the middle of connecting."""
        self._is_closed = True
        self._client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))

    def _take_proxy(self, client: mqtt.Client, _: Any) -> None:
        try:
            if proxy := _proxy_to(self._host):
                client.proxy_set(**proxy)
        except ValueError as error:  # Any but an OSError would end the thread.
            raise socks.ProxyError("the proxy's address is malformed") from error

    def _connected(
        self, client: mqtt.Client, _: Any, __: Any, reason: ReasonCode, ___: Any
    ) -> None:
        if self._is_closed:
            client.disconnect()
        elif reason.is_failure:
            sentence = words.LOGIN_REFUSED if str(reason) in _LOGIN_REFUSALS else ""
            self._call(self._note, False, reason, sentence)
        else:
            self._subscribe()

    def _subscribe(self) -> None:
        self._client.subscribe([(topic, 0) for topic in self._subscription.listens_to])

    def _pass_on(self, _: mqtt.Client, __: Any, message: mqtt.MQTTMessage) -> None:
        if not message.retain:
            if self._subscription.wants_echo and not self.is_up:
                self._call(self._note, True)
            self._subscription.heard(bytes(message.payload))

    def _call(self, then: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # The loop has ended.
            self._loop.call_soon_threadsafe(then, *arguments)

    def _subscribed(self, reasons: list[ReasonCode]) -> None:
        if refusal := next((each for each in reasons if each.is_failure), None):
            self._topics_refused(refusal)
        elif self._subscription.wants_echo:
            self._retry = self._loop.call_later(ECHO_S, self._topics_refused, "no echo")
            self.publish(self._subscription.listens_to[0], NUDGE)
        else:
            self._note(True)

    def _topics_refused(self, detail: object) -> None:
        self._note(False, detail, words.TOPICS_REFUSED)
        self._retry = self._loop.call_later(RECONNECT_S[-1], self._subscribe)

    def _failed(self, error: BaseException | None) -> None:
        match error:
            case ssl.SSLCertVerificationError():
                self._note(False, error, words.UNTRUSTED)
            case socks.ProxyError():
                self._note(False, error, words.NO_PROXY)
            case _:
                self._note(False, error)

    def _dropped(self, reason: ReasonCode) -> None:
        if not (self.fault and self.fault.sentence == words.LOGIN_REFUSED):
            self._note(False, reason)

    def _note(self, is_up: bool, detail: object = "connected", sentence: str = "") -> None:
        if self._retry:
            self._retry.cancel()
        if self._is_closed:
            return
        fault = BrokerError(sentence, broker=self._host) if sentence else None
        if (entry := f"{self._title}: {detail}") != self._logged:
            self._logged = entry
            _log.log(logging.WARNING if fault else logging.INFO, "%s. %s", entry, fault or "")
        if (is_up, str(fault)) != (self.is_up, str(self.fault)):
            self.is_up, self.fault = is_up, fault
            self._changed()


def _proxy_to(host: str) -> dict[str, object]:
    """The system's proxy, unless the broker is on this network, which no proxy could reach."""
    proxies = urllib.request.getproxies()
    url = proxies.get("https") or proxies.get("all")
    if not url or brokers.is_local(host) or urllib.request.proxy_bypass(host):
        return {}
    address, login = brokers.split(url if "://" in url else f"http://{url}")
    parts = urlsplit(address)
    kinds = {"http": socks.HTTP, "https": socks.HTTP, "socks4": socks.SOCKS4}
    return {
        "proxy_type": kinds.get(parts.scheme, socks.SOCKS5),
        "proxy_addr": parts.hostname,
        "proxy_port": parts.port,
        "proxy_username": login.name,
        "proxy_password": login.password,
    }
