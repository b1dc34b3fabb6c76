"""The score of a match: what a deal adds, who deals next, and when it is over."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.board import Board, ByTeam, added
from engine.cards import Order, Suit, next_seat, partner_of, team_of
from engine.house_rules.rules import Rules
from engine.outcome import Court, Outcome, Revoke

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
    order: Order | None = None
    """In place of `trump`, where the deal had none."""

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
        court = court_with_streak(rules, before, winner, court)
        score = score_after(rules, before, winner, court, dealers_won)
        courts = score.courts[winner] - before.courts[winner]
        points = score.points[winner] - before.points[winner]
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
        order=board.order,
    )


def court_with_streak(rules: Rules, before: Score, winner: int, made: Court | None) -> Court | None:
    """The court that was made in play, or else the one that this win's streak is."""
    return made or (Court.STREAK if before.streak[winner] + 1 == rules.streak_court else None)


def score_after(
    rules: Rules, before: Score, winner: int, court: Court | None, dealers_won: bool
) -> Score:
    points = (rules.court_points if court else rules.win_points)[dealers_won]
    if court in (Court.SWEEP, Court.BAVNEY):
        points = rules.sweep_points or points
    return Score(
        deals=added(before.deals, winner, 1),
        courts=added(before.courts, winner, _court_value(rules, court, dealers_won)),
        streak=added((0, 0), winner, 0 if court else before.streak[winner] + 1),
        points=added(before.points, winner, points),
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
    return lead_of(rules, score) or (
        MatchEnd(None, Decider.DEALS) if recorded >= MOST_DEALS else None
    )


def lead_of(rules: Rules, score: Score) -> MatchEnd | None:
    """Who would win if the match ended at this score. None if the teams are level."""
    ranking = [(Decider.COURTS, score.courts), (Decider.DEALS, score.deals)]
    if rules.match_end == "points":
        ranking.insert(0, (Decider.POINTS, score.points))
    for decider, (first, second) in ranking:
        if first != second:
            return MatchEnd(int(second > first), decider)
    return None


def _court_value(rules: Rules, court: Court | None, dealers_won: bool) -> int:
    if court is None:
        return 0
    if court is Court.BAVNEY:
        return rules.bavney_courts
    return rules.goon_courts if dealers_won and court is not Court.STREAK else 1
