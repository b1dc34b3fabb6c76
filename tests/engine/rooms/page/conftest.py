"""One headless Chromium for all the tests, and a room server on a thread for each."""

import asyncio
import os
import platform
import shutil
from contextlib import AsyncExitStack, suppress
from threading import Thread

import pytest
from selenium import webdriver

from engine.rooms import codes, room
from tests.engine.rooms.page.phone import CODE, PATIENCE_S, Phone, set_up_as_phone
from tests.engine.rooms.page.proxy import Proxy
from tests.support.guests import venue

_SWITCHES = (
    "--headless=new",
    "--disable-dev-shm-usage",  # Containers allow little shared memory.
    "--disable-gpu",
    # The browser's own pages, and a new process for each of ours, only cost time.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,BackForwardCache",
    "--disable-site-isolation-trials",
    # It reaches the test's server, and nothing else.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--remote-debugging-pipe",
)


def _is_debian():
    with suppress(OSError):
        return platform.freedesktop_os_release()["ID"] == "debian"
    return False


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        # The test command installs them on Debian, so a skip there would hide a fault.
        give_up = pytest.fail if _is_debian() else pytest.skip
        give_up("The phone page's tests need the packages chromium and chromium-driver.")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for switch in _SWITCHES:
        options.add_argument(switch)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start as root with one.
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    home = str(tmp_path_factory.mktemp("chromium"))
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        # Given a driver's path, Selenium Manager is not run. If it ever is, it must stay at home.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        service = webdriver.ChromeService(driver, env={**os.environ, **homes})
        chrome = webdriver.Chrome(options, service)
    with chrome:
        set_up_as_phone(chrome)
        yield chrome


@pytest.fixture
def run():
    """Runs a coroutine on the server's thread, and returns its result."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    yield lambda work: asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE_S)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def here(run, monkeypatch):
    """A venue for one room, whose code is known and whose bots do not think by the clock."""
    monkeypatch.setattr(codes, "new_code", lambda _: CODE)
    monkeypatch.setattr(room, "_USUAL_LEVEL", "casual")
    stack = AsyncExitStack()
    yield run(
        stack.enter_async_context(venue(idle_turn_s=3600, heartbeat_s=3600, owner_away_s=0.3))
    )
    run(stack.aclose())


@pytest.fixture
def phone(browser, here):
    phone = Phone(browser, here.url)
    yield phone
    phone.put_away()


@pytest.fixture
def proxy(run, here, browser):
    proxy = run(Proxy(here.url).start())
    yield proxy
    browser.get("about:blank")
    run(proxy.stop())
