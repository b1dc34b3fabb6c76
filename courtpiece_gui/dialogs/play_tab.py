"""The Play tab of the settings: names, the hand, the partner and the pace."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout

from courtpiece_gui.dialogs.preferences import Preferences
from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import button, grid, label, row
from courtpiece_gui.widgets.controls import NameField
from engine.language.speech import tr
from engine.presentation.places import Place
from engine.presentation.words import names
from engine.presentation.words.habits import HABITS
from engine.progress.settings import PORTRAITS, Settings, habit_key


class PlayTab(Preferences):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._portraits = list(settings.portraits)
        self.names = [NameField(name) for name in settings.names]
        self.faces = [button("", partial(self._next_portrait, place), "face") for place in Place]
        self.add_heading(tr("Players"))
        self.page.addLayout(self._players())
        self.add("reactions")
        self._add_hand()
        self._add_partner()
        self._add_pace()

    def applied_to(self, settings: Settings) -> Settings:
        return replace(
            super().applied_to(settings),
            names=tuple(field.value() for field in self.names),
            portraits=tuple(self._portraits),
        )

    def _add_hand(self) -> None:
        self.add_heading(tr("Your hand"))
        self.add("suit_order")
        self.add("trumps_first")
        self.add("clicks_to_play")
        self.add("play_sole_card")
        self.add("undo")
        self.add("tracker")

    def _add_partner(self) -> None:
        self.add_heading(tr("Partner"))
        note = tr("From Casual up, your partner keeps to these habits wherever they cost little.")
        self.page.addWidget(label(note, "muted", wrap=True))
        for habit in HABITS:
            self.add(habit_key(habit))

    def _add_pace(self) -> None:
        self.add_heading(tr("The pace"))
        self.add("speed")
        self.add("show_hands")
        self.add("deal_on")

    def _players(self) -> QGridLayout:
        titles = (tr("Your name"), tr("On your right"), tr("Your partner"), tr("On your left"))
        cells = grid(14, 4)
        for index, place in enumerate((Place.YOU, Place.PARTNER, Place.LEFT, Place.RIGHT)):
            self.names[place].setAccessibleName(titles[place])
            self.names[place].setPlaceholderText(tr(names.PLACE_NAMES[place]))
            self.faces[place].setToolTip(tr("Click for another portrait"))
            self.faces[place].setAccessibleName(tr("Change the portrait"))
            self._show_portrait(place)
            cells.addWidget(label(titles[place], "muted"), 0, index)
            cells.addLayout(row(self.faces[place], self.names[place], gap=4), 1, index)
        return cells

    def _next_portrait(self, place: Place) -> None:
        self._portraits[place] = (self._portraits[place] + 1) % PORTRAITS
        self._show_portrait(place)

    def _show_portrait(self, place: Place) -> None:
        self.faces[place].setIcon(QIcon(art.drawing("portraits", self._portraits[place])))
