"""Shows the hint that the player asks for."""

from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.advice_panel import AdvicePanel
from courtpiece_gui.table.table import Table
from engine.language.speech import tr
from engine.presentation.offer import action_with
from engine.presentation.words import advice
from engine.session.hints import Hints


class HintPanel(AdvicePanel):
    def __init__(self, table: Table, shell: Shell, hints: Hints) -> None:
        super().__init__(table, shell)
        self.hints = hints
        hints.changed.connect(self._show_hint)
        table.overlay.hint_wanted.connect(table.stage.setFocus)
        table.overlay.hint_wanted.connect(self._ask)
        table.at_close.callback(hints.close)

    def _ask(self) -> None:
        card, snapshot = self._table.lifted, self._table.snapshot
        self.hints.ask(action_with(snapshot.view, card) if card and snapshot else None)

    def _show_hint(self) -> None:
        hint, snapshot = self.hints.hint, self._table.snapshot
        if hint and snapshot:
            self.point_out(hint.action)
            title = advice.instruction(snapshot.view.board.rules, hint.action)
            self.tell(title, advice.reason(snapshot, hint), hint)
        elif self.hints.asked_about:
            self.tell(tr("Thinking…"))
        else:
            self.withdraw()
