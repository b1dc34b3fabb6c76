"""Puts a table together with its menu, its coach and its company."""

from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.hints import HintPanel
from courtpiece_gui.table.coach.tracker import Tracker
from courtpiece_gui.table.menu import TableMenu
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.table.partner_talk import TalkButtons
from courtpiece_gui.table.reactions import Reactions
from courtpiece_gui.table.table import Table
from engine.session.company import Company
from engine.session.epilogue import Epilogue
from engine.session.hints import Hints
from engine.session.session import Session


def make_table(shell: Shell, session: Session, options: TableOptions) -> Table:
    table = Table(shell.settings, session, options)
    Tracker(table)
    HintPanel(table, shell, Hints(shell.game, session))
    TableMenu(table, shell)
    if not session.is_practice:
        Reactions(table, Company(shell.game))
        TalkButtons(table, shell)
        _show_notes(table, Epilogue(shell.game, session))
    return table


def make_side_table(shell: Shell, session: Session, options: TableOptions) -> Table:
    """One to open over the current screen. Its session ends with it."""
    table = make_table(shell, session, options)
    table.at_close.callback(session.close)
    return table


def _show_notes(table: Table, epilogue: Epilogue) -> None:
    def show() -> None:
        table.overlay.result.notes = epilogue.notes
        table.redraw()

    epilogue.changed.connect(show)
    table.at_close.callback(epilogue.close)
