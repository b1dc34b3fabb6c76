"""The list of past matches, and the deals of the one that is picked."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from courtpiece_gui.history import words
from courtpiece_gui.history.listing import Listing
from courtpiece_gui.history.panels import abreast, note
from courtpiece_gui.look import palette
from courtpiece_gui.widgets.basics import button, column, frame, label, row
from courtpiece_gui.widgets.lines import Cell
from engine.language.speech import tr
from engine.presentation.words import history
from engine.presentation.words.names import pair_text
from engine.progress import figures
from engine.progress.history_index import Damaged, Entry
from engine.progress.ratings import RatedDeal
from engine.progress.summary import Ending, MatchSummary

_COLOURS = {Ending.WON: palette.GOLD, Ending.LOST: palette.SKY}
_REVIEW_COLUMN = 4


class MatchesPage(QWidget):
    """Each signal is about the record that is `picked`."""

    open_wanted = Signal()
    export_wanted = Signal()
    delete_wanted = Signal()
    review_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._records: Sequence[Entry | Damaged] = ()
        self._furthest: dict[str, MatchSummary] = {}
        self._ratings: Mapping[str, RatedDeal] = {}
        self.matches = Listing(
            tr("Past matches"),
            {
                tr("Date"): 25,
                tr("Game"): 21,
                tr("Against"): 16,
                tr("Result"): 18,
                tr("Score"): 22,
                tr("Help"): 18,
            },
        )
        self.deals = Listing(
            tr("Deals of this match"),
            {"#": 8, tr("You were"): 29, tr("Result"): 22, tr("Help"): 22, tr("Accuracy"): 20},
        )
        self._title, self._remark = label("", "large"), note("")
        self._open = button(tr("Open"), self.open_wanted.emit, "primary")
        buttons = row(
            self._open,
            button(tr("Export"), self.export_wanted.emit),
            None,
            button(tr("Delete"), self.delete_wanted.emit),
        )
        details = column(self._title, self._remark, self.deals, buttons, margins=(12, 10))
        layout = abreast(
            frame("panel", column(self.matches, margins=(6, 6))), frame("panel", details)
        )
        layout.setStretch(0, 13)
        layout.setStretch(1, 10)
        self.setLayout(layout)
        self.setFocusProxy(self.matches)

        self.matches.moved.connect(self._show_picked)
        self.matches.chosen.connect(self._open.click)
        self.deals.chosen.connect(self._review)
        self.deals.clicked.connect(self._follow_click)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.matches)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        delete.activated.connect(self.delete_wanted)

    @property
    def picked(self) -> Entry | Damaged:
        return self._records[self.matches.place]

    def show_records(
        self, records: Sequence[Entry | Damaged], ratings: Mapping[str, RatedDeal]
    ) -> None:
        """The same match and deal stay picked, or else the match that takes their place."""
        before = self.picked.file if self._records else None
        place, deal = self.matches.place, self.deals.place
        kept = next((at for at, each in enumerate(records) if each.file == before), None)
        self._records, self._ratings = records, ratings
        self._furthest = figures.furthest(each.match for each in records if isinstance(each, Entry))
        self.matches.fill(len(records), self._match_line, place if kept is None else kept)
        if kept is not None:
            self.deals.selectRow(deal)

    def _show_picked(self) -> None:
        record = self.picked
        self._open.setEnabled(isinstance(record, Entry))
        if isinstance(record, Damaged):
            self._title.setText(tr("This record cannot be read"))
            text = tr("{file} is not counted. {cause}")
            self._remark.setText(
                text.format(file=record.file.name[:60], cause=record.fault.describe(tr))
            )
            self.deals.fill(0, lambda _: ())
            return
        match = record.match
        say = history.voice_for(match.game)
        self._title.setText(
            tr("{game} · {result}").format(game=history.game_of(match), result=self._ending(match))
        )
        self._remark.setText(
            say("{date} · Deals {deals} · Courts {courts}").format(
                date=words.moment(match.started),
                deals=pair_text(*match.deals_won),
                courts=pair_text(*match.courts),
            )
        )
        self.deals.fill(len(match.deals), partial(self._deal_line, match))

    def _ending(self, match: MatchSummary) -> str:
        was_overtaken = self._furthest[match.origin].actions > match.actions
        if was_overtaken and match.ending is Ending.UNFINISHED:
            return tr("Played on")
        return history.match_ending(match.ending)

    def _match_line(self, place: int) -> list[Cell]:
        record = self._records[place]
        if isinstance(record, Damaged):
            texts = record.file.name, "", "", tr("Damaged"), "", ""
            return [Cell(text, palette.ALERT) for text in texts]
        match = record.match
        undos = sum(deal.undos for deal in match.deals)
        hints = sum(deal.hints for deal in match.deals)
        return [
            Cell(words.day(match.started), palette.MUTED),
            Cell(history.game_of(match)),
            Cell(history.opponents(match.opponents)),
            Cell(self._ending(match), _COLOURS.get(match.ending, palette.MUTED)),
            Cell(history.score(match)),
            Cell(history.help_taken(undos, hints), palette.MUTED),
        ]

    def _deal_line(self, match: MatchSummary, place: int) -> list[Cell]:
        deal, say = match.deals[place], history.voice_for(match.game)
        rated = self._ratings.get(deal.play)
        if rated and (accuracy := rated.marks.accuracy) is not None:
            review = tr("{accuracy} »").format(accuracy=words.percent(accuracy))
        else:
            review = tr("Review »") if deal.can_be_reviewed else ""
        # As on the score sheet, a redeal has no number.
        number = sum(each.ending is not Ending.VOID for each in match.deals[: place + 1])
        return [
            Cell("" if deal.ending is Ending.VOID else str(number), palette.MUTED),
            Cell(history.role(deal.role, say)),
            Cell(history.deal_ending(deal, say), _COLOURS.get(deal.ending, palette.MUTED)),
            Cell(history.help_taken(deal.undos, deal.hints), palette.MUTED),
            Cell(review, palette.GOLD_LIT),
        ]

    def _follow_click(self, cell: QModelIndex) -> None:
        if cell.column() == _REVIEW_COLUMN:
            self._review()

    def _review(self) -> None:
        record, place = self.picked, self.deals.place
        if isinstance(record, Entry) and place >= 0 and record.match.deals[place].can_be_reviewed:
            self.review_wanted.emit(place)
