"""Serves the phone page: its files, the drawings it uses, and its fixed words."""

import json
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from aiohttp import web

from engine.bots import LEVELS
from engine.bots.cast import CAST
from engine.cards import DECK
from engine.files import ASSETS
from engine.presentation.questions import first_question
from engine.presets import PRESETS, REGIONS
from engine.rooms.display.lobby import lengths_of, questions
from engine.rooms.messages import GREETINGS, LONGEST_NAME, PAGE_VERSION, PORTRAITS, PROTOCOL
from engine.rules import Rules
from engine.words import catalogue, names
from engine.words.page import labels
from engine.words.voice import tr, translating

PAGE = Path(__file__).parent / "page"

_DRAWINGS = (
    *("cards/*", "suits/*", "portraits/*", "emblems/*"),
    *("glyphs/last-trick", "glyphs/score", "glyphs/unknown", "glyphs/no-trumps", "glyphs/down"),
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def add_routes(app: web.Application, *, may_create: bool, more: Mapping[str, Path] = {}) -> None:
    """Only the files listed here are served: no part of a request ever becomes a path."""
    served = {**files(), **more}
    served[""] = served.pop("index.html")
    for name, path in served.items():
        app.router.add_get(f"/{name}", partial(_send_file, path))
    app.router.add_get("/setup.js", partial(_send_setup, may_create))


def files() -> dict[str, Path]:
    """The page and its drawings, by address."""
    found = {
        path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in _TYPES
    }
    for pattern in _DRAWINGS:
        for path in ASSETS.glob(f"{pattern}.svg"):
            found[f"art/{path.relative_to(ASSETS).as_posix()}"] = path
    return found | {f"art/portraits/{bot}.svg": ASSETS / "bots" / f"{bot}-calm.svg" for bot in CAST}


def setup_in(language: str, may_create: bool) -> dict[str, Any]:
    direction = "rtl" if catalogue.is_right_to_left(language) else "ltr"
    with translating(catalogue.translator(language)):
        return {**setup(may_create), "language": language, "direction": direction}


def translations(may_create: bool) -> dict[str, dict[str, Any]]:
    """The page holds them all, so that it can change its language at any moment."""
    return {language: setup_in(language, may_create) for language in catalogue.LANGUAGES}


def setup(may_create: bool) -> dict[str, Any]:
    """All that the page needs before it has joined a room."""
    return {
        "protocol": PROTOCOL,
        "page": PAGE_VERSION,
        "may_create": may_create,
        "longest_name": LONGEST_NAME,
        "portraits": PORTRAITS,
        "languages": catalogue.LANGUAGES,
        "lengths": lengths_of(Rules()),
        "labels": labels(),
        "cards": {str(card): names.card_name(card) for card in DECK},
        "games": {key: tr(game.name) for key, game in PRESETS.items()},
        "regions": {tr(region): games for region, games in REGIONS.items()},
        "questions": questions(first_question()),
        "taglines": {key: tr(game.tagline) for key, game in PRESETS.items()},
        "levels": {level: names.level_name(level) for level in LEVELS},
        "greetings": {key: tr(text) for key, text in GREETINGS.items()},
    }


def browser_language(request: web.Request) -> str:
    """Browsers list the reader's languages with the favourite first."""
    return catalogue.best_language(request.headers.get("Accept-Language", "").split(","))


async def _send_file(path: Path, request: web.Request) -> web.FileResponse:
    return web.FileResponse(path, headers=_headers(path.suffix))


async def _send_setup(may_create: bool, request: web.Request) -> web.Response:
    module = _setup_module(browser_language(request), may_create)
    return web.Response(body=module, headers={**_headers(".js"), "Vary": "Accept-Language"})


@cache
def _setup_module(language: str, may_create: bool) -> bytes:
    every = translations(may_create)
    told = {**every[language], "translations": every}
    return f"export default {json.dumps(told, ensure_ascii=False)};\n".encode()


def _headers(suffix: str) -> dict[str, str]:
    return {
        "Content-Type": _TYPES[suffix],
        "Cache-Control": "max-age=86400" if suffix == ".svg" else "no-cache",
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
