"""Serves the phone's page over HTTP."""

import json
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path

from aiohttp import web

from engine.language import catalogue
from engine.web.site import TYPES, files, translations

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
        "Content-Type": TYPES[suffix],
        "Cache-Control": "max-age=86400" if suffix == ".svg" else "no-cache",
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
