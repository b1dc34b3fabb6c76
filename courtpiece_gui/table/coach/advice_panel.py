"""The coach's words, with the grades on the cards."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QFrame, QLayout

from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.choices_sheet import ChoicesSheet
from courtpiece_gui.table.coach.grades import Grades
from courtpiece_gui.table.coach.showing_screen import ShowingScreen
from courtpiece_gui.table.hud.placing import BOTTOM, pin, pin_aside
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import button, column, frame, label, row, show_texts, styled
from courtpiece_gui.widgets.screen_reader import announce
from engine.actions import Action, Hide
from engine.cards import Card
from engine.coach.hint import Hint
from engine.language.speech import tr
from engine.presentation.places import Place
from engine.presentation.words import advice
from engine.session.showing import Showing


class AdvicePanel(QFrame):
    def __init__(self, table: Table, shell: Shell, *buttons: QLayout) -> None:
        super().__init__(table)
        self._table, self._shell, self._grades = table, shell, Grades(table)
        self._hint: Hint | None = None
        self.title = label(look="heading", wrap=True, centred=True)
        self.text = label(wrap=True, centred=True)
        self._legend = label(look="muted", wrap=True, centred=True)
        self._stays = bool(buttons)
        """Then it is there while the player's own card is, and must keep to the side."""
        margins = (8, 9) if self._stays else (12, 4)
        self._show_me = button(tr("Show me"), self._open_example, "link")
        self._links = self._show_me, button(tr("All choices"), self._open_choices, "link")
        if self._stays:
            self._more = frame(
                "", column(self._legend, row(None, *self._links, None, gap=0), gap=0)
            )
        else:
            self._legend.setWordWrap(False)
            self._more = frame("", row(None, self._legend, *self._links, None, gap=4))
        lines = column(self.title, self.text, self._more, *buttons, gap=1, margins=margins)
        styled(self, look="card").setLayout(lines)
        self.hide()
        table.drawn.connect(self._arrange)

    def tell(self, title: str, text: str = "", hint: Hint | None = None) -> None:
        """With a `hint`, its grades show on the choices."""
        self._hint, rules = hint, self._table.rules
        graded = "\n".join(advice.graded(rules, hint).values()) if hint and rules else ""
        show_texts({self.title: title, self.text: text})
        self._legend.setText(advice.legend(hint) if hint else "")
        self._legend.setAccessibleDescription(graded)
        self._legend.show()
        self._more.setVisible(bool(hint))
        self._show_me.setVisible(bool(hint and hint.example))
        self.show()
        self._arrange()
        if text:
            announce(self, title, text, graded)

    def withdraw(self) -> None:
        self.hide()
        self._grades.show_hint(None)

    def point_out(self, action: Action) -> None:
        """Lift its card, or focus its button."""
        match action:
            case (Card() as card) | Hide(Card() as card):
                self._table.lift(card)
            case _:
                for panel in self._table.overlay.asking:
                    if panel.isVisible() and action in panel.buttons:
                        panel.buttons[action].setFocus()

    def _open_example(self) -> None:
        if self._hint and (snapshot := self._table.snapshot):
            showing = Showing(self._shell.game, self._hint, snapshot.seats)
            self._shell.open_screen(ShowingScreen(self._shell, showing))

    def _open_choices(self) -> None:
        if self._hint and (rules := self._table.rules):
            self._shell.sheets.open(ChoicesSheet(rules, self._hint))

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
            self._lie_on_the_left()
        else:
            self._lie_over_own_spot(snapshot.view.hidden is not None)
        self._grades.show_hint(self._hint)

    def _lie_on_the_left(self) -> None:
        """The tracker has the other side. Long advice gives up its legend, to clear the score."""
        overlay = self._table.overlay
        overlay.markers.note.hide()
        for has_legend in (True, False):
            self._legend.setVisible(has_legend)
            pin_aside(self, self._table.places, None, Place.LEFT)
            if self.y() > overlay.scoreboard.geometry().bottom():
                return
        self.move(self.x(), overlay.scoreboard.geometry().bottom() + 1)
        if self.geometry().intersects(overlay.plates[Place.LEFT].geometry()):
            overlay.plates[Place.LEFT].hide()

    def _lie_over_own_spot(self, holds_hidden_card: bool) -> None:
        """Where the player's card will go, which is the one part of the table sure to be empty."""
        places, overlay = self._table.places, self._table.overlay
        prompt, foot = overlay.prompt, places.prompt.y() + 12 * places.unit
        if prompt.offers():
            foot = prompt.y() - 12  # The grades stand on its buttons.
        else:
            prompt.hide()
        left = overlay.plates[Place.LEFT].geometry().right() + 36 * places.unit
        right = overlay.plates[Place.RIGHT].x() - 36 * places.unit
        if holds_hidden_card:
            overlay.markers.peek.hide()
            right = min(right, places.hidden_card(Place.YOU).x() - 46 * places.unit)
        widths = (it.fontMetrics().horizontalAdvance(it.text()) for it in (self.title, self.text))
        longest = max(*widths, self._more.sizeHint().width() if self._hint else 0)
        width = min(longest + 40, 760 * places.unit, right - left)
        middle = min(places.centre.x(), right - width / 2)
        pin(self, QPointF(middle, foot), BOTTOM, width=width)
        for each in (overlay.markers.pile_chance, overlay.markers.note):
            if self.geometry().intersects(each.geometry()):
                each.hide()
