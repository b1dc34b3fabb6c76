"""The evening as a picture, for a family's chat: the score, and a slip of paper for each match."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from courtpiece_gui.look import art, palette
from courtpiece_gui.pad.ink import LINE, TEAM_COLOURS, Pen, by_itself, draw, write
from engine.presentation.score_pad import PadView, Page

_RATIO, _LONGEST_LINE = 2, 30
_SLIP, _WIDE_SLIP, _GAP, _HEAD, _BINDING = 360, 484, 28, 290, 12
_MOST_MATCHES, _MOST_DEALS = 12, 40
"""The latest. A chat would shrink a taller picture until nothing could be read."""


def picture_of(view: PadView) -> QImage:
    pages = [each for each in view.pages if each.rows][-_MOST_MATCHES:] or view.pages[-1:]
    across = 1 if len(pages) == 1 else 2 if len(pages) in (2, 4) else 3
    slip = _WIDE_SLIP if across == 1 else _SLIP
    width, top, corners = across * (slip + _GAP) + _GAP, _HEAD, []
    for start in range(0, len(pages), across):
        shelf = pages[start : start + across]
        lefts = [
            (width - len(shelf) * (slip + _GAP) + _GAP) / 2 + at * (slip + _GAP)
            for at in range(len(shelf))
        ]
        corners += [QPointF(left, top) for left in (lefts[::-1] if _is_mirrored() else lefts)]
        top += max(map(_height_of, shelf)) + _GAP
    felt = art.paint_felt(QSize(width, top), _RATIO, QPointF(width / 2, _HEAD / 2), 0)
    with art.smooth_painter(felt) as painter:
        _paint_head(painter, view, width)
        for page, corner in zip(pages, corners, strict=True):
            painter.save()
            painter.translate(corner)
            _paint_slip(painter, view, page, slip)
            painter.restore()
    image = felt.toImage().convertToFormat(QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(1)
    return image


def _paint_head(painter: QPainter, view: PadView, width: int) -> None:
    middle, half = width / 2, min(width / 2 - _GAP, 300)
    draw(painter, "wordmark", QRectF(middle - 130, 22, 260, 76))
    write(painter, QRectF(0, 100, width, 24), view.day, 16, palette.MUTED, style="centred")
    painter.setPen(QColor(palette.GOLD_DEEP))
    painter.setBrush(QColor(palette.WELL))
    painter.drawRoundedRect(QRectF(middle - half, 136, 2 * half, 128), 16, 16)
    title = QRectF(middle - 60, 146, 120, 70)
    write(painter, title, view.overall.title, 16, palette.MUTED, style="centred")
    for team, colour in enumerate(TEAM_COLOURS):
        left = middle if team != _is_mirrored() else middle - half
        figure = str(view.overall.values[team])
        write(painter, QRectF(left, 146, half, 70), figure, 60, colour, style="bold centred")
        lines = [view.teams[team]]
        if max(map(len, view.teams)) > _LONGEST_LINE:
            lines = [by_itself(each) for each in view.players[team::2]]
        for number, line in enumerate(lines):
            box = QRectF(left + 10, 212 + number * 22, half - 20, 44 / len(lines))
            write(painter, box, line, 19, colour, style="bold centred")
        if team == view.leaders:
            draw(painter, "crown", art.square(QPointF(left + half / 2, 130), 44))


def _paint_slip(painter: QPainter, view: PadView, page: Page, width: int) -> None:
    sheet = QRectF(0, 0, width, _height_of(page))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.fillRect(sheet.translated(2, 4), QColor(0, 0, 0, 80))
    painter.fillRect(sheet, QColor(palette.IVORY))
    painter.fillRect(QRectF(0, 0, width, _BINDING), QColor(palette.CRIMSON))
    painter.translate(0, _BINDING)
    pen = Pen(painter, width)
    pen.names(page.figures[0].title, view.players)
    painter.translate(0, LINE)
    pen.heading(page)
    for row in page.rows[-_MOST_DEALS:]:
        painter.translate(0, LINE)
        pen.deal(row)
    if page.verdict:
        painter.translate(0, LINE)
        pen.verdict(page)


def _height_of(page: Page) -> int:
    return _BINDING + LINE * (2 + len(page.rows[-_MOST_DEALS:]) + bool(page.verdict))


def _is_mirrored() -> bool:
    return QGuiApplication.isRightToLeft()
