"""Another look at the trick that has just left the table."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout

from courtpiece_gui.look import art
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.widgets.basics import CENTRE, ElidedLabel, Picture, column, label, row, styled
from engine.cards import SEATS, team_of
from engine.language.speech import tr
from engine.presentation.words import names
from engine.snapshot import Snapshot
from engine.tricks import Play, winning


class LastTrick(Sheet):
    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(tr("The last trick"), 580)
        self.body.addLayout(trick_row(snapshot, snapshot.view.board.tricks[-1].plays))
        self.add_button(tr("Close"), primary=True)
        QShortcut(QKeySequence("L"), self).activated.connect(self.accept)


def trick_row(snapshot: Snapshot, plays: Sequence[Play]) -> QBoxLayout:
    """The cards in the order played, each over its player's name."""
    cards = row(gap=12)
    if QGuiApplication.isRightToLeft():  # Qt mirrors this again, so the cards keep their order.
        cards.setDirection(QBoxLayout.Direction.RightToLeft)
    for play in plays:
        picture = Picture("card", art.drawing("cards", play.card))
        picture.setAccessibleName(names.card_name(play.card))
        name = ElidedLabel("strong")
        name.setAlignment(CENTRE)
        name.setText(names.player(snapshot, play.seat))
        ours = names.is_ours(snapshot, team_of(play.seat))
        styled(name, team="us" if ours else "them")
        team = label(tr("Us") if ours else tr("Them"), "muted", centred=True)
        led, won = play == plays[0], len(plays) == len(SEATS) and play == winning(plays)
        remark = (tr("Led and won") if won else tr("Led")) if led else (tr("Won") if won else "")
        note = label(remark, "chip" if won else "muted", centred=True)
        cards.addLayout(column(row(picture), name, team, row(None, note, None), gap=5))
    return cards
