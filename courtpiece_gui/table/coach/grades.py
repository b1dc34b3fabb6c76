"""Each choice's grade, on its own card or button."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QLabel

from courtpiece_gui.table.hud.placing import pin
from courtpiece_gui.table.layout import Layout, Touch
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import label, styled
from engine.actions import Action
from engine.coach.hint import Hint
from engine.presentation.offer import action_with
from engine.presentation.words import advice

_ON_CARD = QPointF(-0.35, 0.06)
"""Under the index, on the strip that the next card leaves uncovered. In widths of a card."""


class Grades:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.chips: dict[Action, QLabel] = {}

    def show_hint(self, hint: Hint | None) -> None:
        places = self._places() if hint else {}
        for action in [each for each in self.chips if each not in places]:
            self.chips[action].hide()
            self.chips.pop(action).deleteLater()
        for action, grade in hint.grades.items() if hint else ():
            if hint and action in places:
                chip = self.chips.get(action) or self._add(action)
                chip.setText(advice.GRADES[grade][0])
                styled(chip, grade=grade.value).show()
                chip.raise_()
                pin(chip, places[action])

    def _add(self, action: Action) -> QLabel:
        chip = self.chips[action] = label(look="grade", centred=True)
        chip.setParent(self._table)
        chip.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return chip

    def _places(self) -> dict[Action, QPointF]:
        table, scene = self._table, self._table.scene
        places: dict[Action, QPointF] = {}
        if scene is None:
            return places
        for spot, pose in Layout(scene, table.places, table.settings, Touch()).slots():
            if spot[0] == "hand" and pose.face:
                shift = QTransform().rotate(pose.angle).map(_ON_CARD * pose.width)
                places[action_with(scene.snapshot.view, pose.face)] = (
                    QPointF(pose.x, pose.y) + shift
                )
        for panel in table.overlay.asking:
            for choice, button in panel.buttons.items():
                if button.isVisible() and isinstance(choice, Action):
                    places[choice] = QPointF(button.mapTo(table, QPoint(button.width() // 2, -3)))
        return places
