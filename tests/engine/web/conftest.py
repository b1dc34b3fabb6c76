"""One headless Chromium for all the tests, and a room server on a thread for each."""

import asyncio
import platform
import shutil
from contextlib import AsyncExitStack, suppress
from threading import Thread

import pytest

import static_site
from engine.online.rooms import codes, state
from tests.engine.online.rooms.conftest import seeded_shuffles  # noqa: F401
from tests.engine.web.chromium import open_chromium
from tests.engine.web.phone import CODE, PATIENCE_S, Phone
from tests.engine.web.proxy import Proxy
from tests.engine.web.published import Published
from tests.support.guests import venue


def _is_debian():
    with suppress(OSError):
        return platform.freedesktop_os_release()["ID"] == "debian"
    return False


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        # The test command installs them on Debian, so a skip there would hide a fault.
        give_up = pytest.fail if _is_debian() else pytest.skip
        give_up("The phone page's tests need the packages chromium and chromium-driver.")
    with open_chromium(tmp_path_factory.mktemp("chromium")) as chrome:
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
    monkeypatch.setattr(state, "_USUAL_LEVEL", "casual")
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


@pytest.fixture(scope="session")
def page_alone(tmp_path_factory):
    """The published page with no engine, and no broker of its own to fall back on."""
    with Published(tmp_path_factory.mktemp("page")) as server:
        static_site.build_page(server.folder, brokers=())
        yield server
