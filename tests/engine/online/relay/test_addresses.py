"""Brokers' addresses and logins as people write them, and what of them an invitation carries."""

import json

import pytest

from engine.errors import MalformedError
from engine.online.relay.brokers import Broker, Login, read_broker, read_brokers
from engine.online.relay.host import invitation_of
from engine.online.relay.invitation import find_invitation
from tests.support import ROOT
from tests.support.relayed import SECRET

URLS = json.loads((ROOT / "tests" / "fixtures" / "broker-urls.json").read_bytes())


@pytest.mark.parametrize(("typed", "address", "name", "password"), URLS)
def test_a_password_may_hold_any_mark_and_stays_with_the_host(typed, address, name, password):
    broker = read_broker(typed)
    assert broker == Broker(address, own=Login(name, password))
    assert broker.for_guests == address
    [shared] = read_brokers([], [typed])
    [carried] = find_invitation(invitation_of(SECRET, "", [shared.for_guests]).text).own_brokers
    assert read_broker(carried) == broker


@pytest.mark.parametrize("typed", ["b.org:8081", " WSS://B.org:۸۰۸۱/ ", "*wss://b.org:8081*"])
def test_an_address_is_read_as_people_paste_it(typed):
    assert read_broker(typed) == Broker("wss://b.org:8081")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ws://asha:secret@broker.example.org", "must use wss://"),
        ("wss://:secret@b.org", "needs a user name"),
        *(
            (each, "is not a broker’s address")
            for each in ("http://x.org", "wss://", "a b", "x:y", "asha:secret@b..org", "b.org:0")
        ),
    ],
)
def test_a_refusal_names_its_cause_and_no_password(typed, cause):
    with pytest.raises(MalformedError, match=cause) as refusal:
        read_broker(typed)
    assert "secret" not in str(refusal.value)


def test_an_invitation_needs_only_one_sound_broker():
    unsafe, good = "ws://broker.example.org", "wss://asha:50%off@b.org"
    found = find_invitation(invitation_of(SECRET, "7K3M92", [unsafe, good]).text)
    assert found.brokers == ("wss://asha:50%25off@b.org",)
    with pytest.raises(MalformedError, match="must use wss://"):
        find_invitation(invitation_of(SECRET, "7K3M92", [unsafe]).text)
