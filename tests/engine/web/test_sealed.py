"""A phone plays sealed with the app that hosts, over plain http."""

from contextlib import AsyncExitStack

import pytest

import page_library
from engine.online.relay import local
from engine.presentation.words.relay import NO_SEALING, OTHER_HOST
from tests.engine.web.phone import Phone
from tests.support.leaks import secrets_in
from tests.support.sealed import sealed_room
from tests.support.wiretap import Wiretap


@pytest.fixture
def hosted(run, browser):
    """A room behind a wiretap, and a phone."""
    page_library.require()
    stack = AsyncExitStack()
    hosted = run(stack.enter_async_context(sealed_room()))
    hosted.tap = Wiretap(hosted.url)
    hosted.url = f"http://127.0.0.1:{run(stack.enter_async_context(hosted.tap.listening()))}"
    hosted.phone = Phone(browser, hosted.url)
    yield hosted
    hosted.phone.put_away()
    run(stack.aclose())


def join(hosted, fragment="", typed=""):
    hosted.phone.open(url=f"{hosted.url}/{fragment}")
    hosted.phone.type("#name", "Bilal Khan")
    hosted.phone.type("#code", typed)
    hosted.phone.tap("#join")
    return hosted.phone


@pytest.mark.parametrize("is_typed", [False, True])
def test_no_card_name_or_token_crosses_in_clear(hosted, run, is_typed):
    async def start():
        hosted.start()

    fragment = f"#{hosted.code}.{hosted.key}"
    phone = join(hosted, typed=hosted.code.lower()) if is_typed else join(hosted, fragment)
    phone.wait_for("#lobby")
    assert phone.browser.current_url == f"{hosted.url}/{fragment}", "the link to pass on"
    run(start())
    phone.wait_for_turn()
    phone.browser.refresh()
    while phone.wait_for_turn() and len(phone.cards()) in (5, 13):
        phone.take_turn()
    token = phone.browser.execute_script(f"return localStorage['courtpiece.token.{hosted.code}']")
    assert hosted.tap.overheard.count("GET /sealed") >= 2
    assert secrets_in(hosted.tap.overheard, "Asha Devi", "Bilal Khan", hosted.code, token) == []


@pytest.mark.parametrize(("key", "told"), [("ab" * 32, OTHER_HOST), ("ab" * 9, "cut short")])
def test_a_link_with_another_key_gets_no_seat(hosted, key, told):
    phone = join(hosted, f"#{hosted.code}.{key}")
    phone.wait_until(lambda: told in "".join(phone.read("#trouble")))
    assert len(hosted.room.everybody) == 1


def test_an_old_links_key_does_not_stand_in_the_way_of_a_new_code(hosted):
    phone = hosted.phone
    phone.open(url=f"{hosted.url}/#000000.{'ab' * 32}")
    phone.browser.find_element("id", "code").clear()
    phone.type("#code", hosted.code)
    phone.type("#name", "Bilal Khan")
    phone.tap("#join")
    phone.wait_for("#lobby")


def test_a_host_without_the_library_says_so(request, monkeypatch, tmp_path):
    monkeypatch.setattr(local, "TWEETNACL", tmp_path / "missing.js")
    hosted = request.getfixturevalue("hosted")
    monkeypatch.setattr(
        hosted.phone, "_expect_no_errors", lambda: hosted.phone.browser.get_log("browser")
    )
    phone = join(hosted, f"#{hosted.code}.{hosted.key}")
    phone.wait_until(lambda: phone.read("#trouble") == [NO_SEALING])
