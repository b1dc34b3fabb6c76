"""What the endings of a deal are worth to the match."""

from typing import NamedTuple

from engine.board import Board
from engine.cards import team_of
from engine.outcome import TEAMS, Court, court_made, winner_so_far
from engine.view import View

DEAL = 1000
"""The gap between winning and losing a deal."""

_COURT = 80
_TRICK = 6
_MOST_COURTS_COUNTED = 3


class Worth(NamedTuple):
    """What a team gains. The other team loses as much."""

    win: int = DEAL // 2
    court: tuple[int, int] = (0, 0)
    bavney: int = 0
    trick: int = 1

    def of_ending(self, board: Board, team: int) -> int:
        winner = winner_so_far(board)
        assert winner is not None
        court = court_made(board, winner)
        prize = self.win + (self.court[winner] if court else 0)
        prize += self.bavney if court is Court.BAVNEY else 0
        margin = board.collected[team] - board.collected[1 - team]
        return (prize if winner == team else -prize) + self.trick * margin


def worth_in_match(view: View) -> Worth:
    """The deal comes first, and a court is worth a small risk to it; once it is won, any risk."""
    rules, score = view.board.rules, view.score
    court = []
    for team in TEAMS:
        deals = team == team_of(view.board.dealer)
        if rules.match_end == "points":
            size = rules.court_points[deals] / rules.win_points[deals] - 1
        elif score.streak[team] + 1 == rules.streak_court:
            size = rules.goon_courts - 1 if deals else 0  # Any win is a court already.
        else:
            size = rules.goon_courts if deals else 1
        wins_match = rules.match_end == "courts" and score.courts[team] + size >= rules.match_target
        size = max(0, min(_MOST_COURTS_COUNTED, size * (2 if wins_match else 1)))
        court.append(round(_COURT * size))
    bavney = _COURT * _MOST_COURTS_COUNTED if rules.bavney_courts else 0
    return Worth(court=(court[0], court[1]), bavney=bavney, trick=_TRICK)
