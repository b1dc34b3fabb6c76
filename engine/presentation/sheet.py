"""The match, deal by deal. Every pair has the player's own team first."""

from typing import NamedTuple

from engine.board import ByTeam
from engine.score import Result
from engine.snapshot import Snapshot
from engine.words import names, results


class Line(NamedTuple):
    number: str
    """Empty for a redeal."""
    dealer: str
    trump: str
    outcome: str
    is_ours: bool | None
    pairs: list[ByTeam]
    """What was taken, and then the deals, courts and points so far. Empty for a redeal."""


def line_of(snapshot: Snapshot, result: Result) -> Line:
    score, played = result.score, result.winner is not None
    pairs = (result.taken(snapshot.view.board.rules), score.deals, score.courts, score.points)
    return Line(
        number=str(sum(score.deals)) if played else "",
        dealer=names.player(snapshot, result.dealer),
        trump=_trump(result),
        outcome=results.sheet_line(snapshot, result),
        is_ours=names.is_ours(snapshot, result.winner) if played else None,
        pairs=[names.ours_first(snapshot, pair) for pair in pairs if played],
    )


def _trump(result: Result) -> str:
    if result.order:
        return names.order_title(result.order)
    return names.suit_title(result.trump) if result.trump else ""
