"""The coach's words, with the chances on the cards."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QFrame, QLayout

from courtpiece_gui.table.coach.chances import Chances, spoken_chances
from courtpiece_gui.table.hud.placing import BOTTOM, pin, pin_aside
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import column, label, show_texts, styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.actions import Action, Hide
from engine.cards import Card
from engine.coach.hint import Hint
from engine.presentation.places import Place
from engine.presentation.words import advice


class AdvicePanel(QFrame):
    def __init__(self, table: Table, *buttons: QLayout) -> None:
        super().__init__(table)
        self._table, self._chances = table, Chances(table)
        self._hint: Hint | None = None
        self.title = label(look="heading", wrap=True, centred=True)
        self.text = label(wrap=True, centred=True)
        self._legend = label(look="muted", wrap=True, centred=True)
        self._stays = bool(buttons)
        """Then it is there while the player's own card is, and must keep to the side."""
        margins = (8, 9) if self._stays else (12, 4)
        lines = column(self.title, self.text, self._legend, *buttons, gap=1, margins=margins)
        styled(self, look="card").setLayout(lines)
        self.hide()
        table.drawn.connect(self._arrange)

    def tell(self, title: str, text: str = "", hint: Hint | None = None) -> None:
        """With a `hint`, its chances show on the choices."""
        self._hint, rules = hint, self._table.rules
        legend = advice.aim(rules, hint.aim) if hint and rules else ""
        show_texts({self.title: title, self.text: text, self._legend: legend})
        self._legend.setAccessibleDescription(spoken_chances(rules, hint) if hint and rules else "")
        self.show()
        self._arrange()
        if text:
            announce(self, title, text, legend, self._legend.accessibleDescription())

    def withdraw(self) -> None:
        self.hide()
        self._chances.show_hint(None)

    def point_out(self, action: Action) -> None:
        """Lift its card, or focus its button."""
        match action:
            case (Card() as card) | Hide(Card() as card):
                self._table.lift(card)
            case _:
                for panel in self._table.overlay.asking:
                    if panel.isVisible() and action in panel.buttons:
                        panel.buttons[action].setFocus()

    def _arrange(self) -> None:
        table, snapshot = self._table, self._table.snapshot
        if self.isHidden() or snapshot is None:
            return
        places, call = table.places, table.overlay.call
        if call.isVisible():
            pin(self, places.from_centre(0, 258), BOTTOM, width=640 * places.unit)
            call.title.hide()
            call.advice.hide()
            pin(call, QPointF(places.centre.x(), self.y() - 4), BOTTOM)
        elif self._stays or table.overlay.dilemma.isVisible():
            table.overlay.markers.note.hide()
            pin_aside(self, places, None, Place.LEFT)  # The tracker has the other side.
        else:
            self._lie_over_own_spot(snapshot.view.hidden is not None)
        self._chances.show_hint(self._hint)

    def _lie_over_own_spot(self, holds_hidden_card: bool) -> None:
        """Where the player's card will go, which is the one part of the table sure to be empty."""
        places, overlay = self._table.places, self._table.overlay
        prompt, foot = overlay.prompt, places.prompt.y() + 12 * places.unit
        if prompt.offers():
            foot = prompt.y() - 12  # The chances stand on its buttons.
        else:
            prompt.hide()
        left = overlay.plates[Place.LEFT].geometry().right() + 36 * places.unit
        right = overlay.plates[Place.RIGHT].x() - 36 * places.unit
        if holds_hidden_card:
            overlay.markers.peek.hide()
            right = min(right, places.hidden_card(Place.YOU).x() - 46 * places.unit)
        lines = (self.title, self.text, self._legend)
        longest = max(each.fontMetrics().horizontalAdvance(each.text()) for each in lines)
        width = min(longest + 40, 760 * places.unit, right - left)
        middle = min(places.centre.x(), right - width / 2)
        pin(self, QPointF(middle, foot), BOTTOM, width=width)
        if self.geometry().intersects(overlay.markers.pile_chance.geometry()):
            overlay.markers.pile_chance.hide()
