"""The score pad's sheets: correcting a deal, the picture, and the earlier evenings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from courtpiece_gui.dialogs import record_files
from courtpiece_gui.pad.offers import TeamOffers
from courtpiece_gui.pad.picture import picture_of
from courtpiece_gui.pad.round_table import SIDES
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.clicks import ClickGuard
from courtpiece_gui.widgets import screen_reader
from courtpiece_gui.widgets.basics import button, column, label, row, scrolling, styled
from courtpiece_gui.widgets.controls import Dropdown
from courtpiece_gui.widgets.tile import Tile
from engine.helpers.files import write_atomically
from engine.language.speech import tr
from engine.presentation.score_pad import Offer, PadView, correction_of, listing_of
from engine.progress.pad_facts import Evening
from engine.progress.score_pad import ScorePad

Write = Callable[[Callable[[], object]], None]
"""Makes a change on the pad, and shows the result or why it was refused."""


class CorrectionSheet(Sheet):
    """One tap says how the deal really ended, or how one that was missed before it did."""

    def __init__(self, pad: ScorePad, write: Write, view: PadView, deal: str, title: str) -> None:
        super().__init__(title, 720)
        self._pad, self._write, self._deal, self._is_adding = pad, write, deal, False
        self._question = label(tr("How did it really end?"), "heading", wrap=True)
        self.dealer = Dropdown({str(chair): name for chair, name in enumerate(view.players)})
        self.dealer.setAccessibleName(tr("Dealer"))
        self.dealer.edited.connect(self._correct_dealer)
        self.heading.addWidget(label(tr("Dealer"), "muted"))
        self.heading.addWidget(self.dealer)
        self._offers = [TeamOffers(team, side, self._take) for team, side in enumerate(SIDES)]
        teams = row(gap=14)
        for name, side, offers in zip(view.teams, SIDES, self._offers, strict=True):
            teams.addLayout(column(styled(label(name, "strong", wrap=True), team=side), offers), 1)
        self._redeal = button(tr("Redeal"), lambda: self._take(self._shown[-1]))
        self.body.addWidget(self._question)
        self.body.addLayout(teams)
        self.body.addLayout(row(None, self._redeal, None))
        self._missed = button(tr("Add a missed deal before it"), self._ask_for_missed, "quiet")
        strike_out = partial(write, partial(pad.strike_out, deal))
        self._strike = self.closing_button(tr("Strike it out"), strike_out, "quiet")
        self.footer.insertWidget(0, self._strike)
        self.footer.insertWidget(1, self._missed)
        self.add_button(tr("Close"))
        guard = ClickGuard(self)  # A double click on the paper must not land on a button here.
        guard.table_uncovered()
        for each in self.findChildren(QPushButton):
            each.installEventFilter(guard)
        self._shown: list[Offer] = []
        self._show()

    def _show(self) -> None:
        evening = self._pad.evening
        correction = correction_of(evening, self._deal) if evening else None
        if correction is None:
            self.reject()
            return
        self._shown = correction.offers
        self.dealer.set_value(str(correction.dealer))
        for each in self._offers:
            each.show_offers(correction.offers, None if self._is_adding else correction.chosen)
        self._redeal.setVisible(correction.offers[-1].is_redeal)
        tiles = [tile for each in self._offers for tile in each.tiles]
        self.first_focus = max(tiles, key=lambda tile: tile.isChecked())

    def _correct_dealer(self) -> None:
        self._write(partial(self._pad.correct_dealer, self._deal, int(self.dealer.value())))
        self._show()

    def _ask_for_missed(self) -> None:
        self._is_adding = True
        self._question.setText(tr("How did the missed deal end?"))
        screen_reader.announce(self, self._question.text())
        self._show()
        self._offers[0].tiles[0].setFocus()
        self._missed.hide()
        self._strike.hide()

    def _take(self, offer: Offer) -> None:
        change = self._pad.insert_before if self._is_adding else self._pad.correct
        self.accept()
        self._write(partial(change, self._deal, offer.ending, offer.team))


class PictureSheet(Sheet):
    def __init__(self, shell: Shell, view: PadView) -> None:
        super().__init__(tr("Share the evening"), 760, 900)
        self._shell, self._name, self.image = shell, view.picture_name, picture_of(view)
        preview = _Preview(self.image)
        preview.setAccessibleName(" · ".join((view.day, *view.teams)))
        self.body.addWidget(preview, 1)
        self._done = label(look="muted")
        self.footer.insertWidget(0, self._done)
        self.add_button(tr("Close"))
        self.footer.addWidget(button(tr("Save the picture…"), self._save))
        self.first_focus = button(tr("Copy the picture"), self._copy, "primary")
        self.footer.addWidget(self.first_focus)

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self.image)
        self._report(tr("Copied"))

    def _save(self) -> None:
        if target := record_files.ask_to_save_picture(self._shell, self._name):
            png = QBuffer()
            png.open(QIODevice.OpenModeFlag.WriteOnly)
            QImageWriter(png, b"png").write(self.image)
            try:
                write_atomically(target, bytes(png.data().data()))
            except OSError as error:
                sentence = tr("The picture cannot be saved as {path}: {cause}.")
                self._shell.tell(sentence.format(path=target, cause=error.strerror))
            else:
                self._report(tr("The picture is saved."))

    def _report(self, text: str) -> None:
        self._done.setText(text)
        screen_reader.announce(self, text)


class _Preview(QWidget):
    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        keep, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        small = self._image.scaled(self.size() * ratio, keep, smooth)
        small.setDevicePixelRatio(ratio)
        box = QRectF(small.rect().topLeft(), small.deviceIndependentSize())
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.drawImage(box.topLeft().toPoint(), small)


class EveningsSheet(Sheet):
    def __init__(self, evenings: list[Evening], reopen: Callable[[Evening], object]) -> None:
        super().__init__(tr("Earlier evenings"), 600)

        def choose(evening: Evening) -> None:
            self.accept()
            reopen(evening)

        tiles = column(gap=6)
        for evening in evenings:
            title, score = listing_of(evening)
            lines = label(title, "strong", wrap=True), label(score, "muted", wrap=True)
            tile = Tile("offer", column(*lines, gap=1, margins=(12, 8)), partial(choose, evening))
            tile.describe(title, score)
            tiles.addWidget(tile)
            self.first_focus = self.first_focus or tile
        self.body.addWidget(scrolling(tiles, snug=True))
        self.add_button(tr("Close"))
