"""Codes, and snapshots on their way to a guest."""

from ipaddress import IPv4Address

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import MalformedError
from engine.helpers.base32 import ALPHABET
from engine.host import TableHost
from engine.house_rules import write_rules
from engine.match import Match
from engine.online.rooms import codes
from engine.room_protocol.messages import Chair, FromServer, Room
from engine.room_protocol.wire import snapshot_of, table_of
from engine.snapshot import Event, Request, Seat
from tests.support.strategies import rngs, rule_mixes

LOCAL = codes.local_code(IPv4Address("127.0.0.1"), codes.LOCAL_PORTS[1], "AB01YZ")


@settings(max_examples=25)
@given(rule_mixes(), rngs, st.integers(0, 3))
def test_a_guest_rebuilds_the_snapshot_that_the_host_made(rules, rng, seat):
    host = TableHost(Match.start(rules, (Seat("Guest"),) * 4), rng, assists=False)
    chairs = (Chair(name="Guest", level="casual", state="present"),) * 4
    room = Room("ABCDEF", seat, 0, "playing", write_rules(rules), chairs, may_greet=False)
    while True:
        snapshot = host.snapshot(seat)
        sent = msgspec.json.encode(table_of(snapshot, 1, Event.ACTED))
        assert snapshot_of(msgspec.json.decode(sent, type=FromServer), room, ()) == snapshot
        if snapshot.result:
            return
        if snapshot.trick_waits:
            [revoker, *_] = [each for each in range(4) if host.grants(each, Request.LET_STAND)]
            host.request(revoker, Request.LET_STAND)
        else:
            view = host.snapshot(host.turn).view
            host.act(host.turn, rng.choice(view.allowed() if rng.random() < 0.1 else view.legal()))


@pytest.mark.parametrize(
    "typed", [LOCAL, f" {LOCAL.lower().replace('-', ' ')}\n", LOCAL.replace("0", "O")]
)
def test_a_local_code_carries_the_address_and_the_secret(typed):
    assert codes.read_invitation(typed) == ("http://127.0.0.1:47611", "AB01YZ", "")
    assert codes.room_code(typed) == "AB01YZ"


def test_every_single_wrong_character_is_caught():
    whole = codes.tidied(LOCAL)
    for place, right in enumerate(whole):
        for wrong in set(ALPHABET) - {right}:
            with pytest.raises(MalformedError, match="mistyped"):
                codes.read_invitation(whole[:place] + wrong + whole[place + 1 :])


def test_a_link_carries_its_server_and_a_short_code_needs_one():
    there = codes.Invitation("https://cards.example/rung", "AB01YZ")
    assert codes.read_invitation(f"Join us: {there.link}", "other.example") == there
    assert codes.read_invitation("abo lyz", "cards.example/rung/") == there
    with pytest.raises(MalformedError, match="needs its server"):
        codes.read_invitation("AB01YZ")


@pytest.mark.parametrize("typed", ["", "ftp://cards.example", "two words", "cards.example:port"])
def test_what_is_not_a_server_is_named(typed):
    with pytest.raises(MalformedError, match="not the address"):
        codes.read_server(typed)
