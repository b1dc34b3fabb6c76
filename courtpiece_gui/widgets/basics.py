"""Small building blocks, each styled by its `look` in `theme.qss`."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from courtpiece_gui.look import art, looks, palette
from engine.language.speech import tr

CENTRE = Qt.AlignmentFlag.AlignCenter

_Widget = TypeVar("_Widget", bound=QWidget)
_Box = TypeVar("_Box", bound=QBoxLayout)
_Item = QWidget | QLayout | None
"""None stands for stretch."""


def styled(widget: _Widget, **properties: object) -> _Widget:
    """Set the properties that the style sheet selects by, and restyle if any changed."""
    changed = [name for name, value in properties.items() if widget.property(name) != value]
    for name in changed:
        widget.setProperty(name, properties[name])
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        affected: list[QWidget] = [widget, *widget.findChildren(QLabel)]
        for each in affected:
            each.style().polish(each)
        widget.update()
    return widget


def label(text: str = "", look: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """Always plain text, so that a player's name is never taken for markup."""
    made = styled(QLabel(), look=look)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setAlignment(CENTRE if centred else _start_of_line())
    return made


def button(text: str, on_click: Callable[[], object], look: str = "plain") -> QPushButton:
    return as_button(QPushButton(text), on_click, look)


def as_button(made: QPushButton, on_click: Callable[[], object], look: str) -> QPushButton:
    styled(made, look=look)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setAutoDefault(True)  # So that Enter presses it, as Space does.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: on_click())
    return made


def glyph(name: str) -> QIcon:
    return QIcon(art.drawing("glyphs", name))


def round_button(name: str, picture: str, on_click: Callable[[], object]) -> QPushButton:
    made = button("", on_click, "round")
    made.setIcon(glyph(picture))
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def tool_button(
    text: str, icon: QIcon, on_click: Callable[[], object], look: str = "plain"
) -> QToolButton:
    """A picture over its name."""
    made = styled(_ToolButton(), look=look)
    made.setText(text)
    made.setIcon(icon)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.clicked.connect(lambda: on_click())
    return made


def frame(look: str, layout: QLayout | None = None) -> QFrame:
    made = styled(QFrame(), look=look)
    if layout:
        made.setLayout(layout)
    return made


def row(*items: _Item, gap: int = 8, margins: tuple[int, int] = (0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins)


def column(*items: _Item, gap: int = 8, margins: tuple[int, int] = (0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins)


def grid(across: int, down: int) -> QGridLayout:
    layout = QGridLayout()
    layout.setHorizontalSpacing(across)
    layout.setVerticalSpacing(down)
    return layout


def scrolling(layout: QLayout, name: str = "", *, snug: bool = False) -> QScrollArea:
    """A `snug` one asks for the height of its content, and scrolls only if that is refused."""
    page = styled(QWidget(), look="page")
    page.setLayout(layout)
    area = _SnugScrollArea() if snug else _ScrollArea()
    area.setAccessibleName(name or tr("Details"))
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(page)
    return area


def setting_row(
    title: QLabel, explanation: QLabel, control: QWidget, mark: QLabel | None = None
) -> QFrame:
    """A name and a line of explanation, beside the control that sets it."""
    control.setAccessibleName(title.text())
    control.setAccessibleDescription(explanation.text())
    if mark:
        mark.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    heading = row(title, mark, None) if mark else title
    layout = row(column(heading, explanation, gap=1), control, gap=14, margins=(2, 7))
    layout.setStretch(0, 1)
    return frame("row", layout)


def show_texts(labels: Mapping[QLabel, str]) -> None:
    """Set each label's text, and hide those that have none."""
    for each, text in labels.items():
        each.setText(text)
        each.setVisible(bool(text))


class Picture(QSvgWidget):
    def __init__(self, look: str, path: str = "") -> None:
        super().__init__()
        self._path, self._looks = "", looks.current()
        styled(self, look=look)
        self.set_drawing(path)

    def set_drawing(self, path: str) -> None:
        if path and path != self._path:
            self._path = path
            self._print()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._path and self._looks != looks.current():
            self._print()  # The deck has changed with the style.

    def _print(self) -> None:
        self._looks = looks.current()
        self.load(QByteArray(art.printed(self._path)))
        self.renderer().setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)


class Bullets(QLabel):
    """A list of sentences. They are escaped, so they stay text."""

    def __init__(self, sentences: Iterable[str] = ()) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.set_sentences(sentences)

    def set_sentences(self, sentences: Iterable[str]) -> None:
        from html import escape  # Home does without it.

        texts = [escape(each, quote=False) for each in sentences]
        if self.isRightToLeft():  # Qt does not mirror a table.
            start = '<p dir="rtl" align="right" style="margin: 2px 14px 4px 0; text-indent: -12px">'
            mark = f'<span style="color: {palette.GOLD}">•&nbsp;</span>'
            self.setText("".join(f"{start}{mark}{text}</p>" for text in texts))
        else:
            mark = f'<td style="color: {palette.GOLD}; padding-right: 6px">•</td>'
            rows = "".join(f"<tr>{mark}<td>{text}</td></tr>" for text in texts)
            self.setText(f'<table cellspacing="0" cellpadding="2">{rows}</table>')


class ElidedLabel(QLabel):
    """One line of plain text, which is shortened where it would not fit."""

    def __init__(self, look: str) -> None:
        super().__init__()
        self._whole = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAlignment(_start_of_line())
        styled(self, look=look)

    def setText(self, text: str) -> None:
        self._whole = text
        self.setAccessibleName(text)
        fitted = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
        super().setText(fitted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText(self._whole)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setText(self._whole)


class _ScrollArea(QScrollArea):
    """Tab stops here only on a page without controls, which the keys could not scroll otherwise."""

    def showEvent(self, event: QShowEvent) -> None:
        policy = Qt.FocusPolicy
        has_controls = any(
            each.focusPolicy() & policy.TabFocus for each in self.viewport().findChildren(QWidget)
        )
        self.setFocusPolicy(policy.NoFocus if has_controls else policy.StrongFocus)
        super().showEvent(event)


class _SnugScrollArea(_ScrollArea):
    def sizeHint(self) -> QSize:
        page = self.widget()
        assert page is not None
        height = max(page.heightForWidth(page.width()), page.minimumSizeHint().height())
        return QSize(
            page.minimumSizeHint().width(), height + self.height() - self.viewport().height()
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()


class _ToolButton(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def _start_of_line() -> Qt.AlignmentFlag:
    """By the game's language. Left alone, Qt goes by each label's first letter."""
    align = Qt.AlignmentFlag
    side = align.AlignRight if QGuiApplication.isRightToLeft() else align.AlignLeft
    return side | align.AlignAbsolute | align.AlignVCenter


def _filled(box: _Box, items: tuple[_Item, ...], gap: int, margins: tuple[int, int]) -> _Box:
    box.setSpacing(gap)
    box.setContentsMargins(*margins, *margins)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box
