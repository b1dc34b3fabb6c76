"""The words and outlines that belong to cards on the felt: the pile, the trays, the hidden card."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtWidgets import QWidget

from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.hud.placing import RIGHT, TOP, pin, pin_aside
from courtpiece_gui.table.hud.scoreboard import TEAMS
from courtpiece_gui.widgets.basics import label, show_texts, styled
from engine.board import Phase
from engine.language.speech import tr
from engine.presentation.places import Place, place_of
from engine.presentation.scene import Scene
from engine.presentation.words import names, status


class Markers:
    def __init__(self, table: QWidget) -> None:
        self.pile_count = label(look="count", centred=True)
        self.pile_chance = label(look="caption", centred=True)
        self.note = label(look="note", wrap=True, centred=True)
        self.trays = [styled(label(look="strong"), team=team) for team in TEAMS]
        self._empty_pile = label(tr("The pile"), "outline", centred=True)
        self.peek = label(tr("Click to peek"), "muted")
        self._all = [
            *(self._empty_pile, self.pile_count, self.pile_chance, self.note, self.peek),
            *self.trays,
        ]
        for each in self._all:
            each.setParent(table)
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def hide(self) -> None:
        for each in self._all:
            each.hide()

    def show_scene(self, shown: Scene, geometry: Geometry) -> None:
        snapshot, unit = shown.snapshot, geometry.unit
        board = snapshot.view.board
        has_pile, count = board.rules.has_pile, len(board.pile)
        show_texts(
            {
                self.pile_count: str(count) if count else "",
                self.pile_chance: status.pile(snapshot) if has_pile else "",
                self.note: status.rule_note(snapshot),
            }
        )
        self._empty_pile.setVisible(has_pile and not count and board.phase is not Phase.OVER)
        pin(self._empty_pile, geometry.pile, size=QSize(130, 60) * unit)
        for each, at in ((self.pile_count, geometry.pile), (self.pile_chance, geometry.pile_note)):
            pin(styled(each, side=status.pile_side(snapshot)), at)
        pin_aside(self.note, geometry, snapshot.view)
        if self.note.isVisible() and self.note.geometry().intersects(self.pile_chance.geometry()):
            pin(self.pile_chance, QPointF(self.note.x() - 4, geometry.pile_note.y()), RIGHT)

        self.peek.setVisible(snapshot.view.hidden is not None)
        if place_of(snapshot.view, board.caller) is Place.YOU:
            pin(self.peek, geometry.hidden_card(Place.YOU) - QPointF(48, 0) * unit, RIGHT)

        sentences = (tr("Our tricks: {count}"), tr("Their tricks: {count}"))
        for index, tricks in enumerate(names.ours_first(snapshot, board.collected)):
            tray = geometry.tray(ours=index == 0)
            show_texts({self.trays[index]: sentences[index].format(count=tricks) if tricks else ""})
            pin(self.trays[index], tray + QPointF(0, 42) * unit, TOP)
