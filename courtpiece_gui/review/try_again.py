"""Plays a reviewed deal on from any moment, against the bots, at a side table."""

from dataclasses import replace as replace_rules
from functools import reduce

from msgspec.structs import replace

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.messages import PreparedMatch
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.local_table import SideTable
from engine.bots import BOTS
from engine.deal import Deal
from engine.match import Match
from engine.snapshot import Event, Seat


def try_again(shell: Shell, deal: Deal, seats: tuple[Seat, ...], own_seat: int) -> None:
    level = shell.settings.opponent_level
    players = tuple(
        replace(
            seat, level=None if index == own_seat else seat.level if seat.level in BOTS else level
        )
        for index, seat in enumerate(seats)
    )
    rules = replace_rules(deal.board.rules, match_end="deals", match_target=1)
    dealt = Match.start(rules, players).dealt(deal.board.dealer, deal.dealt)
    prepared = PreparedMatch(reduce(Match.apply, deal.actions, dealt), own_seat, Event.OPENED)

    table = SideTable(shell)
    result = table.overlay.result
    result.tells_match, result.after_match = False, tr("Try again")
    result.leave.setText(tr("Back"))
    table.rematch_wanted.connect(lambda: table.link.sit.emit(prepared))
    shell.open_screen(table)
    table.link.sit.emit(prepared)
