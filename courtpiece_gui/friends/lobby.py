"""The room before a match: who sits where, the invitation and the rules."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QWidget

from courtpiece_gui.dialogs.rules_sheet import RulesSheet
from courtpiece_gui.friends import words
from courtpiece_gui.friends.invite_panel import InvitePanel
from courtpiece_gui.friends.seats import RoundTable
from courtpiece_gui.friends.sheets import (
    FirewallSheet,
    GreetingSheet,
    PlayersSheet,
    may_hand_over,
)
from courtpiece_gui.friends.store import FriendsStore
from courtpiece_gui.look import art, theme
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    Bullets,
    ElidedLabel,
    Picture,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    styled,
)
from courtpiece_gui.widgets.screen_reader import announce
from engine.cards import SEATS
from engine.helpers.player_text import tidy_name
from engine.house_rules import read_rules, summary, write_rules
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.timing import COMPLAINT_MS
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.room_protocol.messages import Configure, Room, Start, Waiting

_SIDE_WIDTH, _QR_WIDTH = 372, 156


class LobbyScreen(FeltScreen):
    said = Signal(object)
    leave_wanted = Signal()
    closing = Signal()

    def __init__(self, shell: Shell, store: FriendsStore) -> None:
        super().__init__()
        self._shell = shell
        self.room: Room | None = None
        self.is_at_the_door = False
        self._unsent: Rules | None = None
        """Rules that were chosen while the line was down."""
        self._finding = label(tr("Finding the table…"), "title", wrap=True, centred=True)
        self._status = ElidedLabel("strong")
        self.seats = RoundTable()
        self.seats.said.connect(self.said)
        self.invitation = InvitePanel(store)
        self.invitation.firewall_help_wanted.connect(lambda: shell.sheets.open(FirewallSheet()))
        self._game = label(look="heading", wrap=True)
        self._summary = Bullets()
        self._change = button(tr("Change"), self._open_rules)
        self._change.setAccessibleName(tr("Change the rules"))
        self._greet = button(tr("Greet"), self._open_greetings, "on-felt")
        self._players = button(tr("Players"), self._open_players, "on-felt")
        self._leave = button(tr("Leave"), self.leave_wanted.emit, "on-felt")
        self._start = button(tr("Start the match"), lambda: self.said.emit(Start()), "play")
        self._side = QWidget()
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self._waiting_page())
        self._refusal_timer = QTimer(self, singleShot=True, interval=COMPLAINT_MS)
        self._refusal_timer.timeout.connect(self._show_status)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.leave_wanted)
        QShortcut(QKeySequence("G"), self).activated.connect(self._greet.click)

    def show_room(self, room: Room) -> None:
        before, self.room = self.room, room
        if before is None:
            self._pages.addWidget(self._room_page())
        rules, owns = read_rules(room.rules), room.you == room.owner
        self.seats.show_room(room, rules.direction)
        self._game.setText(self._shell.settings.name_of(rules) or names.game_title(rules))
        self._summary.set_sentences(summary(rules, voice_of(rules)))
        self._change.setVisible(owns)
        self._start.setVisible(owns)
        self._players.setVisible(any(may_hand_over(room, seat) for seat in SEATS))
        self._greet.setEnabled(room.may_greet)
        self._set_online(True)
        self._show_status()
        self._pages.setCurrentIndex(1)
        self.first_focus = self._start if owns else self._greet
        if (before is None or before.you != room.you) and self.isVisible():
            self.setFocus()
        unsent, self._unsent = self._unsent, None
        if unsent:
            self._adopt_rules(unsent)

    def show_waiting(self, waiting: Waiting) -> None:
        self.is_at_the_door = True
        text = (
            tr("You play from the next deal. If the match ends first, you play in the next one.")
            if waiting.is_admitted
            else tr("Waiting for {name} to let you in")
        )
        text = text.format(name=tidy_name(waiting.owner) or tr("the host"))
        if text != self._finding.text():
            announce(self, text)
        self._finding.setText(text)

    def show_greeting(self, seat: int, text: str) -> None:
        self.seats.show_greeting(seat, text)

    def show_refusal(self, text: str) -> None:
        self._put_controls_back()
        self.notify(text)

    def notify(self, text: str) -> None:
        styled(self._status, alert=True).setText(text)
        self._refusal_timer.start()
        announce(self, text)

    def show_drop(self) -> None:
        self._refusal_timer.stop()
        self._put_controls_back()
        styled(self._status, alert=True).setText(tr("The connection is lost. Reconnecting…"))
        self._set_online(False)

    def shut_down(self) -> None:
        self.closing.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = theme.scale_for(self.size())
        self._side.setFixedWidth(round(_SIDE_WIDTH * scale))
        self.invitation.qr.setFixedSize(round(_QR_WIDTH * scale), round(_QR_WIDTH * scale))

    def _waiting_page(self) -> QFrame:
        cancel = button(tr("Cancel"), self.leave_wanted.emit)
        self.first_focus = cancel
        crown = row(None, Picture("emblem", art.drawing("emblems", "crown")), None)
        card = frame("card", column(crown, self._finding, cancel, gap=12, margins=(40, 22)))
        styled(card, span="start")
        return frame("", column(None, row(None, card, None), None))

    def _room_page(self) -> QFrame:
        heading = row(self._game, self._change)
        heading.setStretch(0, 1)
        text = scrolling(column(self._summary))
        text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        text.setAccessibleName(tr("House rules"))
        rules = column(heading, text, gap=6, margins=(16, 12))
        rules.setStretch(1, 1)
        side = column(self.invitation, frame("card", rules), self._start, gap=10)
        side.setStretch(1, 1)
        self._side.setLayout(side)
        titles = column(label(tr("Choose your seats"), "title"), self._status, gap=0)
        main = column(titles, self.seats, row(self._leave, None, self._players, self._greet))
        main.setStretch(1, 1)
        return frame("", row(main, self._side, gap=18, margins=(22, 20)))

    def _show_status(self) -> None:
        if (room := self.room) is None:
            return
        if room.you == room.owner:
            text = tr("Partners sit opposite. Bots play the seats that nobody takes.")
        else:
            text = tr("Partners sit opposite. {name} starts the match.")
        styled(self._status, alert=False).setText(text.format(name=words.name(room, room.owner)))

    def _put_controls_back(self) -> None:
        if self.room:
            self.seats.show_room(self.room, read_rules(self.room.rules).direction)

    def _set_online(self, online: bool) -> None:
        for each in (self.seats, self._change, self._start, self._players):
            each.setEnabled(online)

    def _open_greetings(self) -> None:
        self._shell.sheets.open(GreetingSheet(self.said.emit))

    def _open_players(self) -> None:
        if self.room:
            self._shell.sheets.open(PlayersSheet(self.room, self.said.emit))

    def _open_rules(self) -> None:
        if self.room:
            sheet = RulesSheet(self._shell, read_rules(self.room.rules))
            sheet.chosen.connect(self._adopt_rules)
            self._shell.sheets.open(sheet)

    def _adopt_rules(self, rules: Rules) -> None:
        if self.seats.isEnabled():
            self.said.emit(Configure(rules=write_rules(rules)))
        else:
            self._unsent = rules
