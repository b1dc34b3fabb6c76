"""One challenge: its code, its scorecard, and the way to its next deal."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QKeySequence,
    QPixmap,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QLayout

from courtpiece_gui.challenge.comparison import Comparison
from courtpiece_gui.dialogs.how_to_play import HowToPlay
from courtpiece_gui.look import art, theme
from courtpiece_gui.review.screen import compare, review_latest
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from courtpiece_gui.widgets.basics import button, column, frame, label, row, show_texts
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import SEAT, match_of
from engine.challenge.scorecard import Scorecard
from engine.errors import InputError
from engine.language.speech import tr
from engine.presentation.words import challenges
from engine.session.challenge import ChallengeDeal, ChallengeRun

_PANEL = QSize(980, 660)
_CLEARANCE = QSize(36, 36)
_CODE_LINE = 6 * len("XXXX-")


class ChallengeScreen(FeltScreen):
    left = Signal()

    def __init__(self, shell: Shell, challenge: Challenge) -> None:
        super().__init__()
        self._shell, self._challenge = shell, challenge
        self._run = ChallengeRun(shell.game, challenge)
        self._run.changed.connect(self._show_card)
        self.at_close.callback(self._run.close)
        self._comparison = Comparison(challenge.rules, shell.settings.portraits[0])
        self._comparison.compare_wanted.connect(self._compare)
        self._verdict = label(look="title", centred=True)
        self._tally = label(look="muted", centred=True)
        self._caveat = label(look="muted", wrap=True, centred=True)
        self._panel = self._lay_out()
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.left)
        self._show_card()

    @property
    def card(self) -> Scorecard:
        return self._run.card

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
            label(challenges.title(challenge), "title"),
            label(challenges.subject(challenge, self._run.rules_name), "strong"),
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
        self._verdict.setText(challenges.verdict(card))
        self._tally.setText(challenges.tally(card))
        show_texts({self._caveat: challenges.caveat(card)})
        self._copy_result.setText(tr("Copy result"))
        self._copy_result.setEnabled(bool(card.standings))
        if card.next_deal:
            self._play.setText(tr("Play deal {number}").format(number=card.next_deal))
        else:
            self._play.hide()
        likeliest = self._copy_result if card.standings else self._copy_code
        self.first_focus = self._play if card.next_deal else likeliest

    def _put_code(self) -> None:
        QGuiApplication.clipboard().setText(self.card.code)
        self._copy_code.setText(tr("Code copied"))
        self._copy_result.setText(tr("Copy result"))

    def _put_result(self) -> None:
        QGuiApplication.clipboard().setText(challenges.result_line(self.card, self._run.rules_name))
        self._copy_result.setText(tr("Result copied"))
        self._copy_code.setText(tr("Copy code"))

    def _open_rules(self) -> None:
        self._shell.sheets.open(HowToPlay(self._challenge.rules))

    def _open_table(self) -> None:
        shell, deal = self._shell, self._run.next_deal()
        if deal is None:
            return
        options = TableOptions(
            menu={tr("Leave this table"): partial(self._ask_to_leave, deal)},
            again=Exit(tr("Compare with Master"), shell.close_screen),
            leave=Exit(tr("Leave"), self._leave_from_table),
            review=partial(review_latest, shell),
            progress=(deal.number - 1, DEALS),
            heading=deal.heading,
        )
        shell.open_screen(make_side_table(shell, deal, options))

    def _ask_to_leave(self, deal: ChallengeDeal) -> None:
        if not deal.would_restart:
            self._shell.close_screen()
            return
        text = tr("This deal will start again from its first card, and be marked as restarted.")
        sheet = Message(tr("Leave this deal?"), text, plain=False)
        sheet.add_button(tr("Leave"), self._shell.close_screen)
        sheet.add_button(tr("Stay"), primary=True)
        self._shell.sheets.open(sheet)

    def _compare(self, index: int) -> None:
        try:
            plays = self._run.plays(index)
        except InputError as error:
            self._shell.tell(error.describe(tr))
        else:
            compare(self._shell, plays, match_of(self._challenge, index + 1).seats, SEAT)

    def _leave_from_table(self) -> None:
        self._shell.close_screen()
        self.left.emit()
