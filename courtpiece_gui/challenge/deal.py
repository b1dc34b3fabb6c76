"""Opens a table for one deal of a challenge, and reports how it goes."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.review.epilogue import Epilogue
from courtpiece_gui.review.screen import review_latest
from courtpiece_gui.session.local import LocalSession
from courtpiece_gui.session.messages import PreparedMatch, Terms
from courtpiece_gui.session.seating import seat_names
from courtpiece_gui.session.updates import Move
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.matches import MatchStore
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import BOT_LAYOUTS, SEAT, match_of, spelled
from engine.challenge.scorecard import DealScore, Help
from engine.challenge.shuffle import bot_seed_of
from engine.match import Match
from engine.snapshot import Request
from engine.words.names import game_name

_HELPS = {Request.UNDO: Help.UNDO, Request.HINT: Help.HINT}


class ChallengeDeal(QObject):
    begun = Signal()
    helped = Signal(object)
    finished = Signal(DealScore)
    """As soon as the deal is over, however long its last trick takes to show."""

    def __init__(
        self,
        shell: Shell,
        challenge: Challenge,
        number: int,
        name: str,
        leave: Callable[[], object],
    ) -> None:
        sentence, game = tr("{game} · deal {number} of {deals}"), game_name(challenge.rules, name)
        options = TableOptions(
            menu={tr("Leave this table"): self._ask_to_leave},
            again=Exit(tr("Compare with Master"), shell.close_screen),
            leave=Exit(tr("Leave"), leave),
            review=partial(review_latest, shell),
            tells_match=False,
            progress=(number - 1, DEALS),
            heading=sentence.format(game=game, number=number, deals=DEALS),
        )
        session = LocalSession()
        table = make_side_table(shell, session, options)
        super().__init__(table)
        self._shell, self._challenge = shell, challenge
        self._over = self._has_moved = False
        session.moved.connect(self._follow_move)
        session.deal_decided.connect(self._finish)
        session.agree.emit(Terms(undo=shell.settings.undo))
        Epilogue(table, shell).keep_score(session)

        shell.open_screen(table)
        match = match_of(challenge, number, seat_names(shell.settings, challenge.rules, SEAT))
        match = replace(match, rules_name=name)
        seed = bot_seed_of(challenge.seed, number)
        session.sit.emit(PreparedMatch(match, SEAT, bot_seed=seed, layouts=BOT_LAYOUTS))

    def _ask_to_leave(self) -> None:
        if self._over or not self._has_moved:
            self._shell.close_screen()
            return
        text = tr("This deal will start again from its first card, and be marked as restarted.")
        sheet = Message(tr("Leave this deal?"), text, plain=False)
        sheet.add_button(tr("Leave"), self._shell.close_screen)
        sheet.add_button(tr("Stay"), primary=True)
        self._shell.sheets.open(sheet)

    def _follow_move(self, move: Move) -> None:
        if self._over:
            return
        self._has_moved = True
        self.begun.emit()
        if isinstance(move.choice, Request) and move.choice in _HELPS:
            self.helped.emit(_HELPS[move.choice])

    def _finish(self, match: Match, seat: int) -> None:
        if (result := match.result) and not self._over:
            self._over = True
            self.finished.emit(replace(DealScore.of(self._challenge, result), play=spelled(match)))
            MatchStore(self._shell.home).keep(match, seat)
