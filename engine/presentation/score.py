"""What the scoreboard shows. Every pair has the player's own team first."""

from typing import NamedTuple

from engine.board import ByTeam, Phase
from engine.outcome import target_of
from engine.presentation import chase
from engine.score import progress
from engine.snapshot import Snapshot
from engine.words import names, status
from engine.words.voice import tr, voice_of

MOST_COLUMNS = 4


class Column(NamedTuple):
    title: str
    values: ByTeam
    decides: bool
    """It decides the match, so even the smallest scoreboard has it."""


class Standing(NamedTuple):
    heading: str
    goal: str
    """The title of `taken`, which counts towards `targets`: tricks, or tens."""
    taken: ByTeam
    targets: ByTeam
    columns: list[Column]
    progress: float
    """Through the match, from 0 to 1."""
    chase: str
    """How far a team is from a court, while it is chasing one."""


def standing_of(snapshot: Snapshot) -> Standing:
    board, score = snapshot.view.board, snapshot.score
    rules, by_points = board.rules, board.rules.match_end == "points"
    say = voice_of(rules)
    columns = (
        (True, tr("Deals"), score.deals, not by_points),
        (rules.streak_court > 0 or not by_points, tr("Streak"), score.streak, False),
        (True, say("Courts"), score.courts, not by_points),
        (by_points, tr("Points"), score.points, True),
    )
    chasing = None if board.phase is Phase.OVER else chase.chase_of(board)
    return Standing(
        chase=chase.standing(snapshot, chasing) if chasing else "",
        heading=status.match_heading(snapshot),
        goal=names.goal_title(rules),
        taken=names.ours_first(snapshot, board.taken),
        targets=names.ours_first(snapshot, (target_of(board, 0), target_of(board, 1))),
        columns=[
            Column(title, names.ours_first(snapshot, pair), decides)
            for is_shown, title, pair, decides in columns
            if is_shown
        ],
        progress=min(1, progress(rules, score, snapshot.elapsed_s) / rules.match_target),
    )
