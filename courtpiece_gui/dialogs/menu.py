"""The pause menu."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut

from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import grid, label, row
from courtpiece_gui.widgets.controls import Segments
from engine.language.speech import tr
from engine.presentation.preferences import preferences


class Menu(Sheet):
    speed_chosen = Signal(str)

    def __init__(
        self, speed: str, entries: Mapping[str, Callable[[], object]], *, pauses: bool = True
    ) -> None:
        super().__init__(tr("Paused") if pauses else tr("The game goes on"), 440)
        back = tr("Resume") if pauses else tr("Back to the table")
        self.first_focus = self.closing_button(back, None, "play")
        self.body.addWidget(self.first_focus)
        QShortcut(QKeySequence("P"), self).activated.connect(self.accept)

        self.speed = Segments(preferences()["speed"].options)
        self.speed.set_value(speed)
        self.speed.edited.connect(self._choose_speed)
        self.body.addLayout(row(label(tr("Speed"), "strong"), None, self.speed))

        cells = grid(8, 8)
        for index, (text, then) in enumerate(entries.items()):
            cells.addWidget(self.closing_button(text, then, "plain"), *divmod(index, 2))
        self.body.addLayout(cells)

    def _choose_speed(self) -> None:
        self.speed_chosen.emit(self.speed.value())
