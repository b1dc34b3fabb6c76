"""What the endings of a deal are worth, in the whole numbers that the kernel adds up."""

from typing import NamedTuple

from engine.board import Board
from engine.bots.equity import Ending, chances_after
from engine.outcome import (
    SWEEPS,
    TEAMS,
    Court,
    court_at_stake,
    court_made,
    is_gambled,
    winner_so_far,
)
from engine.view import View

SCALE = 100_000
"""About the gap between the best ending and the worst."""

_PRIDE = 0.002
"""The least that a deal is worth, in chance of the match. It keeps a bot trying in a lost match."""
_LEAST_DEAL, _LEAST_COURT = 0.02, 0.01
"""As shares of the scale. No deal is ever thrown away, nor any court passed over, for nothing."""
_TRICK = 0.004
"""Of a deal, for each trick of the margin."""


class Worth(NamedTuple):
    """What a team gains. The other team loses as much."""

    win: int = SCALE // 2
    court: tuple[int, int] = (0, 0)
    bavney: tuple[int, int] = (0, 0)
    trick: int = 1

    def of_ending(self, board: Board, team: int) -> int:
        winner = winner_so_far(board)
        assert winner is not None
        court = court_made(board, winner)
        prize = self.win + (self.court[winner] if court else 0)
        prize += self.bavney[winner] if court in SWEEPS else 0
        margin = board.collected[team] - board.collected[1 - team]
        return (prize if winner == team else -prize) + self.trick * margin

    def court_left(self, board: Board, team: int) -> int:
        """What a court, or all thirteen tricks, can still add for `team`."""
        if not court_at_stake(board, team):
            return 0
        is_safe = court_made(board, team) and not is_gambled(board, team)
        return self.bavney[team] * (not board.collected[1 - team]) + (
            0 if is_safe else self.court[team]
        )

    def span(self, board: Board) -> int:
        """The gap between the best and the worst ending still possible, odd tricks aside."""
        deal = 2 * self.win if winner_so_far(board) is None else 0
        return deal + sum(self.court_left(board, team) for team in TEAMS)


def worth_in_match(view: View) -> Worth:
    """Each ending by the chance of the match that it leads to. In a lone deal, winning is all."""
    deal, courts, bavneys = (1.0, [0.0, 0.0], [0.0, 0.0]) if view.is_lone else _gaps(view)
    total = deal + sum(courts) + _PRIDE

    def scaled(gaps: list[float], least: float) -> tuple[int, int]:
        first, second = (round(SCALE * max(least, gap / total)) for gap in gaps)
        return first, second

    win = round(SCALE * max(_LEAST_DEAL, (deal + _PRIDE) / total) / 2)
    bavney = scaled(bavneys, _LEAST_COURT if view.board.rules.rewards_all_thirteen else 0)
    return Worth(win, scaled(courts, _LEAST_COURT), bavney, max(1, round(2 * win * _TRICK)))


def _gaps(view: View) -> tuple[float, list[float], list[float]]:
    """In chance of the match: winning over losing, and by team a court and a bavney on top."""
    chance = chances_after(view)
    won = [chance[Ending(team)] for team in TEAMS]
    court = [chance[Ending(team, Court.ALL_THIRTEEN)] for team in TEAMS]
    bavney = [chance.get(Ending(team, Court.BAVNEY), court[team]) for team in TEAMS]
    return (
        max(0, won[0] - won[1]),
        [max(0, court[0] - won[0]), max(0, won[1] - court[1])],
        [max(0, bavney[0] - court[0]), max(0, court[1] - bavney[1])],
    )
