"""WCAG 2 level AA: 4.5 to 1 for text, and 3 to 1 for the outlines of controls."""

import re
from itertools import product

import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QColor

from courtpiece_gui.look import looks, palette, theme
from courtpiece_gui.look.card_pictures import Shading, card_pixmap
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.look.scenery import paint_table
from engine.cards import parse_cards
from engine.progress.tour import STOPS

PANELS = "WELL PANEL PANEL_LIT RAISED HOVER"
TEXT = {
    "IVORY MUTED GOLD_LIT SKY": f"{PANELS} FELT_LIT FELT FELT_EDGE",
    "GOLD ALERT": PANELS,
    "FADED": "WELL PANEL PANEL_LIT",
    "INK": "IVORY GOLD GOLD_LIT GOLD_DEEP ALERT",
    "STRUCK CRIMSON": "IVORY",
}
OUTLINES = {"FADED GOLD": PANELS, "GOLD GOLD_LIT IVORY": "FELT_LIT"}


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def weak_pairs(pairs, least):
    return {
        (ink, ground): round(ratio, 2)
        for inks, grounds in pairs.items()
        for ink, ground in product(inks.split(), grounds.split())
        if (ratio := contrast(getattr(palette, ink), getattr(palette, ground))) < least
    }


def test_the_measure_is_the_standard_one():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("table", palette.CLOTHS)
def test_text_and_outlines_stand_out_on_every_table(table, monkeypatch):
    monkeypatch.setattr(looks, "_current", Looks(table=table))
    assert weak_pairs(TEXT, 4.5) == {}
    assert weak_pairs(OUTLINES, 3) == {}


@pytest.mark.parametrize("place", [stop.key for stop in STOPS])
def test_a_place_is_a_picture_and_yet_dim_enough_to_read_on(dressed_app, place):
    image = paint_table(QSize(60, 40), 1, QPointF(), 0, place).toImage()
    colours = [image.pixelColor(x, y) for x, y in product(range(60), range(40))]
    assert sum(contrast(palette.GOLD_LIT, each) < 4.5 for each in colours) < len(colours) / 100
    assert len({each.hue() // 30 for each in colours}) > 1


def test_every_text_colour_of_the_style_sheet_is_measured():
    sheet = theme.STYLE_FILE.read_text(encoding="utf-8")
    assert set(re.findall(r"(?<!-)color: \$(\w+)", sheet)) <= set(" ".join(TEXT).split())


@pytest.mark.parametrize("shading", [Shading.PLAIN, Shading.DIMMED])
@pytest.mark.parametrize("four_colours", [False, True])
def test_every_ink_stands_out_on_its_card(dressed_app, shading, four_colours):
    for card in parse_cards("2S 2H 2D 2C"):
        image = card_pixmap(card, shading, 250, Looks(four_colours=four_colours)).toImage()
        pip, darkest_paper = image.pixelColor(46, 103), image.pixelColor(24, 24)
        assert contrast(pip, darkest_paper) >= 4.5, card
