"""Writes the lines of the paper, for the screen and for the picture alike."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from courtpiece_gui.look import art, palette
from engine.language.speech import tr
from engine.presentation.score_pad import Page, Row

LINE = 44
"""The height of one, in the units in which all lengths here are given."""
TEAM_COLOURS = (palette.GOLD, palette.SKY)

_MARGIN, _COLUMN = 34, 68
_RULE, _RED_RULE = "#c9d6dc", "#e2a3a0"
_Align = Qt.AlignmentFlag


def write(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str, *, style: str = ""
) -> None:
    """One line of plain text, shrunk a little or shortened to fit. Styles: "bold", "centred"."""
    font = QFont(QGuiApplication.font())
    font.setBold("bold" in style)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # It is drawn scaled.
    for shrunk in range(round(size), round(size * 0.85) - 1, -1):
        font.setPixelSize(shrunk)
        if QFontMetricsF(font).horizontalAdvance(text) <= box.width():
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.setLayoutDirection(QGuiApplication.layoutDirection())
    fitted = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    across = _Align.AlignHCenter if "centred" in style else _Align.AlignLeading
    painter.drawText(box, int(across | _Align.AlignVCenter) | Qt.TextFlag.TextDontClip, fitted)


def by_itself(name: str) -> str:
    """It keeps its own direction, whichever way the game's language runs."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def draw(painter: QPainter, name: str, box: QRectF, folder: str = "emblems") -> None:
    renderer = QSvgRenderer(art.drawing(folder, name))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    renderer.render(painter, box)


class Pen:
    """It writes one line of paper of this `width`, whose corner is at the painter's origin."""

    def __init__(self, painter: QPainter, width: float) -> None:
        self._painter, self._width = painter, width
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def rule(self) -> None:
        """An empty line."""
        self._painter.fillRect(QRectF(0, LINE - 1, self._width, 1), QColor(_RULE))
        self._painter.fillRect(self._box(_MARGIN - 4, 1), QColor(_RED_RULE))
        for team, colour in enumerate(TEAM_COLOURS):
            wash = QColor(colour)
            wash.setAlpha(48)
            self._painter.fillRect(self._column(team), wash)

    def names(self, title: str, players: Sequence[str]) -> None:
        """The head of the columns."""
        painter = self._painter
        write(painter, self._words(), title, 14, palette.STRUCK, style="bold")
        for team, colour in enumerate(TEAM_COLOURS):
            box = self._column(team)
            painter.fillRect(box, QColor(colour))
            for half, name in enumerate(players[team::2]):
                line = QRectF(box.x() + 2, 4 + half * 18, box.width() - 4, 18)
                write(painter, line, by_itself(name), 13, palette.INK, style="bold centred")
        painter.fillRect(QRectF(0, LINE - 1.5, self._width, 1.5), QColor(palette.INK))

    def heading(self, page: Page) -> None:
        self.rule()
        self._two_lines(self._words(), page.title, page.game, palette.CRIMSON)

    def deal(self, row: Row) -> None:
        painter = self._painter
        self.rule()
        dealt = tr("{name} dealt").format(name=row.dealer) if row.dealer else ""
        if row.team is None:
            wide = self._box(_MARGIN + 4, self._width - _MARGIN - 12)
            self._two_lines(wide, row.title, dealt, palette.STRUCK)
            return
        write(painter, self._box(0, _MARGIN - 4), row.number, 14, palette.STRUCK, style="centred")
        colour = palette.CRIMSON if row.is_court else palette.INK
        self._two_lines(
            self._words(), row.title, " · ".join(filter(None, (row.worth, dealt))), colour
        )
        for team, total in enumerate(row.total):
            box = self._column(team)
            if team != row.team:
                write(painter, box, str(total), 16, palette.STRUCK, style="centred")
                continue
            disc = art.square(box.center(), 30)
            disc.adjust(*(each * max(0, len(str(total)) - 2) for each in (-5, 0, 5, 0)))
            painter.setBrush(QColor(TEAM_COLOURS[team]))
            painter.setPen(QPen(QColor(palette.CRIMSON), 2) if row.is_court else Qt.PenStyle.NoPen)
            painter.drawRoundedRect(disc, 15, 15)
            if row.is_in_total:
                write(painter, box, str(total), 17, palette.INK, style="bold centred")
            else:
                draw(painter, "tick", disc, "glyphs")
            if row.is_court:
                draw(painter, "crown", art.square(disc.topRight() + QPointF(3, 3), 20))

    def verdict(self, page: Page) -> None:
        """It is ruled off twice, as a sum is, and the cup stands in the winners' column."""
        painter = self._painter
        self.rule()
        for y in (0, 3):
            painter.fillRect(QRectF(0, y, self._width, 1), QColor(palette.INK))
        self._two_lines(self._words().translated(0, 1), tr("Match over"), page.note, palette.INK)
        if page.winner is not None:
            draw(painter, "cup", self._column(page.winner).adjusted(0, 7, 0, -4))

    def _two_lines(self, box: QRectF, first: str, second: str, colour: str) -> None:
        upper = box.adjusted(0, 3, 0, -19) if second else box
        write(self._painter, upper, first, 15, colour, style="bold")
        write(self._painter, box.adjusted(0, 23, 0, -3), second, 13, palette.STRUCK)

    def _words(self) -> QRectF:
        return self._box(_MARGIN + 4, self._width - _MARGIN - 2 * _COLUMN - 8)

    def _column(self, team: int) -> QRectF:
        return self._box(self._width - (2 - team) * _COLUMN, _COLUMN)

    def _box(self, start: float, width: float) -> QRectF:
        """Measured from the side where reading starts."""
        left = self._width - start - width if QGuiApplication.isRightToLeft() else start
        return QRectF(left, 0, width, LINE)
