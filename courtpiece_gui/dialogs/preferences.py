"""A page of the settings whose controls each set one field."""

from collections.abc import Collection

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from courtpiece_gui.widgets.basics import column, label, scrolling, setting_row
from courtpiece_gui.widgets.controls import Dropdown, Segments, Stepper, Toggle
from engine.presentation.preferences import preferences
from engine.progress.settings import Settings

Control = Dropdown | Segments | Stepper | Toggle

_MOST_SEGMENTS = 4


class Preferences(QWidget):
    def __init__(self, settings: Settings, won: Collection[str] = ()) -> None:
        super().__init__()
        self._offered = preferences(won)
        self.controls: dict[str, Control] = {}
        self.page = column(gap=4)
        self._settings = settings
        self.setLayout(column(scrolling(column(self.page, None))))

    def add_heading(self, text: str) -> None:
        if self.page.count():
            self.page.addSpacing(10)
        self.page.addWidget(label(text, "heading"))

    def add(self, key: str, control: Control | None = None) -> None:
        """Without a `control`, it gets the one that suits its options."""
        title, explanation, options = self._offered[key]
        is_long = len(options) > _MOST_SEGMENTS or (key in ("back", "table") and len(options) > 3)
        control = control or ((Dropdown if is_long else Segments)(options) if options else Toggle())
        control.set_value(getattr(self._settings, key))
        self.controls[key] = control
        words = (label(title, "strong"), label(explanation, "muted", wrap=True))
        self.page.addWidget(setting_row(*words, control))

    def applied_to(self, settings: Settings) -> Settings:
        return replace(settings, **{key: each.value() for key, each in self.controls.items()})
