"""The table for one deal of a challenge."""

from PySide6.QtCore import Signal

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.messages import PreparedMatch
from courtpiece_gui.session.seating import seat_names
from courtpiece_gui.session.updates import Move, Update
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.local_table import SideTable
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import BOT_LAYOUTS, SEAT, match_of
from engine.challenge.scorecard import DealScore, Help
from engine.challenge.shuffle import bot_seed_of
from engine.snapshot import Request
from engine.words.names import game_name

_HELPS = {Request.UNDO: Help.UNDO, Request.HINT: Help.HINT}


class ChallengeTable(SideTable):
    begun = Signal()
    helped = Signal(object)
    finished = Signal(DealScore)
    """As soon as the deal is over, however long its last trick takes to show."""

    def __init__(self, shell: Shell, challenge: Challenge, number: int) -> None:
        super().__init__(shell)
        self._challenge, self._number, self._over = challenge, number, False
        self._has_moved = False
        self.menu_entries = {tr("Leave this table"): self._ask_to_leave}
        panel = self.overlay.result
        panel.tells_match = False
        panel.after_match = tr("Compare with Master")
        panel.leave.setText(tr("Leave"))
        self.rematch_wanted.connect(shell.close_screen)
        self.drawn.connect(self._name_the_deal)
        self.link.take.connect(self._follow_move)
        self.link.updated.connect(self._follow_update)

    def deal(self) -> None:
        challenge, number = self._challenge, self._number
        match = match_of(challenge, number, seat_names(self.shell.settings, challenge.rules, SEAT))
        seed = bot_seed_of(challenge.seed, number)
        self.link.sit.emit(PreparedMatch(match, SEAT, bot_seed=seed, layouts=BOT_LAYOUTS))

    def _ask_to_leave(self) -> None:
        if self._over or not self._has_moved:
            self.shell.close_screen()
            return
        text = tr("This deal will start again from its first card, and be marked as restarted.")
        sheet = Message(tr("Leave this deal?"), text, plain=False)
        sheet.add_button(tr("Leave"), self.shell.close_screen)
        sheet.add_button(tr("Stay"), primary=True)
        self.shell.sheets.open(sheet)

    def _name_the_deal(self) -> None:
        """The scoreboard knows only its own match, in which every deal is the first."""
        sentence, game = tr("{game} · deal {number} of {deals}"), game_name(self._challenge.rules)
        heading = sentence.format(game=game, number=self._number, deals=DEALS)
        self.overlay.scoreboard.heading.setText(heading)

    def _follow_move(self, move: Move) -> None:
        if self._over:
            return
        self._has_moved = True
        self.begun.emit()
        if isinstance(move.choice, Request) and move.choice in _HELPS:
            self.helped.emit(_HELPS[move.choice])

    def _follow_update(self, update: Update) -> None:
        if (result := update.snapshot.result) and not self._over:
            self._over = True
            self.finished.emit(DealScore.of(self._challenge, result))
