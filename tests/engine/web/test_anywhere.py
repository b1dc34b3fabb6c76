"""The published page, which reaches its host through brokers."""

import json
from contextlib import AsyncExitStack

import pytest

from engine.house_rules import read_rules
from engine.language.catalogue import sentences
from engine.online.relay import switchboard
from engine.online.rooms import connection
from engine.room_protocol.messages import PROTOCOL
from tests.engine.web.phone import RESULT, Phone
from tests.support import ROOT
from tests.support.brokers import Broker, logins_in, needs_mosquitto
from tests.support.relayed import far_venue

pytestmark = needs_mosquitto


@pytest.fixture
def published(page_alone):
    return page_alone.origin


@pytest.fixture
def far(run, two_brokers, monkeypatch):
    monkeypatch.setattr(switchboard, "BURST", 10**6)
    stack = AsyncExitStack()
    yield run(stack.enter_async_context(far_venue(two_brokers)))
    run(stack.aclose())


@pytest.fixture
def phone(browser, far, published):
    phone = Phone(browser, published)
    yield phone
    phone.put_away()


def follow(phone, link):
    phone.open(url=link)
    phone.type("#name", "Bilal")
    phone.tap("#join")


def test_a_phone_starts_a_room_and_finishes_a_match_as_brokers_fail(
    phone, far, published, two_brokers
):
    follow(phone, far.relay.invitation.link(f"{published}/game"))
    phone.wait_for("#lobby")
    [room] = far.here.server.rooms.values()
    assert phone.read("#link", "each.value") == [
        far.relay.invitation._replace(code=room.code).link(f"{published}/game")
    ]
    room.levels = ("beginner",) * 4
    phone.pick("#length", "0")
    phone.tap("#start")
    phone.wait_for_turn()
    phone.switch_to("hi")
    phone.wait_until(lambda: sentences("hi")["Dealer"] in phone.read(".plate .chip"))
    phone.browser.refresh()
    phone.wait_for_turn()
    assert sentences("hi")["Us"] in phone.read("#scoreboard th")
    two_brokers[0].kill()
    phone.take_turn()
    phone.wait_for_turn()
    two_brokers[1].kill()
    phone.wait_for("#connection:not(:empty)")
    phone.take_turn()
    two_brokers[0].start()
    while phone.wait_for_turn():
        phone.take_turn()
    assert phone.read(RESULT)
    assert room.play.host.is_over
    loaded = phone.browser.execute_script(
        "return performance.getEntriesByType('resource').map((each) => each.name)"
    )
    assert all(each.startswith(published) for each in loaded)
    assert not [each for each in loaded if "worker" in each or "/engine/" in each]


def invitation_to_a_room(run, far):
    async def open_room():
        return far.here.server.open_room(read_rules({"preset": "hokm"}), "Asha")[0]

    return far.relay.invitation._replace(code=run(open_room()))


def test_the_page_splits_a_brokers_url_as_the_app_does(phone, published):
    cases = json.loads((ROOT / "tests" / "fixtures" / "broker-urls.json").read_bytes())
    phone.open(url=f"{published}/game/#join")
    script = """const [urls, done] = arguments;
        import("./invitation.js").then(({ splitUrl }) =>
          done(urls.map((url) => [url, ...Object.values(splitUrl(url))])));"""
    assert phone.browser.execute_async_script(script, [each[0] for each in cases]) == cases


def test_a_phone_passes_over_awkward_addresses_and_says_if_none_is_left(phone, far, published, run):
    invitation, site = invitation_to_a_room(run, far), f"{published}/game"
    awkward = ("wss://[", "mqtt://127.0.0.1:1")
    follow(phone, invitation._replace(own_brokers=awkward).link(site))
    phone.wait_until(lambda: "A browser cannot use" in "".join(phone.read("#trouble")))
    good = invitation.brokers[0].replace("//", "//guest:50%off@")
    phone.browser.get(invitation._replace(own_brokers=(*awkward, good)).link(site))
    phone.tap("#join")
    phone.wait_for("#lobby")


def test_a_phone_that_is_refused_keeps_its_seat_for_the_next_invitation(
    phone, far, published, run, tmp_path
):
    invitation, site = invitation_to_a_room(run, far), f"{published}/game"
    follow(phone, invitation.link(site))
    phone.wait_for("#lobby")
    with Broker(tmp_path, logins_in(tmp_path, guest="new")) as broker:
        stale = broker.url.replace("//", "//guest:old@")
        phone.browser.get(invitation._replace(own_brokers=(stale,)).link(site))
        phone.wait_until(lambda: "a new invitation" in "".join(phone.read("#trouble")))
    phone.browser.get("about:blank")
    phone.browser.get(invitation._replace(own_brokers=invitation.brokers[1:]).link(site))
    phone.wait_for("#lobby")
    [room] = far.here.server.rooms.values()
    assert [each.name for each in room.everybody] == ["Asha", "Bilal"]


def test_a_host_of_another_version_and_a_cut_link_get_clear_messages(
    phone, far, published, run, monkeypatch
):
    link = invitation_to_a_room(run, far).link(f"{published}/game")
    follow(phone, link[:-3])
    phone.wait_until(lambda: "cut short" in "".join(phone.read("#trouble")))
    monkeypatch.setattr(connection.Connection, "versions", (PROTOCOL, 99))
    phone.browser.get("about:blank")
    follow(phone, link)
    phone.wait_until(lambda: "another version" in "".join(phone.read("#trouble")))


def test_an_invitation_is_read_in_a_message_and_in_any_digits(phone, far, published):
    link = far.relay.invitation.link(f"{published}/game")
    phone.open(url=f"{published}/game/#join")
    phone.type("#name", "Bilal")
    in_persian = link.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    phone.paste("#code", f"\u200fزود \u2066{in_persian}\u2069")
    phone.tap("#join")
    phone.wait_for("#lobby, #trouble:not(:empty)")
    assert phone.read("#trouble, #our-team b") == ["Bilal", "Bot"]
