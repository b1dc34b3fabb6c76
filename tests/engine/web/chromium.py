"""A headless Chromium of a phone's size, which can reach only loopback."""

import os
import shutil

import pytest
from selenium import webdriver

from tests.engine.web.phone import set_up_as_phone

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


def open_chromium(home, *, is_hurried=True):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for switch in _SWITCHES:
        options.add_argument(switch)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start as root with one.
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        # Given a driver's path, Selenium Manager is not run. If it ever is, it must stay at home.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        service = webdriver.ChromeService(driver, env={**os.environ, **homes})
        chrome = webdriver.Chrome(options, service)
    set_up_as_phone(chrome, is_hurried=is_hurried)
    return chrome
