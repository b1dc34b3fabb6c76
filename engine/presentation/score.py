"""What the scoreboard shows. Every pair has the player's own team first."""

from typing import NamedTuple

from engine.board import ByTeam, Phase
from engine.language.speech import tr
from engine.outcome import target_of
from engine.presentation import chase
from engine.presentation.words import names, status
from engine.presentation.words.glossary import voice_of
from engine.score import progress
from engine.snapshot import Snapshot

MOST_COLUMNS = 4


class Column(NamedTuple):
    title: str
    values: ByTeam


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
    trick: str


def standing_of(snapshot: Snapshot) -> Standing:
    board, score = snapshot.view.board, snapshot.score
    rules, by_points = board.rules, board.rules.match_end == "points"
    say = voice_of(rules)
    columns = (
        (True, tr("Deals"), score.deals),
        (_streaks_can_score(snapshot), tr("Streak"), score.streak),
        (True, say("Courts"), score.courts),
        (by_points, tr("Points"), score.points),
    )
    return Standing(
        chase=chase_line(snapshot),
        trick=status.trick_number(board),
        heading=status.match_heading(snapshot),
        goal=names.goal_title(rules),
        taken=names.ours_first(snapshot, board.taken),
        targets=names.ours_first(snapshot, (target_of(board, 0), target_of(board, 1))),
        columns=[
            Column(title, names.ours_first(snapshot, pair))
            for is_shown, title, pair in columns
            if is_shown
        ],
        progress=min(1, progress(rules, score, snapshot.elapsed_s) / rules.match_target),
    )


def chase_line(snapshot: Snapshot) -> str:
    board = snapshot.view.board
    chasing = None if board.phase is Phase.OVER or board.awaits_choice else chase.chase_of(board)
    return chase.standing(snapshot, chasing) if chasing else ""


def _streaks_can_score(snapshot: Snapshot) -> bool:
    """A streak must be a court, and the match must have deals enough left for one."""
    rules, score = snapshot.view.board.rules, snapshot.view.score
    left = max(1, rules.match_target - sum(score.deals))
    is_too_late = rules.match_end == "deals" and max(score.streak) + left < rules.streak_court
    return rules.streak_court > 0 and not is_too_late
