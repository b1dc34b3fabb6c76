"""The sheet of paper beside the table: every deal of the evening, each of which can be opened."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from courtpiece_gui.look import palette, theme
from courtpiece_gui.pad.ink import LINE, Pen
from courtpiece_gui.widgets.basics import column, frame, label, styled
from engine.language.speech import tr
from engine.presentation.score_pad import PadView

_Index = QModelIndex | QPersistentModelIndex


class _Line(NamedTuple):
    spoken: str
    write: Callable[[Pen], None]
    deal: str = ""


def paper(*parts: QWidget) -> QFrame:
    """A block of it, bound at the top."""
    return frame("paper", column(frame("binding"), *parts, gap=0))


class Deals(QWidget):
    opened = Signal(str)
    """With a deal's id."""

    def __init__(self) -> None:
        super().__init__()
        self.list = _List()
        self._head = _Head(self.list)
        self.list.verticalScrollBar().rangeChanged.connect(lambda: self._head.update())
        self.list.itemClicked.connect(self._open)
        self.list.entered_key.connect(lambda: self._open(self.list.currentItem()))
        self._note = label(look="pencil", wrap=True, centred=True)
        self.setLayout(column(self._head, self.list, self._note, gap=0))

    def show_view(self, view: PadView) -> None:
        self._head.view = view
        self._head.update()
        self.list.show_lines(list(_lines_of(view)))
        has_deals = view.can_take_back
        self._note.setText(
            tr("Choose any deal to correct it.")
            if has_deals
            else tr("No deal has been played yet.")
        )

    def _open(self, item: QListWidgetItem | None) -> None:
        if item and (deal := self.list.lines[self.list.row(item)].deal):
            self.opened.emit(deal)


def _lines_of(view: PadView) -> Iterator[_Line]:
    for page in view.pages:
        yield _Line(f"{page.title} · {page.game}", partial(Pen.heading, page=page))
        yield from (_Line(row.spoken, partial(Pen.deal, row=row), row.deal) for row in page.rows)
        if page.verdict:
            yield _Line(page.verdict, partial(Pen.verdict, page=page))


def _scale(widget: QWidget) -> float:
    """A little larger than the text's in a small window, where a line would be hard to hit."""
    return max(0.92, theme.scale_for(widget.window().size()))


def _pen(painter: QPainter, top: float, widget: QWidget, width: float) -> Pen:
    scale = _scale(widget)
    painter.translate(0, top)
    painter.scale(scale, scale)
    return Pen(painter, width / scale)


class _Head(QWidget):
    def __init__(self, below: QListWidget) -> None:
        super().__init__()
        self._page = below.viewport()
        self.view: PadView | None = None

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(round(LINE * _scale(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if view := self.view:
            with QPainter(self) as painter:
                title = view.pages[-1].figures[0].title
                painter.translate(self._page.x(), 0)  # Beside a scroll bar, as the lines are.
                _pen(painter, 0, self, self._page.width()).names(title, view.players)


class _List(QListWidget):
    entered_key = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        styled(self, look="ruled")
        self.setAccessibleName(tr("Score sheet"))
        self.setAccessibleDescription(tr("Choose any deal to correct it."))
        self.setItemDelegate(_Writer(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)

    def show_lines(self, lines: list[_Line]) -> None:
        """It follows the newest deal, but stays where it is for a correction."""
        before, current, place = self.lines, self.currentRow(), self.verticalScrollBar().value()
        self.lines = lines
        self.clear()
        self.addItems([each.spoken for each in lines])
        deals = [index for index, each in enumerate(lines) if each.deal]
        is_same_length = len(lines) == len(before)
        self.setCurrentRow(current if is_same_length else max(deals, default=-1))
        self.doItemsLayout()
        if is_same_length:
            self.verticalScrollBar().setValue(place)
        else:
            self.scrollToBottom()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.entered_key.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The paper is ruled to its foot."""
        super().paintEvent(event)
        page, step = self.viewport(), round(LINE * _scale(self))
        for top in range(len(self.lines) * step, page.height(), step):
            with QPainter(page) as painter:
                _pen(painter, top, self, page.width()).rule()


class _Writer(QStyledItemDelegate):
    def __init__(self, owner: _List) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, round(LINE * _scale(self._list)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        line, box = self._list.lines[index.row()], QRectF(option.rect)
        if line.deal and option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(box, QColor(0, 0, 0, 16))
        painter.save()
        line.write(_pen(painter, box.top(), self._list, box.width()))
        painter.restore()
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(palette.INK), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
