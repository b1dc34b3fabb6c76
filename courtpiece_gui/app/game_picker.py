"""The games on the start screen, by where they are played."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from courtpiece_gui.widgets.basics import button, column, grid, label, row
from engine.house_rules.presets import PRESETS, REGIONS
from engine.language.speech import tr
from engine.presentation.words import names
from engine.progress.settings import Settings

_COLUMNS = 4


class GamePicker(QWidget):
    chosen = Signal(str)
    questions_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.tiles: dict[str, QPushButton] = {}
        cells, group = grid(6, 3), QButtonGroup(self)
        for region, games in REGIONS.items():
            line, start = divmod(len(self.tiles), _COLUMNS)
            heading = label(tr(region), "muted")
            heading.setContentsMargins(4, 5 * line, 4, 0)
            cells.addWidget(heading, 2 * line, start, 1, len(games))
            for place, key in enumerate(games, start):
                tile = button(tr(PRESETS[key].name), partial(self.chosen.emit, key), "tile")
                tile.setCheckable(True)
                group.addButton(tile)
                cells.addWidget(tile, 2 * line + 1, place)
                cells.setColumnStretch(place, 1)
                self.tiles[key] = tile
        self._tagline = label(look="strong", wrap=True)
        ask = button(tr("Which is ours?"), self.questions_wanted.emit, "quiet")
        ask.setAccessibleDescription(tr("Find your family’s rules"))
        last_line = row(self._tagline, ask)
        last_line.setStretch(0, 1)
        self.setLayout(column(cells, last_line, gap=6))

    def set_settings(self, settings: Settings) -> None:
        self.tiles[settings.game].setChecked(True)
        self._tagline.setText(_tagline(settings, settings.game))
        for key, tile in self.tiles.items():
            tile.setToolTip(tr(PRESETS[key].tagline))
            tile.setAccessibleDescription(_tagline(settings, key))


def _tagline(settings: Settings, game: str) -> str:
    own = settings.rules_of(game)
    usual = (
        tr("With your house rules.") if names.has_house_rules(own) else tr(PRESETS[game].tagline)
    )
    return settings.name_of(own) or usual
