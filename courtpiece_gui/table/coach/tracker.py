"""The card tracker: what a careful player would remember."""

from PySide6.QtCore import QObject, QPointF, Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from courtpiece_gui.look import art, palette
from courtpiece_gui.table.hud.placing import TOP, TOP_RIGHT, pin
from courtpiece_gui.table.table import Table
from courtpiece_gui.widgets.basics import Picture, column, frame, grid, label, row, show_texts
from engine.board import Phase
from engine.cards import DECK, SEATS, SUITS, Card, Suit, of_suit
from engine.language.speech import tr
from engine.presentation.places import Place, place_of
from engine.presentation.words import names
from engine.view import View


class Tracker(QObject):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self.suits = {suit: label(look="tracked") for suit in SUITS}
        self.trumps = label(look="ranks", centred=True)
        cells = grid(5, 0)
        for line, (suit, ranks) in enumerate(self.suits.items()):
            ranks.setTextFormat(Qt.TextFormat.RichText)
            cells.addWidget(_small_pip(suit), line, 0)
            cells.addWidget(ranks, line, 1)
        self.panel = frame("slate", column(cells, self.trumps, gap=0, margins=(7, 3)))
        self.panel.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.voids = {place: _VoidChip() for place in Place if place is not Place.YOU}
        self._all: list[QWidget] = [self.panel, *self.voids.values()]
        for each in self._all:
            each.setParent(table)
            each.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            each.hide()
        table.drawn.connect(self._follow_table)

    def _follow_table(self) -> None:
        table, shown = self._table, self._table.scene
        view = shown.snapshot.view if shown and shown.dealt is None else None
        if not table.settings.tracker or view is None or view.board.phase is not Phase.PLAYING:
            for each in self._all:
                each.hide()
            return
        self._show_cards(view)
        corner = table.overlay.trump.geometry().bottomRight()
        clear_of_hand = table.places.hand(Place.RIGHT).x() - 74 * table.places.unit
        pin(self.panel, QPointF(min(corner.x() + 1, clear_of_hand), corner.y() + 5), TOP_RIGHT)
        if view.board.rules.has_pile:  # Better over the corner of a back than of a played card.
            clear_of_trick = round(table.places.from_centre(218, 0).x())
            self.panel.move(max(self.panel.x(), clear_of_trick), self.panel.y())
        for seat, out in zip(SEATS, view.board.voids(), strict=True):
            if (place := place_of(view, seat)) in self.voids:
                chip, plate = self.voids[place], table.overlay.plates[place].geometry()
                chip.show_suits(out)
                if place is Place.PARTNER:
                    pin(chip, QPointF(plate.right() + 2, plate.top() + 12), (0, 1))
                else:
                    pin(chip, QPointF(plate.center().x(), plate.bottom() - 3), TOP)

    def _show_cards(self, view: View) -> None:
        gone = {play.card for play in view.board.plays()}
        for suit, ranks in self.suits.items():
            cards = sorted(of_suit(DECK, suit), key=view.board.height, reverse=True)
            _show_ranks(ranks, cards, gone, {*view.hand, view.hidden})
        trump = view.board.trump
        out = len(of_suit(view.unseen(), trump))
        show_texts(
            {self.trumps: tr("Trumps still out: {count}").format(count=out) if trump else ""}
        )
        self.panel.show()


class _VoidChip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "slate")
        self._pips = {suit: _small_pip(suit) for suit in SUITS}
        self.setLayout(
            row(label(tr("Out of"), "ranks"), *self._pips.values(), gap=3, margins=(6, 1))
        )

    def show_suits(self, out: set[Suit]) -> None:
        for suit, pip in self._pips.items():
            pip.setVisible(suit in out)
        self.setVisible(bool(out))


def _small_pip(suit: Suit) -> Picture:
    pip = Picture("small-pip", art.drawing("suits", suit))
    pip.setAccessibleName(names.suit_title(suit))
    return pip


def _show_ranks(ranks: QLabel, cards: list[Card], gone: set[Card], own: set[Card | None]) -> None:
    """The unseen in ink, the player's own on a dark ground, the rest struck."""
    parts = []
    for card in cards:
        rank = "&#8202;" + card[0].replace("T", "10") + "&#8202;"
        if card in gone:
            rank = f'<s style="color: {palette.STRUCK}; font-weight: 400">{rank}</s>'
        elif card in own:
            rank = (
                f'<span style="color: {palette.GOLD_LIT}; background: {palette.WELL}">{rank}</span>'
            )
        parts.append(rank)
    ranks.setText("&#8202;".join(parts))
    unseen = ", ".join(names.card_name(card) for card in cards if card not in gone | own)
    ranks.setAccessibleName(tr("Unseen: {cards}").format(cards=unseen or tr("none")))
