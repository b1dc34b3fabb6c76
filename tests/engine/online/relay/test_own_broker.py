"""A family's own Mosquitto, set up as the manual says, and the ways in which it says no."""

import getpass
import json
import socket
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.online.relay import uplink
from engine.online.relay.brokers import read_brokers
from engine.online.relay.guest import RelayGuest
from engine.online.relay.host import Reach, RelayHost, invitation_of
from engine.online.relay.switchboard import BrokerError
from engine.online.relay.uplink import Uplink
from tests.support.brokers import Broker, certificate_in, logins_in, needs_mosquitto
from tests.support.guests import in_event_loop, venue
from tests.support.relayed import SECRET, far_venue, until

pytestmark = needs_mosquitto


@pytest.fixture
def family(tmp_path):
    with Broker(tmp_path, logins_in(tmp_path, asha="pa#ss", guest="50%off")) as broker:
        broker.with_login = lambda login: broker.url.replace("//", f"//{login}@")
        yield broker


@pytest.fixture
def with_tls(tmp_path):
    certificate, key = certificate_in(tmp_path)
    logins = logins_in(tmp_path, asha="p@ss", guest="12/cd")
    with Broker(tmp_path, logins, f"certfile {certificate}\nkeyfile {key}") as broker:
        broker.url, broker.certificate = f"wss://asha:p%40ss@127.0.0.1:{broker.port}", certificate
        yield broker


@asynccontextmanager
async def hosting(*urls, guests=()):
    async with venue() as here:
        host = SimpleNamespace(reach=Reach())
        host.relay = RelayHost(
            Uplink,
            here.server.reception,
            SECRET,
            read_brokers(urls, guests),
            lambda reach: setattr(host, "reach", reach),
        )
        try:
            yield host
        finally:
            await host.relay.stop()


async def fault_of(host):
    await until(lambda: host.reach.faults)
    return str(host.reach.faults[0])


async def assert_turned_away(url):
    guest = RelayGuest(invitation_of(SECRET, "7K3M92", [url]))
    with pytest.raises(BrokerError, match="Ask the host for a new invitation"):
        await guest.connect(None)
    await guest.close()


@in_event_loop
async def test_a_game_goes_through_tls_with_a_login_for_each_side(with_tls, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(with_tls.certificate))
    guests = f"wss://guest:12%2Fcd@127.0.0.1:{with_tls.port}"
    async with far_venue([with_tls], guests_urls=[guests]) as far:
        owner, friend = await far.start()
    assert far.relay.invitation.own_brokers == (guests,)
    assert owner.latest["table"]["dealer"] == friend.latest["table"]["dealer"]


@in_event_loop
async def test_an_untrusted_certificate_is_named(with_tls):
    async with hosting(with_tls.url) as host:
        assert "certificate of the broker 127.0.0.1 is not trusted" in await fault_of(host)


@in_event_loop
async def test_a_frozen_handshake_does_not_hold_up_a_good_broker(with_tls, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(with_tls.certificate))
    monkeypatch.setattr(uplink.mqtt.Client, "_connect_timeout", _Unhurried(), raising=False)
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        async with hosting(f"wss://127.0.0.1:{frozen.getsockname()[1]}"):
            with frozen.accept()[0] as stuck:
                assert stuck.recv(1)
                async with hosting(with_tls.url) as host:
                    await until(lambda: host.reach.is_up)


class _Unhurried(property):
    """A handshake that never times out, so that waiting behind it fails the test."""

    def __init__(self):
        super().__init__(lambda _: 600, lambda *_: None)


@in_event_loop
async def test_a_refused_password_is_told_and_logged_and_can_be_corrected(family, caplog):
    async with hosting(family.with_login("asha:wrong")) as host:
        assert "refuses the user name or password" in await fault_of(host)
        assert "refuses the user name or password" in caplog.text
        assert "wrong" not in caplog.text
        host.relay.switch_to(
            read_brokers([family.with_login("asha:pa#ss")], [family.with_login("guest:50%off")])
        )
        await until(lambda: host.reach == Reach(is_up=True, serves_phones=True))


@in_event_loop
async def test_both_sides_hear_that_guests_have_no_login(family):
    async with hosting(family.with_login("asha:pa#ss")) as host:
        assert "turns your friends away" in await fault_of(host)
        assert host.relay.invitation.own_brokers == (family.url,)
        await assert_turned_away(family.url)


@in_event_loop
async def test_a_broker_that_grants_topics_and_passes_nothing_on_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(uplink, "ECHO_S", 0.05)
    (rights := tmp_path / "rights").write_text("topic readwrite lamps/#\n")
    settings = f"user {getpass.getuser()}\nallow_anonymous true\nacl_file {rights}"
    with Broker(tmp_path, settings) as broker:
        async with hosting(broker.url) as host:
            assert "read and write courtpiece/#" in await fault_of(host)
            assert not host.reach.is_up


@in_event_loop
async def test_a_refused_subscription_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(uplink, "ECHO_S", 600)
    plugin = next(Path("/usr/lib").glob("*/mosquitto_dynamic_security.so"), None)
    if plugin is None:
        pytest.skip("only Mosquitto's security plugin refuses a subscription outright")
    (rights := tmp_path / "rights.json").write_text(
        json.dumps({"defaultACLAccess": {"subscribe": False}})
    )
    settings = f"user {getpass.getuser()}\nallow_anonymous true\nplugin {plugin}\n"
    with Broker(tmp_path, f"{settings}plugin_opt_config_file {rights}") as broker:
        async with hosting(broker.url) as host:
            assert "read and write courtpiece/#" in await fault_of(host)
        await assert_turned_away(broker.url)
