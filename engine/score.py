"""The score of a match: what a deal adds, who deals next, and when it is over."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.board import Board, ByTeam, added
from engine.cards import Suit, next_seat, partner_of, team_of
from engine.outcome import Court, Outcome, Revoke
from engine.rules import Rules

MOST_DEALS = 10_000


class Score(Struct, frozen=True):
    deals: ByTeam = (0, 0)
    courts: ByTeam = (0, 0)
    streak: ByTeam = (0, 0)
    points: ByTeam = (0, 0)


class Result(Struct, frozen=True, kw_only=True):
    """One line of the score sheet."""

    dealer: int
    trump: Suit | None
    tricks: ByTeam
    tens: ByTeam
    pile: int
    winner: int | None
    """None for a redeal."""
    court: Court | None = None
    revoke: Revoke | None = None
    courts_won: int = 0
    points_won: int = 0
    score: Score
    next_dealer: int

    def taken(self, rules: Rules) -> ByTeam:
        """Each team's tricks or tens, whichever were played for."""
        return self.tens if rules.plays_for_tens else self.tricks

    @property
    def is_goon(self) -> bool:
        """A court for the dealer's team, made neither by a streak nor as a bavney."""
        in_play = self.court not in (None, Court.STREAK, Court.BAVNEY)
        return in_play and self.winner == team_of(self.dealer)


class Decider(StrEnum):
    COURTS = auto()
    POINTS = auto()
    DEALS = auto()


class MatchEnd(Struct, frozen=True):
    winner: int | None
    """None only if the teams are level when a record is full."""
    decider: Decider


def score_deal(before: Score, board: Board, outcome: Outcome) -> Result:
    rules, winner, court = board.rules, outcome.winner, outcome.court
    score, next_dealer, courts, points = before, board.dealer, 0, 0
    if winner is not None:
        dealers_won = winner == team_of(board.dealer)
        streak = before.streak[winner] + 1
        if court is None and streak == rules.streak_court:
            court = Court.STREAK
        courts = _court_value(rules, court, dealers_won)
        points = (rules.court_points if court else rules.win_points)[dealers_won]
        score = Score(
            deals=added(before.deals, winner, 1),
            courts=added(before.courts, winner, courts),
            streak=added((0, 0), winner, 0 if court else streak),
            points=added(before.points, winner, points),
        )
        if dealers_won:
            next_dealer = next_seat(board.dealer)
        elif court and rules.court_passes_deal:
            next_dealer = partner_of(board.dealer)
    return Result(
        dealer=board.dealer,
        trump=board.trump,
        tricks=board.collected,
        tens=board.tens,
        pile=len(board.pile),
        winner=winner,
        court=court,
        revoke=outcome.revoke,
        courts_won=courts,
        points_won=points,
        score=score,
        next_dealer=next_dealer,
    )


def progress(rules: Rules, score: Score, elapsed_s: float) -> float:
    """How far the match has come, in the unit of `match_target`."""
    match rules.match_end:
        case "courts":
            return max(score.courts)
        case "points":
            return max(score.points)
        case "deals":
            return sum(score.deals)
        case "minutes":
            return elapsed_s / 60


def match_end(rules: Rules, last: Result, recorded: int, elapsed_s: float) -> MatchEnd | None:
    """How the match ends, if it ends with `last`, its deal number `recorded`."""
    score = last.score
    reached = last.winner is not None and progress(rules, score, elapsed_s) >= rules.match_target
    if not reached and recorded < MOST_DEALS:
        return None
    ranking = [(Decider.COURTS, score.courts), (Decider.DEALS, score.deals)]
    if rules.match_end == "points":
        ranking.insert(0, (Decider.POINTS, score.points))
    for decider, (first, second) in ranking:
        if first != second:
            return MatchEnd(int(second > first), decider)
    return MatchEnd(None, Decider.DEALS) if recorded >= MOST_DEALS else None


def _court_value(rules: Rules, court: Court | None, dealers_won: bool) -> int:
    if court is None:
        return 0
    if court is Court.BAVNEY:
        return rules.bavney_courts
    return rules.goon_courts if dealers_won and court is not Court.STREAK else 1
