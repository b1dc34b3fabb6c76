"""One challenge: its code, its scorecard, and the way to its next deal."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from threading import Event

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal, Slot
from PySide6.QtGui import (
    QGuiApplication,
    QKeySequence,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QLayout

from courtpiece_gui.challenge import words
from courtpiece_gui.challenge.comparison import Comparison
from courtpiece_gui.challenge.deal import ChallengeDeal
from courtpiece_gui.challenge.store import ChallengeStore
from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.look import art, theme
from courtpiece_gui.review.screen import compare
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import button, column, frame, label, row, show_texts, styled
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import SEAT, masters_match, match_of, replayed, spelled
from engine.challenge.scorecard import DealScore, Help, Scorecard
from engine.errors import InputError

_PANEL = QSize(980, 660)
_CLEARANCE = QSize(36, 36)
_CODE_LINE = 6 * len("XXXX-")


class ChallengeScreen(FeltScreen):
    left = Signal()

    def __init__(self, shell: Shell, store: ChallengeStore, challenge: Challenge) -> None:
        super().__init__()
        styled(self, crowded=True)
        self._shell, self._store, self._challenge = shell, store, challenge
        self._name = "" if challenge.day else shell.settings.name_in_challenge(challenge.rules)
        self.card = store.card_of(challenge).brought_up_to_date()
        self._comparison = Comparison(challenge.rules, shell.settings.portraits[0])
        self._comparison.compare_wanted.connect(self._compare)
        self._verdict = label(look="title", centred=True)
        self._tally = label(look="muted", centred=True)
        self._caveat = label(look="muted", wrap=True, centred=True)
        self._panel = self._lay_out()
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.left)
        self._show_card()

        self._rival = Background(
            partial(_masters_play, challenge, len(self.card.masters) + 1), self
        )
        self._rival.yielded.connect(self._note_masters)

    def shut_down(self) -> None:
        self._rival.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = (_PANEL * theme.scale_for(self.size())).boundedTo(self.size() - _CLEARANCE)
        place = QRect(self.rect().topLeft(), size)
        place.moveCenter(self.rect().center())
        self._panel.setGeometry(place)

    def backdrop(self, ratio: float) -> QPixmap:
        centre = QPointF(self.rect().center())
        return art.paint_felt(self.size(), ratio, centre, self.width() * 0.95)

    def _lay_out(self) -> QFrame:
        heading = self._heading()
        summing_up = column(self._verdict, self._tally, self._caveat, gap=2)
        layout = column(
            heading, self._comparison, summing_up, self._footer(), gap=12, margins=(22, 16)
        )
        layout.setStretch(1, 1)
        panel = frame("card", layout)
        panel.setParent(self)
        return panel

    def _heading(self) -> QLayout:
        challenge = self._challenge
        names = column(
            label(words.title(challenge), "title"),
            label(words.subject(challenge, self._name), "strong"),
            gap=0,
        )
        text = self.card.code
        lines = [text[at : at + _CODE_LINE] for at in range(0, len(text), _CODE_LINE)]
        code = label("\n".join(lines), "large" if len(lines) == 1 else "strong")
        code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy_code = button(tr("Copy code"), self._put_code)
        code_box = frame("well", row(code, self._copy_code, gap=14, margins=(14, 8)))
        return row(names, None, code_box, gap=14)

    def _footer(self) -> QLayout:
        self._copy_result = button(tr("Copy result"), self._put_result)
        self._play = button("", self._open_table, "primary")
        back = button(tr("Back"), self.left.emit)
        rules = button(tr("How to play"), self._open_rules, "quiet")
        return row(back, rules, None, self._copy_result, self._play)

    def _show_card(self) -> None:
        card = self.card
        self._comparison.show_card(card)
        self._verdict.setText(words.verdict(card))
        self._tally.setText(words.tally(card))
        show_texts({self._caveat: words.caveat(card)})
        self._copy_result.setText(tr("Copy result"))
        self._copy_result.setEnabled(bool(card.standings))
        if card.next_deal:
            self._play.setText(tr("Play deal {number}").format(number=card.next_deal))
        else:
            self._play.hide()
        likeliest = self._copy_result if card.standings else self._copy_code
        self.first_focus = self._play if card.next_deal else likeliest

    def _keep(self, card: Scorecard) -> None:
        if card != self.card:
            self.card = card
            self._store.keep(card)
            self._show_card()

    def _put_code(self) -> None:
        QGuiApplication.clipboard().setText(self.card.code)
        self._copy_code.setText(tr("Code copied"))
        self._copy_result.setText(tr("Copy result"))

    def _put_result(self) -> None:
        QGuiApplication.clipboard().setText(words.result_line(self.card, self._name))
        self._copy_result.setText(tr("Result copied"))
        self._copy_code.setText(tr("Copy code"))

    def _open_rules(self) -> None:
        self._shell.sheets.open(HowToPlay(self._challenge.rules))

    def _open_table(self) -> None:
        if (number := self.card.next_deal) is None:
            return
        if self.card.begun:
            self._keep(self.card.with_help(Help.RESTART))
        deal = ChallengeDeal(
            self._shell, self._challenge, number, self._name, self._leave_from_table
        )
        deal.begun.connect(self._note_begun)
        deal.helped.connect(self._note_help)
        deal.finished.connect(self._note_yours)

    def _compare(self, index: int) -> None:
        scores = {tr("You"): self.card.yours[index], tr("Master"): self.card.masters[index]}
        try:
            plays = {
                name: replayed(self._challenge, index + 1, each.play)
                for name, each in scores.items()
            }
        except InputError as error:
            self._shell.tell(error.describe(tr))
        else:
            compare(self._shell, plays, match_of(self._challenge, index + 1).seats, SEAT)

    def _leave_from_table(self) -> None:
        self._shell.close_screen()
        self.left.emit()

    def _note_begun(self) -> None:
        self._keep(replace(self.card, begun=True))

    def _note_help(self, kind: Help) -> None:
        self._keep(self.card.with_help(kind))

    def _note_yours(self, deal_score: DealScore) -> None:
        card = self.card.with_yours(deal_score)
        self._keep(card if card.next_deal else replace(card, finished_on=date.today()))

    @Slot(DealScore)
    def _note_masters(self, deal_score: DealScore) -> None:
        self._keep(self.card.with_masters(deal_score))


def _masters_play(challenge: Challenge, first_deal: int, stop: Event) -> Iterator[DealScore]:
    for number in range(first_deal, DEALS + 1):
        if (match := masters_match(challenge, number, stop)) and match.result:
            yield replace(DealScore.of(challenge, match.result), play=spelled(match))
        else:
            return
