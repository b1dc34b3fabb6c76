"""Every run of the tests is the same run: hypothesis is seeded and remembers nothing."""

from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, settings

from engine.online.relay import brokers
from engine.online.relay.uplink import Listener
from tests.support.brokers import Broker
from tests.support.disk import Disk

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


@pytest.fixture(autouse=True, scope="session")
def no_public_broker(tmp_path_factory):
    """No test can fall back on the shipped list, or reach a broker on another machine."""
    shipped, brokers.FILE = brokers.FILE, tmp_path_factory.mktemp("brokers") / "none.json"
    brokers.FILE.write_text("[]")
    connect = Listener.__init__

    def on_loopback_only(listener, url, **rest):
        assert urlsplit(brokers.split(url)[0]).hostname == "127.0.0.1"
        connect(listener, url, **rest)

    Listener.__init__ = on_loopback_only
    return shipped


@pytest.fixture
def two_brokers(tmp_path_factory):
    pair = [Broker(tmp_path_factory.mktemp("mosquitto")) for _ in range(2)]
    yield pair
    for broker in pair:
        broker.kill()
