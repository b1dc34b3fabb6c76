"""What is remembered between games with friends."""

import json

import pytest

from courtpiece_gui.friends.store import VERSION, FriendsStore
from engine.online.relay.brokers import Broker, Login
from engine.online.relay.invitation import find_invitation
from engine.progress.home import Home
from tests.support import ROOT


def open_fixture(name, folder):
    stored = (ROOT / "tests" / "fixtures" / f"friends-{name}.json").read_text("utf-8")
    (folder / "friends.json").write_text(stored, "utf-8")
    return FriendsStore(Home(folder), str, None), json.loads(stored)


@pytest.mark.parametrize("name", ["v1", "v2"])
def test_each_version_opens_whole_and_is_written_the_same_way(qapp, folder, name):
    store, stored = open_fixture(name, folder)
    assert store.memory.saved_seat.code == "AB01YZ"
    store.remember(name="Bilal")
    written = json.loads((folder / "friends.json").read_text("utf-8"))
    expected = stored | {"name": "Bilal", "version": VERSION}
    assert written.pop("booking").items() >= expected.pop("booking").items()
    assert written.items() >= expected.items()


def test_a_login_that_version_1_stored_is_the_hosts_own(qapp, folder):
    memory = open_fixture("v1-relay", folder)[0].memory
    addresses = ("wss://broker.example.org:8081", "wss://other.example.org/mqtt")
    assert memory.brokers == (
        Broker(addresses[0], own=Login("asha", "p@ss")),
        Broker(addresses[1], own=Login("asha", "50%off")),
    )
    released = find_invitation(memory.saved_seat.relay)
    assert released.brokers[0] == "wss://asha:p%40ss@broker.example.org:8081"
    present = find_invitation(memory.with_present_brokers(memory.saved_seat).relay)
    assert present == released._replace(own_brokers=addresses)
