"""The whole site in Chromium, with the engine under Pyodide.

Each start of that takes seconds, so a test here follows one phone through several troubles.
"""

import pytest

import static_site
from engine.cli.bench import fingerprint
from tests.engine.web.phone import PLAYABLE, RESULT, Phone
from tests.engine.web.published import Published
from tests.support.brokers import Broker, needs_mosquitto
from tests.support.kernel import needs_kernel

CALL = "#announcement .suit"
KEPT = "navigator.serviceWorker.ready.then(() => arguments[0]())"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Published(tmp_path_factory.mktemp("site")) as server:
        static_site.build(server.folder, brokers=())
        yield server


@pytest.fixture
def phone(browser, site):
    site.is_up, site.cuts = True, None
    browser.execute_cdp_cmd("Network.clearBrowserCache", {})
    phone = Phone(browser, site.origin)
    yield phone
    phone.put_away()


def at_home(phone, site):
    phone.open(url=site.url, until=".home")


def table_of(phone):
    assert phone.wait_for_turn()
    return set(phone.cards()), set(phone.cards("#cards .card[data-card]:not(.own, .unseen)"))


def call_if_asked(phone):
    """The shuffle is the real one, so a hand may be thrown in. The next is then dealt by itself."""
    if phone.read(CALL):
        phone.tap(CALL)
    return phone.read(PLAYABLE)


def play_a_card(phone):
    phone.wait_until(lambda: call_if_asked(phone))
    held = len(phone.cards())
    phone.take_turn()
    phone.wait_until(lambda: len(phone.cards()) < held)


@needs_kernel
def test_the_self_check_passes_with_the_native_fingerprint(phone, site):
    phone.open(url=f"{site.url}index.html?self-check", until="main")
    native = fingerprint()
    phone.wait_until(lambda: phone.browser.title.startswith(("passed", "failed")))
    assert phone.browser.title == f"passed {native}"
    assert phone.browser.execute_async_script("indexedDB.databases().then(arguments[0])") == []
    assert static_site.megabytes_of(site.folder) <= static_site.MOST_MEGABYTES


def test_a_deal_outlasts_a_cut_download_a_full_disk_an_update_and_a_kill_in_flight_mode(
    phone, site
):
    browser, site.cuts = phone.browser, ".wasm"
    phone.expected += ["net::ERR_", "wasm", "WebAssembly", "fetching the script"]
    phone.open(url=site.url, until=".stopped")
    assert "not fully downloaded" in phone.read(".stopped")[0]
    site.cuts = None
    phone.press("Try again")
    phone.press("Change")  # It is honoured, though the engine is still loading.
    phone.choose("Partner", "Beginner")
    phone.choose("Opponents", "Beginner")
    phone.press("Close")
    phone.press("Play")
    play_a_card(phone)
    browser.execute_async_script(KEPT)

    browser.execute_script("""const { put } = IDBObjectStore.prototype;
        window.freeSpace = () => (IDBObjectStore.prototype.put = put);
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); };""")
    play_a_card(phone)
    assert "no room to save" in phone.read(".unsaved")[0]
    browser.execute_script("freeSpace()")
    play_a_card(phone)
    phone.wait_until(lambda: not phone.read(".unsaved"))

    (site.folder / "news.txt").write_text("A new version")
    static_site.write_service_worker(site.folder)
    site.asked.clear()
    browser.execute_script("dispatchEvent(new Event('online'))")
    play_a_card(phone)
    before = table_of(phone)
    browser.back()
    phone.wait_until(lambda: "A new version is ready" in "".join(phone.read(".home")))
    assert set(site.asked) == {
        f"/game/{it}" for it in ("service_worker.js", "files.json", "news.txt")
    }

    site.is_up = False
    phone.press("A new version is ready")
    phone.wait_until(lambda: "new version" not in "".join(phone.read(".home") or ["new version"]))
    phone.press("Continue")
    assert table_of(phone) == before
    play_a_card(phone)
    before = table_of(phone)

    first = phone.open_tab()
    at_home(phone, site)
    second = browser.current_window_handle
    browser.switch_to.window(first)
    phone.wait_until(lambda: "another tab" in "".join(phone.read(".stopped")))
    browser.switch_to.window(second)
    phone.close_tab(first)
    phone.press("Continue")
    assert table_of(phone) == before
    while phone.wait_for_turn():
        phone.take_turn()
    assert "tricks" in phone.read(RESULT)[0]


@needs_mosquitto
def test_a_phone_hosts_another_and_the_game_waits_while_it_sleeps(
    phone, site, page_alone, tmp_path
):
    browser = phone.browser

    def on_tab(tab):
        browser.switch_to.window(tab)
        phone.set_hidden(False)

    def guest_has_played():
        for tab in (host, guest):
            on_tab(tab)
            if call_if_asked(phone):
                phone.take_turn()
        return 5 < len(phone.cards()) < 13

    with Broker(tmp_path) as broker:
        at_home(phone, site)
        phone.press("Friends")
        phone.wait_for(".address input")
        phone.type(".sitter input", "Asha\n")
        phone.type(".address input", f"{broker.url}\n")
        phone.press("Host")
        phone.wait_for("#lobby")
        for seat in (1, 3):
            phone.pick(f'[data-seat="{seat}"]', "beginner")
        invitation = phone.read("#link", "each.value")[0].partition("#")[2]
        host = phone.open_tab()
        guest = browser.current_window_handle
        phone.open(url=f"{page_alone.url}#{invitation}")
        phone.type("#name", "Bilal")
        phone.tap("#join")
        phone.wait_for("#lobby")
        on_tab(host)
        phone.tap("#start")
        phone.wait_until(phone.cards)
        phone.set_hidden(True)
        on_tab(guest)
        phone.wait_until(lambda: "phone is asleep" in "".join(phone.read("#cover")))
        hand = set(phone.cards())

        on_tab(host)
        browser.refresh()
        phone.set_hidden(False)
        phone.wait_until(phone.cards)
        on_tab(guest)
        phone.wait_until(lambda: "asleep" not in "".join(phone.read("#cover")))
        phone.wait_until(guest_has_played)
        assert len(hand - set(phone.cards())) <= 1

        on_tab(host)
        phone.tap("#menu")
        phone.tap("dialog .leave")
        phone.tap("dialog .primary")
        phone.wait_for("#screen")
        on_tab(guest)
        phone.wait_for("#trouble:not(:empty)")
        assert "closed" in phone.read("#trouble")[0]
        browser.execute_script("localStorage.clear()")
        phone.close_tab(host)
