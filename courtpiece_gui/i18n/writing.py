"""How a language is written. The first frame needs this, and none of the slower `language`."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from courtpiece_gui.i18n import fonts
from engine.language import catalogue

_written = catalogue.ENGLISH


def write_in(language: str) -> None:
    """The direction and the typeface, which are all that words already translated need."""
    global _written
    if language != _written:
        _written, way = language, Qt.LayoutDirection
        mirrored = catalogue.is_right_to_left(language)
        QGuiApplication.setLayoutDirection(way.RightToLeft if mirrored else way.LeftToRight)
        fonts.set_for(language)
