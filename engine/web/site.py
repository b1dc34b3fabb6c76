"""The phone's page: its files, the drawings it uses, and its fixed words."""

from pathlib import Path
from typing import Any

from engine import ASSETS
from engine.bots import LEVELS
from engine.bots.cast import CAST
from engine.cards import DECK
from engine.helpers.player_text import LONGEST_NAME
from engine.house_rules.presets import PRESETS, REGIONS
from engine.house_rules.rules import Rules
from engine.language import catalogue
from engine.language.speech import tr, translating
from engine.presentation.questions import first_question
from engine.presentation.words import names
from engine.presentation.words.page import labels
from engine.room_protocol.messages import GREETINGS, PAGE_VERSION, PORTRAITS, PROTOCOL
from engine.web.display.lobby import lengths_of, questions

PAGE = Path(__file__).parent / "page"

_DRAWINGS = (
    *("cards/*", "suits/*", "portraits/*", "emblems/*"),
    *("glyphs/last-trick", "glyphs/score", "glyphs/unknown", "glyphs/no-trumps", "glyphs/down"),
)
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def files() -> dict[str, Path]:
    """The page and its drawings, by address."""
    found = {
        path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in TYPES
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
