"""A panel that offers one thing to do."""

from PySide6.QtWidgets import QFrame, QPushButton

from courtpiece_gui.widgets.basics import column, frame, label, row


def offer(title: str, subject: str, note: str, *ways: QPushButton) -> QFrame:
    """An empty line is left out."""
    texts = ((title, "heading"), (subject, "strong"), (note, "muted"))
    lines = [label(text, look, wrap=True) for text, look in texts if text]
    for way in ways:
        way.setAccessibleDescription("\n".join(line.text() for line in lines))
    return frame("panel", column(column(*lines, None, gap=3), row(*ways), gap=10, margins=(16, 12)))
