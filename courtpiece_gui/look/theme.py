"""The one look of every screen, whatever the system's theme."""

import re
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from courtpiece_gui.look import art, looks, palette

_FAMILIES = ["Lato", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]

QT_ARGUMENTS = ("-style", "Fusion")
"""`setStyle` would have PySide wrap QStyle's hundreds of constants before the window shows."""

STYLE_FILE = Path(__file__).with_name("theme.qss")
_URDU = 1.15


class TextSize(NamedTuple):
    scale: float
    smallest_window: QSize


TEXT_SIZES = {
    "normal": TextSize(1, QSize(900, 600)),
    "large": TextSize(1.15, QSize(1060, 640)),
    "larger": TextSize(1.3, QSize(1240, 680)),
}


def dress(app: QApplication) -> None:
    font = QFont()
    font.setFamilies(_FAMILIES)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    app.setFont(font)
    app.setPalette(colours())


def colours() -> QPalette:
    """For the few things that the style sheet does not reach."""
    made = QPalette(QColor(palette.RAISED), QColor(palette.PANEL))
    role = QPalette.ColorRole
    for each, colour in {
        role.Base: palette.WELL,
        role.Text: palette.IVORY,
        role.WindowText: palette.IVORY,
        role.ButtonText: palette.IVORY,
        role.PlaceholderText: palette.MUTED,
        role.Highlight: palette.GOLD,
        role.HighlightedText: palette.INK,
    }.items():
        made.setColor(each, QColor(colour))
    return made


def window_scale(size: QSize) -> float:
    """Text grows with the window in steps, and shrinks less than the cards do."""
    fit = min(size.width() / 1200, size.height() / 800)
    return 0.86 if fit < 0.95 else min(2.4, 1 + int((fit - 0.95) / 0.2) * 0.2)


def text_scale(size: QSize) -> float:
    """That of the chosen text size; on a screen too small for it, of the largest that fits."""
    chosen = TEXT_SIZES[looks.current().text_size].scale
    fitting = [
        scale for scale, smallest in TEXT_SIZES.values() if size.expandedTo(smallest) == size
    ]
    return min(chosen, max(fitting, default=1))


def scale_for(size: QSize) -> float:
    """The scale of text, and of what holds it, in a window of this size."""
    return window_scale(size) * text_scale(size)


def style_sheet(size: QSize) -> str:
    """`theme.qss` for a window, with its $COLOURS, its glyph(names) and its lengths filled in."""
    has_room = window_scale(size) >= 1 and text_scale(size) == 1
    scales = {"dp": window_scale(size), "sp": scale_for(size)}
    scales["up"] = scales["sp"] * (_URDU if has_room else 1)
    sheet = STYLE_FILE.read_text(encoding="utf-8")
    sheet = re.sub(r"\$([A-Z_]+)(?:/(\d+))?", _colour, sheet)
    sheet = re.sub(
        r"(\d+)([dsu]p)", lambda length: f"{int(int(length[1]) * scales[length[2]] + 0.4)}px", sheet
    )
    return re.sub(
        r"glyph\(([\w-]+)\)", lambda name: f'url("{art.drawing("glyphs", name[1])}")', sheet
    )


def _colour(mention: re.Match[str]) -> str:
    colour = QColor(getattr(palette, mention[1]))
    colour.setAlpha(int(mention[2] or 255))
    return colour.name(QColor.NameFormat.HexArgb)
