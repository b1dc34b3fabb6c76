"""Where things lie on a table of a given size."""

from PySide6.QtCore import QPointF, QSize

from engine.presentation.places import Place


class Geometry:
    """Lengths are given for a 1200 by 800 table, and multiplied by `unit`."""

    def __init__(self, size: QSize) -> None:
        self.width, self.height = size.width(), size.height()
        self.unit = min(self.width / 1200, self.height / 800)
        self.margin = round(18 * self.unit)
        self.centre = QPointF(self.width / 2, self.height / 2 - 66 * self.unit)
        self.prompt = QPointF(self.width / 2, self.height - 246 * self.unit)
        self.pile = self.from_centre(0, -14)
        self.ribbon = self.from_centre(0, 104)
        """Where a court is proclaimed."""
        self.pile_note = self.from_centre(0, 45)

    def from_centre(self, x: float, y: float) -> QPointF:
        return self.centre + QPointF(x, y) * self.unit

    def hand(self, place: Place) -> QPointF:
        if place is Place.YOU:
            return QPointF(self.width / 2, self.height - 92 * self.unit)
        if place is Place.PARTNER:
            return QPointF(self.width / 2, 28 * self.unit)
        return self._at_side(place.side, 88, -34)

    def open_hand(self, place: Place) -> QPointF:
        if place is Place.PARTNER:
            return QPointF(self.width / 2, 56 * self.unit)
        return self._at_side(place.side, 122, -22)

    def plate(self, place: Place) -> QPointF:
        """The side plates are pushed against the edge; this gives their height."""
        if place is Place.YOU:
            return QPointF(0, self.height)
        if place is Place.PARTNER:
            return QPointF(self.width / 2, 112 * self.unit)
        return self._at_side(place.side, 0, 110)

    def in_trick(self, place: Place, *, round_a_pile: bool = False) -> QPointF:
        """Round a pile, the cards leave it the middle, and a clear line under it for its note."""
        if round_a_pile:
            return self.from_centre(*((0, 134), (163, -42), (0, -123), (-163, -42))[place])
        return self.from_centre(*((0, 92), (134, 0), (0, -92), (-134, 0))[place])

    def beside(self, place: Place) -> QPointF:
        """Where a player keeps the undealt pack."""
        if place is Place.YOU:
            return self.prompt + QPointF(286, -84) * self.unit
        if place is Place.PARTNER:
            return QPointF(self.width / 2 + 176 * self.unit, 74 * self.unit)
        return self._at_side(place.side, 192, -92)

    def hidden_card(self, place: Place) -> QPointF:
        """At the sides it is tucked under the hand, clear of the pile and of any note."""
        return self._at_side(place.side, 164, -40) if place.side else self.beside(place)

    def tray(self, ours: bool) -> QPointF:
        """The middle of a team's row of tricks: by the player's own plate, or under Right's."""
        if ours:
            return QPointF(124 * self.unit, self.height - 158 * self.unit)
        return self._at_side(1, 128, 198)

    def _at_side(self, side: int, inset: float, below_centre: float) -> QPointF:
        x = self.width / 2 + side * (self.width / 2 - inset * self.unit)
        return QPointF(x, self.centre.y() + below_centre * self.unit)
