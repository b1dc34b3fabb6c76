"""The phone page as it is served."""

import asyncio
import json
import re
from pathlib import Path
from urllib.parse import urljoin

from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from engine.browser import hosting
from engine.online.rooms import page_routes
from engine.web import site

SOURCES = {
    path.relative_to(site.PAGE).as_posix(): path.read_text(encoding="utf-8")
    for path in site.PAGE.rglob("*.*")
}


def fetch(*paths, may_create=True):
    """The status, headers and text of each."""

    async def ask():
        app = web.Application()
        page_routes.add_routes(app, may_create=may_create)
        async with TestClient(TestServer(app)) as client:
            answers = [await client.get(path) for path in paths]
            return [(each.status, each.headers, await each.text()) for each in answers]

    return asyncio.run(ask())


def test_the_page_comes_with_a_strict_policy():
    [(status, headers, text)] = fetch("/")
    assert (status, text) == (200, SOURCES["index.html"])
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


def test_every_reference_is_relative_and_served():
    paths = set()
    for name, text in SOURCES.items():
        for reference in re.findall(r'(?:src=|href=|url\(|\bfrom )"([^"]+)"', text):
            assert not re.match(r"/|\w+:", reference), name
            paths.add(urljoin(f"/{name}", reference))
    paths |= {"/art/cards/TH.svg", "/art/suits/S.svg", "/art/portraits/3.svg"}
    assert {status for status, _, _ in fetch(*paths)} == {200}


def test_nothing_else_is_served():
    answers = fetch("/site.py", "/art/drawing/svg.py", "/art/glyphs/undo.svg", "/art/cards/")
    assert {status for status, _, _ in answers} == {404}


def test_the_page_learns_whether_it_may_create_a_room():
    for may_create in (True, False):
        [(_, headers, text)] = fetch("/setup.js", may_create=may_create)
        assert headers["Content-Type"].startswith("text/javascript")
        assert (
            json.loads(text.removeprefix("export default").strip(";\n"))["may_create"] is may_create
        )


def test_the_labels_and_the_page_agree():
    relays = (site.PAGE.parents[1] / "online" / "relay").glob("*page/*.js")
    others = *relays, *site.PAGE.with_name("game_page").glob("*.js"), Path(hosting.__file__)
    page = "".join([*SOURCES.values(), *(each.read_text("utf-8") for each in others)])
    labels = site.setup(may_create=True)["labels"]
    assert set(re.findall(r'(?:say\(|data-say=|data-name=)"(\w+)"', page)) <= labels.keys()
    assert [label for label in labels if f'"{label}"' not in page] == []


def test_no_text_can_become_markup():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML", "".join(SOURCES.values()))
