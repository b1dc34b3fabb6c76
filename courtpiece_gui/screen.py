"""What the window expects of anything that fills it."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui.storage.settings import Settings


class Screen(QWidget):
    first_focus: QWidget | None = None
    """Takes the focus for the screen. A focus proxy would make Tab skip whatever precedes it."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.first_focus:
            self.first_focus.setFocus()

    def set_settings(self, settings: Settings) -> None:
        """The player has changed a setting."""

    def set_paused(self, paused: bool) -> None:
        """A sheet or another screen covers this one, or the window is minimised; or no longer."""

    def refit(self) -> None:
        """The size, the pixel ratio or the style has changed."""

    def shut_down(self) -> None:
        """It is about to go. Stop its threads."""
