"""The languages, each by its own name, for a player who cannot read the one on show."""

from collections.abc import Callable
from functools import partial

from courtpiece_gui.i18n.language import spoken
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import grid, label
from engine.language.catalogue import LANGUAGES
from engine.language.speech import tr


class LanguageSheet(Sheet):
    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__(tr("Language"), 460)
        cells = grid(8, 8)
        for index, (code, name) in enumerate(LANGUAGES.items()):
            tile = self.closing_button(name, partial(choose, code), "tile")
            tile.setCheckable(True)
            cells.addWidget(tile, *divmod(index, 2))
            if code == spoken():
                tile.setChecked(True)
                self.first_focus = tile
        self.body.addLayout(cells)
        note = tr("Urdu, Hindi and Persian are model-translated, and may hold mistakes.")
        self.body.addWidget(label(note, "muted", wrap=True))
        self.add_button(tr("Close"))
