"""The committed art is what the code draws, and QtSvg makes the right pixels of it."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from assets.drawing.cards import RANKS
from assets.drawing.catalogue import deck, drawings
from assets.drawing.palette import SUIT_COLOURS, BackColours

ASSETS = Path(__file__).parents[2] / "assets"
DRAWINGS = drawings()
BACKS = [name for name in DRAWINGS if name.startswith("cards/back")]
PLAIN_TAGS = {"svg", "g", "defs", "use", "path", "circle", "ellipse", "rect"}
GRADIENT_TAGS = {"linearGradient", "radialGradient", "stop"}


def render(name: str, width: int) -> QImage:
    renderer = QSvgRenderer(DRAWINGS[name].encode())
    assert renderer.isValid(), name
    size = renderer.viewBox().size().scaled(width, 10_000, Qt.AspectRatioMode.KeepAspectRatio)
    image = QImage(size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def pixels(image: QImage) -> list[int]:
    return memoryview(image.constBits()).cast("I").tolist()


def difference(first: list[int], second: list[int]) -> float:
    """The share of pixels whose red, green or blue differs plainly."""
    return sum(
        any(abs((a >> shift & 255) - (b >> shift & 255)) > 40 for shift in (0, 8, 16))
        for a, b in zip(first, second, strict=True)
    ) / len(first)


def test_committed_files_are_what_the_code_draws() -> None:
    folders = {name.split("/")[0] for name in DRAWINGS}
    committed = {
        f"{folder}/{path.name}": path.read_text(encoding="utf-8")
        for folder in folders
        for path in (ASSETS / folder).glob("*.svg")
    }
    stale = [name for name in committed | DRAWINGS if committed.get(name) != DRAWINGS.get(name)]
    assert not stale, "run `python -m assets.drawing`"


@pytest.mark.parametrize("name", DRAWINGS)
def test_every_drawing_is_small_plain_and_visible(name: str) -> None:
    assert len(DRAWINGS[name]) < 64_000
    assert set(re.findall(r"<(\w+)", DRAWINGS[name])) <= PLAIN_TAGS | GRADIENT_TAGS
    alphas = [pixel >> 24 for pixel in pixels(render(name, 100))]
    assert alphas[0] == 0 or name.startswith("cloths/")
    assert sum(alpha > 40 for alpha in alphas) > len(alphas) / 10


@pytest.mark.parametrize("suit", SUIT_COLOURS)
def test_indices_are_inked_in_the_colour_of_the_suit(suit: str) -> None:
    ink = 0xFF000000 | int(SUIT_COLOURS[suit][1:], 16)
    letters = []
    for rank in RANKS:
        card = render(f"cards/{rank}{suit}.svg", 250)
        letters.append(pixels(card.copy(8, 12, 50, 56)))
        assert letters[-1].count(ink) > 300, rank
        assert card.pixel(31, 88) == card.pixel(219, 262) == ink, rank
    assert all(difference(a, b) > 0.03 for a, b in combinations(letters, 2))


def test_the_twelve_courts_differ() -> None:
    courts = [f"cards/{rank}{suit}.svg" for rank in "JQK" for suit in SUIT_COLOURS]
    figures = [pixels(render(name, 100).copy(30, 8, 60, 58)) for name in courts]
    assert all(difference(a, b) > 0.2 for a, b in combinations(figures, 2))


@pytest.mark.parametrize("name", BACKS)
def test_a_back_is_the_same_either_way_up(name: str) -> None:
    back = pixels(render(name, 250))
    assert difference(back, back[::-1]) < 0.005


def test_the_eight_backs_differ() -> None:
    backs = [pixels(render(name, 100)) for name in BACKS]
    assert len(backs) == 8
    assert all(difference(a, b) > 0.2 for a, b in combinations(backs, 2))


def test_the_deck_can_be_printed_in_other_colours() -> None:
    files = deck({"D": "#0055cc"}, BackColours(field="#123456"))
    assert "#0055cc" in files["cards/7D.svg"]
    assert "#123456" in files["cards/back.svg"]
