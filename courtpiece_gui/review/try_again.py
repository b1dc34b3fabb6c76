"""Plays a reviewed deal on from any moment, against the bots, at a side table."""

from collections.abc import Callable
from dataclasses import replace as replace_rules
from functools import partial, reduce

from msgspec.structs import replace

from courtpiece_gui.i18n.language import tr
from courtpiece_gui.session.local import LocalSession
from courtpiece_gui.session.messages import PreparedMatch, Terms
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.opening import make_side_table
from courtpiece_gui.table.options import Exit, TableOptions
from engine.bots import BOTS
from engine.deal import Deal
from engine.match import Match
from engine.snapshot import Event, Seat, Snapshot


def try_again(
    shell: Shell,
    deal: Deal,
    seats: tuple[Seat, ...],
    own_seat: int,
    review: Callable[[Snapshot], object],
) -> None:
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

    session = LocalSession()
    session.agree.emit(Terms(shell.settings.habits))
    options = TableOptions(
        menu={tr("Leave this table"): shell.close_screen},
        again=Exit(tr("Try again"), partial(session.sit.emit, prepared)),
        leave=Exit(tr("Back"), shell.close_screen),
        review=review,
        tells_match=False,
    )
    shell.open_screen(make_side_table(shell, session, options))
    session.sit.emit(prepared)
