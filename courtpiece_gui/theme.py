"""The one look of every screen, whatever the system's theme."""

import re

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from courtpiece_gui import art, palette

_FAMILIES = ["Lato", "Segoe UI", "Helvetica Neue", "Noto Sans", "DejaVu Sans"]


def dress(app: QApplication) -> None:
    app.setStyle("Fusion")
    font = QFont()
    font.setFamilies(_FAMILIES)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    app.setFont(font)
    colours = QPalette(QColor(palette.RAISED), QColor(palette.PANEL))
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
        colours.setColor(each, QColor(colour))
    app.setPalette(colours)
    app.setWindowIcon(QIcon(art.drawing("emblems", "icon")))


def scale_for(size: QSize) -> float:
    """Text grows with the window in steps, and shrinks less than the cards do."""
    fit = min(size.width() / 1200, size.height() / 800)
    return 0.86 if fit < 0.95 else min(2.4, 1 + int((fit - 0.95) / 0.2) * 0.2)


def style_sheet(scale: float) -> str:
    """`theme.qss`, with its $COLOURS, its glyph(names) and its lengths in `dp` filled in."""
    sheet = (art.PACKAGE / "theme.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"\$([A-Z_]+)", lambda name: getattr(palette, name[1]), sheet)
    sheet = re.sub(r"(\d+)dp", lambda length: f"{int(int(length[1]) * scale + 0.4)}px", sheet)
    return re.sub(
        r"glyph\(([\w-]+)\)", lambda name: f'url("{art.drawing("glyphs", name[1])}")', sheet
    )
