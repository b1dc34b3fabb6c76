"""The tiles that say how a deal ended."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look import art
from courtpiece_gui.widgets.basics import Picture, column, label, row, show_texts, styled
from courtpiece_gui.widgets.tile import Tile
from engine.presentation.score_pad import Offer

_MOST_OFFERS = 3
"""For a team: the deal, a court, and all thirteen tricks or a revoke, which never go together."""


class OfferTile(Tile):
    """One way for a deal to end."""

    def __init__(self, side: str, on_taken: Callable[[Offer], object]) -> None:
        self._offer: Offer | None = None
        self._crown = Picture("token", art.drawing("emblems", "crown"))
        self._tick = styled(Picture("tick", art.drawing("glyphs", "tick")), side=side)
        self._title, self._meaning = label(look="strong"), label(look="muted", wrap=True)
        self._worth = styled(label(look="chip", centred=True), side=side)
        words = column(None, row(self._title, None, self._worth), self._meaning, None, gap=1)
        content = row(self._tick, self._crown, words, gap=9, margins=(12, 4))
        content.setStretch(2, 1)
        super().__init__("offer", content, lambda: self._offer and on_taken(self._offer))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, held down, would write a deal for each repeat."""
        if not (event.isAutoRepeat() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def show_offer(self, offer: Offer | None, *, is_chosen: bool, is_terse: bool) -> None:
        self._offer = offer
        self.setVisible(offer is not None)
        if offer:
            meaning = "" if is_terse else offer.meaning
            show_texts({self._title: offer.title, self._meaning: meaning, self._worth: offer.worth})
            styled(self, terse=is_terse).setToolTip(offer.meaning if is_terse else "")
            self._crown.setVisible(offer.is_court)
            self._tick.setVisible(not offer.is_court)
            self.describe(offer.spoken, offer.meaning)
            self.setCheckable(is_chosen)
            self.setChecked(is_chosen)


class TeamOffers(QWidget):
    """Its tiles outlast each deal, so that the focus stays where it was."""

    def __init__(self, team: int, side: str, on_taken: Callable[[Offer], object]) -> None:
        super().__init__()
        self._team = team
        self.tiles = [OfferTile(side, on_taken) for _ in range(_MOST_OFFERS)]
        self.setLayout(column(*self.tiles, gap=6))

    def show_offers(
        self, offers: Sequence[Offer], chosen: Offer | None = None, *, is_roomy: bool = True
    ) -> None:
        """Without room, three tiles leave out their second lines."""
        own = [each for each in offers if each.team == self._team and not each.is_redeal]
        for index, tile in enumerate(self.tiles):
            offer = own[index] if index < len(own) else None
            is_terse = not is_roomy and len(own) == _MOST_OFFERS
            tile.show_offer(offer, is_chosen=offer == chosen, is_terse=is_terse)
