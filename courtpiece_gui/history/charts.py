"""The charts. Each writes its numbers beside its marks, and describes itself to screen readers."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from courtpiece_gui.history import words
from courtpiece_gui.look import palette
from courtpiece_gui.widgets.chart import Chart, LineChart, faint
from engine.language.speech import tr
from engine.progress.chance import Tally
from engine.progress.figures import Wins

_Align = Qt.AlignmentFlag
_MOST_DOTS = 120


class WinBars(Chart):
    """For each row, our share in gold against theirs in blue."""

    _ROW_EM = 2.6

    def __init__(self, rows: Mapping[str, Wins], counts: str) -> None:
        """`counts` words a row's {won} and {lost}."""
        self._rows = [
            (
                name,
                counts.format(won=words.number(each.won), lost=words.number(each.lost)),
                each.won / each.played,
            )
            for name, each in rows.items()
        ]
        description = [
            tr("{name}: {counts}, {share}.").format(
                name=name, counts=text, share=words.percent(share)
            )
            for name, text, share in self._rows
        ]
        super().__init__(self._ROW_EM * len(rows), description)

    def draw(self, painter: QPainter) -> None:
        em = self.em
        width = self.width() - 3.4 * em
        for place, (name, counts, share) in enumerate(self._rows):
            line = QRectF(0, place * self._ROW_EM * em, width, 1.4 * em)
            self.write(painter, line, name, _Align.AlignLeft, strong=True)
            self.write(painter, line, counts, _Align.AlignRight)
            bar = QRectF(0, line.bottom() + 0.1 * em, width, 0.62 * em)
            gap = 1.5 if 0 < share < 1 else 0
            _block(painter, bar.adjusted(0, 0, -width * (1 - share) - gap, 0), _gold(bar))
            _block(painter, bar.adjusted(width * share + gap, 0, 0, 0), faint(palette.SKY, 170))
            figure = QRectF(width, bar.center().y() - em, 3.4 * em, 2 * em)
            self.write(painter, figure, words.percent(share), _Align.AlignRight, strong=True)


class AccuracyLine(LineChart):
    """A dot for each deal, in the order played, and a line for their running mean."""

    def __init__(
        self, values: Sequence[float], means: Sequence[float], first: str, last: str
    ) -> None:
        """`first` and `last` are when their matches started."""
        first_day, last_day = words.day(first), words.day(last)
        description = tr("From {first} on {first_day} to {last} on {last_day}.").format(
            first=words.percent(means[0]),
            last=words.percent(means[-1]),
            first_day=first_day,
            last_day=last_day,
        )
        super().__init__(10, [description])
        # Where there are too many to tell apart, a dot stands for a few neighbours.
        step = ceil(len(values) / _MOST_DOTS)
        starts = range(0, len(values), step)
        self._dots = [fmean(values[start : start + step]) for start in starts]
        self._means = [means[min(start + step, len(means)) - 1] for start in starts]
        self._days = first_day, last_day
        self.lowest = min(0.8, floor(min(*self._dots, *self._means) * 5) / 5)
        self.last_step = max(1, len(starts) - 1)

    def plot(self) -> QRectF:
        em = self.em
        return QRectF(self.rect()).adjusted(3.2 * em, 0.7 * em, -3.4 * em, -1.8 * em)

    def draw(self, painter: QPainter) -> None:
        em, plot = self.em, self.plot()
        for level, y in self.draw_levels(painter, faint(palette.LINE, 200)).items():
            beside = QRectF(0, y - em, 2.8 * em, 2 * em)
            self.write(painter, beside, words.percent(level), _Align.AlignRight)
        below = QRectF(plot.left(), plot.bottom() + 0.3 * em, plot.width(), 1.5 * em)
        self.write(painter, below, self._days[0], _Align.AlignLeft)
        self.write(painter, below, self._days[1], _Align.AlignRight)

        line = self._points(self._means)
        glow = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        glow.setStops([(0, faint(palette.GOLD, 90)), (1, faint(palette.GOLD, 0))])
        self.draw_wash(painter, line, QBrush(glow))
        painter.setBrush(faint(palette.IVORY, 150))
        for dot in self._points(self._dots):
            painter.drawEllipse(dot, 0.17 * em, 0.17 * em)
        pen = QPen(QColor(palette.GOLD_LIT), 0.17 * em)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(line))
        painter.setBrush(QColor(palette.GOLD_LIT))
        painter.drawEllipse(line[-1], 0.24 * em, 0.24 * em)
        beside = QRectF(plot.right(), line[-1].y() - em, 3.4 * em, 2 * em)
        self.write(painter, beside, words.percent(self._means[-1]), _Align.AlignRight, strong=True)

    def _points(self, values: Sequence[float]) -> list[QPointF]:
        """A lone value stands at the right, beside its figure."""
        return [self.at(*each) for each in enumerate(values, self.last_step + 1 - len(values))]


class Gauge(Chart):
    """Where a count lies against the band that chance allows."""

    def __init__(self, tally: Tally) -> None:
        super().__init__(3.3, [_describe(tr("In all"), tally)])
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._tally = tally

    def draw(self, painter: QPainter) -> None:
        em, tally = self.em, self._tally
        reach = max(tally.high - tally.low, 1.15 * abs(tally.seen - tally.expected), 1)
        low, middle, high, seen = (
            self.width() * (0.5 + (count - tally.expected) / reach / 2)
            for count in (tally.low, tally.expected, tally.high, tally.seen)
        )
        track = QRectF(0, 0.9 * em, self.width(), 0.7 * em)
        _block(painter, track, QColor(palette.RAISED))
        _block(painter, QRectF(low, track.top(), high - low, 0.7 * em), faint(palette.SKY, 170))
        painter.setPen(QPen(QColor(palette.WELL), 2))
        painter.drawLine(QPointF(middle, track.top()), QPointF(middle, track.bottom()))
        for x, count in ((low, tally.low), (high, tally.high)):
            self.write(painter, QRectF(x - 3 * em, 1.9 * em, 6 * em, 1.3 * em), words.number(count))
        painter.setPen(QPen(QColor(palette.WELL), 2))
        painter.setBrush(QColor(palette.GOLD_LIT))
        painter.drawEllipse(QPointF(seen, track.center().y()), 0.62 * em, 0.62 * em)


class ChanceColumns(Chart):
    """A gold column for each count, and beside it a blue whisker for what chance allows."""

    def __init__(self, columns: Mapping[str, Tally]) -> None:
        super().__init__(9, [_describe(name, tally) for name, tally in columns.items()])
        self._columns = columns

    def draw(self, painter: QPainter) -> None:
        em, slot = self.em, self.width() / len(self._columns)
        base = self.height() - 2.9 * em
        tallest = max(1, *(max(each.seen, each.high) for each in self._columns.values()))
        unit = (base - 1.5 * em) / tallest
        for place, (name, tally) in enumerate(self._columns.items()):
            line = QRectF(place * slot, 0, slot, 1.4 * em)
            rise = tally.seen * unit
            bar = QRectF(line.left() + 0.14 * slot, base - rise, 0.56 * slot, rise)
            _block(painter, bar, _gold(bar))
            x = line.left() + 0.86 * slot
            painter.setPen(QPen(QColor(palette.SKY), 0.12 * em))
            ends = [QPointF(x, base - count * unit) for count in (tally.low, tally.high)]
            painter.drawLine(ends[0], ends[1])
            for end in ends:
                painter.drawLine(end - QPointF(0.2 * em, 0), end + QPointF(0.2 * em, 0))
            painter.setBrush(QColor(palette.SKY))
            painter.drawEllipse(QPointF(x, base - tally.expected * unit), 0.13 * em, 0.13 * em)
            line.translate(bar.center().x() - line.center().x(), 0)
            above = line.translated(0, bar.top() - 1.5 * em)
            self.write(painter, above, words.number(tally.seen), strong=True)
            self.write(painter, line.translated(0, base + 0.2 * em), name, strong=True)
            self.write(painter, line.translated(0, base + 1.5 * em), f"({expectation(tally)})")
        painter.setPen(QPen(QColor(palette.LINE), 1))
        painter.drawLine(QPointF(0, base + 1), QPointF(self.width(), base + 1))


def expectation(tally: Tally) -> str:
    return words.number(tally.expected, 1 if tally.expected < 100 else 0)


def _describe(name: str, tally: Tally) -> str:
    return tr("{name}: {seen}, where chance predicts {expected}, from {low} to {high}.").format(
        name=name, seen=tally.seen, expected=expectation(tally), low=tally.low, high=tally.high
    )


def _block(painter: QPainter, box: QRectF, fill: QColor | QLinearGradient) -> None:
    if box.isValid():
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(box, 4, 4)


def _gold(box: QRectF) -> QLinearGradient:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    gradient.setStops([(0, QColor(palette.GOLD_LIT)), (1, QColor(palette.GOLD_DEEP))])
    return gradient
