"""The frames that the pages are made of."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import Picture, column, frame, label, row
from courtpiece_gui.widgets.chart import Chart


def panel(title: str, *content: QWidget) -> QFrame:
    """Its chart or message takes the spare room, and a chart is known by the panel's title."""
    layout = column(label(title, "heading", wrap=True), gap=5, margins=(16, 12))
    for each in content:
        is_message = isinstance(each, QLabel) and each.property("look") == "message"
        layout.addWidget(each, int(isinstance(each, Chart) or is_message))
        if isinstance(each, Chart):
            each.setAccessibleName(title)
    return frame("panel", layout)


def message(text: str) -> QLabel:
    """Fills a panel where there is nothing to chart."""
    return label(text, "message", wrap=True, centred=True)


def note(text: str) -> QLabel:
    return label(text, "muted", wrap=True)


def tile(title: str, figure: str, remark: str) -> QFrame:
    lines = label(title, "heading", wrap=True), label(figure, "figure"), note(remark)
    return frame("panel", column(*lines, None, gap=0, margins=(16, 10)))


def abreast(*panels: QWidget) -> QBoxLayout:
    """Side by side, in equal widths."""
    layout = row(gap=10)
    for each in panels:
        layout.addWidget(each, 1)
    return layout


def empty_page(title: str, text: str) -> QFrame:
    emblem = row(None, Picture("emblem", art.drawing("emblems", "icon")), None)
    lines = label(title, "large", centred=True), message(text)
    return frame("panel", column(None, emblem, *lines, None, gap=10, margins=(90, 20)))
