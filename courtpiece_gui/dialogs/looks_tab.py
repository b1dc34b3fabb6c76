"""The Looks tab of the settings, with a preview that follows each change."""

from collections.abc import Collection

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout

from courtpiece_gui.dialogs.looks_preview import LooksPreview
from courtpiece_gui.dialogs.preferences import Preferences
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.widgets.controls import Toggle
from engine.language.speech import tr
from engine.progress.settings import Settings
from engine.progress.tour import looks_won


class LooksTab(Preferences):
    def __init__(self, settings: Settings, cups: Collection[str]) -> None:
        super().__init__(settings, (*looks_won(cups), settings.table, settings.back))
        self._full_screen = Toggle()
        self._was_full_screen = settings.full_screen
        self._add_looks()
        self._add_comforts()
        self.preview = LooksPreview(Looks.of(settings))
        for control in self.controls.values():
            control.edited.connect(self._show_preview)
        sides = self.layout()
        assert isinstance(sides, QBoxLayout)
        sides.setDirection(QBoxLayout.Direction.LeftToRight)
        sides.setSpacing(14)
        sides.setStretch(0, 3)
        sides.addWidget(self.preview, 2)

    def applied_to(self, settings: Settings) -> Settings:
        self._follow_window()
        return super().applied_to(settings)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_window()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_window()

    def _add_looks(self) -> None:
        self.add_heading(tr("Table and cards"))
        self.add("table")
        self.add("back")
        self.add("full_screen", self._full_screen)

    def _add_comforts(self) -> None:
        self.add_heading(tr("Easier on the eyes"))
        self.add("four_colours")
        self.add("large_indices")
        self.add("text_size")
        self.add("reduced_motion")

    def _show_preview(self) -> None:
        self.preview.show_looks(Looks.of(self.applied_to(self._settings)))

    def _follow_window(self) -> None:
        """F11 works while this is open, and saving must not undo it."""
        if self.window().isFullScreen() != self._was_full_screen:
            self._was_full_screen = not self._was_full_screen
            self._full_screen.set_value(self._was_full_screen)
