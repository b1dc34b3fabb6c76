"""Puts a table together with its menu and its coach."""

from courtpiece_gui.session.session import Session
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.hints import Hints
from courtpiece_gui.table.coach.tracker import Tracker
from courtpiece_gui.table.menu import TableMenu
from courtpiece_gui.table.options import TableOptions
from courtpiece_gui.table.table import Table


def make_table(shell: Shell, session: Session, options: TableOptions) -> Table:
    table = Table(shell.settings, session, options)
    Tracker(table)
    Hints(table)
    TableMenu(table, shell)
    return table


def make_side_table(shell: Shell, session: Session, options: TableOptions) -> Table:
    """One to open over the current screen. Its session ends with it."""
    table = make_table(shell, session, options)
    session.setParent(table)
    table.closing.connect(session.close)
    return table
