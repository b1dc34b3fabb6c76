"""A sheet is a dialog inside the window. While one is open, all that lies under it is paused."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFrame, QLayout, QPushButton, QWidget

from courtpiece_gui.look import theme
from courtpiece_gui.widgets.basics import button, column, label, row, styled
from engine.language.speech import tr

_CLEARANCE = 14


class Sheet(QDialog):
    escaped = Signal()
    """Esc was pressed while the sheet `has_changes`."""
    save: QPushButton
    """A sheet that can have changes has a button that keeps them."""

    def __init__(self, title: str, width: int, height: int | None = None) -> None:
        """Sizes are for normal scale. Without a height, the sheet is as tall as its content."""
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setWindowTitle(title)
        self.wanted_width, self.wanted_height = width, height
        self.first_focus: QWidget | None = None
        self.heading = row(label(title, "title"), None)
        self.body = column(gap=10)
        self.footer = row(None)
        layout = column(self.heading, self.body, self.footer, gap=12, margins=(22, 16))
        layout.setStretch(1, 1)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)

    @property
    def has_changes(self) -> bool:
        """If so, Esc or closing the window asks before the changes are lost."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.has_changes:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def add_button(
        self, text: str, then: Callable[[], object] | None = None, *, primary: bool = False
    ) -> QPushButton:
        """A button in the footer. It closes the sheet, and then calls `then`."""
        made = self.closing_button(text, then, "primary" if primary else "plain")
        self.footer.addWidget(made)
        if primary:
            made.setDefault(True)
            self.first_focus = self.first_focus or made
        return made

    def closing_button(
        self, text: str, then: Callable[[], object] | None, look: str
    ) -> QPushButton:
        def close_then_call() -> None:
            self.accept()
            if then:
                then()

        return button(text, close_then_call, look)


class Message(Sheet):
    def __init__(self, title: str, text: str, *, plain: bool = True) -> None:
        """Unless it is `plain`, the caller adds the buttons."""
        super().__init__(title, 560)
        styled(self, prose=True)
        # A long path has no spaces to wrap at, so it is allowed to break after each folder.
        breakable = text.replace("/", "/\u200b").replace("\\", "\\\u200b")
        self.text = label(breakable, wrap=True)
        self.body.addWidget(self.text)
        if plain:
            self.add_button(tr("OK"), primary=True)


class SheetStack(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, content: QWidget) -> None:
        super().__init__(window)
        self._window, self._content = window, content
        self._sheets: list[Sheet] = []
        self._shade = styled(QFrame(window), look="shade")
        self._shade.hide()

    @property
    def top(self) -> Sheet | None:
        return self._sheets[-1] if self._sheets else None

    def open(self, sheet: Sheet) -> None:
        sheet.setParent(self._window)
        sheet.finished.connect(self._forget_closed)
        sheet.escaped.connect(self.ask_about_changes)
        sheet.installEventFilter(self)
        self._sheets.append(sheet)
        sheet.show()
        self._restack()

    def close_all(self) -> None:
        """Close sheets from the top down, and stop at one that has unsaved changes."""
        for sheet in list(takewhile(lambda each: not each.has_changes, reversed(self._sheets))):
            sheet.reject()

    def ask_about_changes(self, then: Callable[[], object] | None = None) -> bool:
        """False if no sheet has any. `then` follows once they are saved or discarded."""
        sheet = next((each for each in self._sheets if each.has_changes), None)
        if sheet is None:
            return False
        self.close_all()

        def settle(answer: Callable[[], object]) -> None:
            answer()
            if then:
                then()

        text = tr("What you changed here has not been saved.")
        question = Message(tr("Keep your changes?"), text, plain=False)
        question.add_button(tr("Discard"), partial(settle, sheet.reject))
        question.add_button(tr("Back"))
        question.add_button(sheet.save.text(), partial(settle, sheet.save.click), primary=True)
        self.open(question)
        return True

    def fit(self) -> None:
        window = self._window
        self._shade.setGeometry(window.rect())
        scale = theme.scale_for(window.size())
        for sheet in self._sheets:
            width = min(round(sheet.wanted_width * scale), window.width() - 2 * _CLEARANCE)
            if sheet.wanted_height:
                height = round(sheet.wanted_height * scale)
            else:
                height = (
                    sheet.heightForWidth(width)
                    if sheet.hasHeightForWidth()
                    else sheet.sizeHint().height()
                )
            height = min(height, window.height() - 2 * _CLEARANCE)
            sheet.setGeometry(
                (window.width() - width) // 2, (window.height() - height) // 2, width, height
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return False

    def _forget_closed(self) -> None:
        sheet = self.sender()
        assert isinstance(sheet, Sheet)
        self._sheets.remove(sheet)
        sheet.deleteLater()
        self._restack()

    def _restack(self) -> None:
        """Only the top layer is enabled, which keeps the focus and the shortcuts inside it."""
        top = self.top
        self._content.setEnabled(top is None)
        for sheet in self._sheets:
            sheet.setEnabled(sheet is top)
        self._shade.setVisible(top is not None)
        if top:
            self._shade.raise_()
            top.raise_()
            self.fit()
            (top.first_focus or top).setFocus()
        self.changed.emit()
