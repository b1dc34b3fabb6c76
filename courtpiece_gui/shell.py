"""The window as its screens see it: the settings, the home, the sheets, and a stack of screens."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from courtpiece_gui import theme
from courtpiece_gui.dialogs.sheet import Message, SheetStack
from courtpiece_gui.language import tr
from courtpiece_gui.screen import Screen
from courtpiece_gui.storage.home import Home
from courtpiece_gui.storage.settings import Settings, settings_file
from courtpiece_gui.widgets import column

SMALLEST = QSize(900, 600)
USUAL = QSize(1280, 800)


class Shell(QWidget):
    def __init__(self, home: Home) -> None:
        super().__init__()
        self.setWindowTitle(tr("Court Piece"))
        self.setMinimumSize(SMALLEST)
        self.resize(USUAL.boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self._screens: list[Screen] = []
        self._trail: list[Screen] = []
        """The screen on show is the last. Closing it uncovers the one before."""
        self._scale = 0.0
        self._restyle()
        self._stack = QStackedWidget()
        self.setLayout(column(self._stack))
        self.sheets = SheetStack(self, self._stack)
        self.sheets.changed.connect(self._follow_focus)

        # Queued, since a notice may come from the worker, or before the window is built.
        home.notice.connect(self.tell, Qt.ConnectionType.QueuedConnection)
        home.claim()
        self.home = home
        self._settings_file = settings_file(home)
        self.settings = self._settings_file.load() or Settings()

    @property
    def current(self) -> Screen:
        return self._trail[-1]

    def tell(self, text: str) -> None:
        self.sheets.open(Message(tr("Court Piece"), text))

    def set_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.save(settings)
        for screen in self._screens:
            screen.set_settings(settings)

    def add_screen(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._stack.addWidget(screen)

    def switch_to(self, screen: Screen) -> None:
        """Show an added screen, and close any that were opened over the last one."""
        while len(self._trail) > 1:
            self.close_screen()
        self._trail = [screen]
        self._follow_focus()

    def open_screen(self, screen: Screen) -> None:
        """Show `screen` over the current one, which waits as it is until `close_screen`."""
        self.add_screen(screen)
        self._trail.append(screen)
        self._follow_focus()

    def close_screen(self) -> None:
        screen = self._trail.pop()
        screen.shut_down()
        self._screens.remove(screen)
        self._follow_focus()
        self._stack.removeWidget(screen)
        screen.deleteLater()

    def shut_down(self) -> None:
        for screen in reversed(self._screens):
            screen.shut_down()
        self.home.release()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._restyle():
            self.current.refit()
        self.sheets.fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._follow_pause()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.shut_down()

    def _restyle(self) -> bool:
        scale = theme.scale_for(self.size())
        if scale == self._scale:
            return False
        self._scale = scale
        self.setStyleSheet(theme.style_sheet(scale))
        return True

    def _follow_focus(self) -> None:
        self._stack.setCurrentWidget(self.current)
        if self.sheets.top is None:
            self.current.setFocus()
        self._follow_pause()

    def _follow_pause(self) -> None:
        covered = self.sheets.top is not None or self.isMinimized()
        for screen in self._screens:
            screen.set_paused(covered or screen is not self.current)
