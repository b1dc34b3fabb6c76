"""The player's rating and its margin, on a line with the bots'."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from courtpiece_gui.look import palette
from courtpiece_gui.widgets.chart import Chart, faint
from engine.coach.rating import BOT_RATINGS, RANDOM_RATING, RATING_RANGE
from engine.language.speech import tr
from engine.presentation.words.names import level_name


class RatingScale(Chart):
    def __init__(self, rating: int | None = None, margin: int = 0) -> None:
        """Without a rating, it shows only the bots'."""
        self._rating, self._margin = rating, margin
        self._marks = {tr("Random cards"): RANDOM_RATING}
        self._marks |= {level_name(level): each for level, each in BOT_RATINGS.items()}
        super().__init__(7, [f"{name} {each}." for name, each in self._marks.items()])

    def draw(self, painter: QPainter) -> None:
        em, rating, margin = self.em, self._rating, self._margin
        painter.setPen(QPen(QColor(palette.LINE), 0.2 * em, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(self._at(0), self._at(RANDOM_RATING + RATING_RANGE))
        painter.setPen(QPen(faint(palette.GOLD, 110), 0.9 * em, c=Qt.PenCapStyle.RoundCap))
        if rating:
            painter.drawLine(self._at(rating - margin), self._at(rating + margin))
        for index, (name, each) in enumerate(self._marks.items()):
            at, side = self._at(each), -1 if index % 2 else 1  # Neighbours may lie close.
            painter.setPen(QPen(QColor(palette.SKY), 0.14 * em))
            painter.drawLine(at, at + QPointF(0, side * 0.8 * em))
            for line, text in enumerate((name, str(each))):
                middle = at.y() + side * 2.1 * em + (line - 0.5) * 1.25 * em
                self.write(painter, QRectF(at.x() - 4 * em, middle - em, 8 * em, 2 * em), text)
        painter.setPen(QPen(QColor(palette.INK), 1))
        painter.setBrush(QColor(palette.GOLD_LIT))
        if rating:
            painter.drawEllipse(self._at(rating), 0.45 * em, 0.45 * em)

    def _at(self, rating: int) -> QPointF:
        share, inset = min(1, max(0, (rating - RANDOM_RATING) / RATING_RANGE)), 3.5 * self.em
        return QPointF(inset + share * (self.width() - 2 * inset), self.height() / 2)
