"""Who wins a deal, whether it is a court, and when play stops."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Action
from engine.board import TRICKS_TO_WIN, Board
from engine.cards import HAND_SIZE, Suit, team_of
from engine.house_rules.rules import Rules

TEAMS = (0, 1)


class Court(StrEnum):
    FIRST_SEVEN = auto()
    ALL_THIRTEEN = auto()
    ALL_TENS = auto()
    BAVNEY = auto()
    REVOKE = auto()
    STREAK = auto()
    SWEEP = auto()
    """A court that went on to all thirteen tricks, where those score points but are no bavney."""


SWEEPS = Court.BAVNEY, Court.SWEEP


class Revoke(Struct, frozen=True):
    seat: int
    suit: Suit
    trick_number: int
    action_index: int


class Outcome(Struct, frozen=True):
    winner: int | None
    """None for a redeal."""
    court: Court | None = None
    revoke: Revoke | None = None
    conceded: bool = False


def target_of(board: Board, team: int) -> int:
    """The tricks, or tens, that win `team` the deal."""
    if not board.rules.plays_for_tens:
        return TRICKS_TO_WIN
    if board.rules.tens_tie == "tricks":
        return 2 if board.collected[team] >= TRICKS_TO_WIN else 3
    return 2 if team == team_of(board.caller) else 3


def winner_so_far(board: Board) -> int | None:
    """The team that has the deal, whatever happens next."""
    winner = next((team for team in TEAMS if board.taken[team] >= target_of(board, team)), None)
    if winner is not None and is_gambled(board, winner):
        if board.collected[1 - winner]:
            return 1 - winner
        return winner if board.collected[winner] == HAND_SIZE else None
    return winner


def is_gambled(board: Board, team: int) -> bool:
    """The team won the first seven tricks and has not stopped, so one lost trick loses the deal."""
    has_not_stopped = board.rules.failed_sweep == "loses-deal" and board.played_on is not False
    return has_not_stopped and _has_first_seven(board, team)


def usual_court(rules: Rules) -> Court:
    """The one that these rules call a court."""
    return Court(rules.court.replace("-", "_"))


def court_of_all_thirteen(rules: Rules) -> Court:
    """Where they are worth more than the court that they include."""
    return Court.BAVNEY if rules.bavney_courts else Court.SWEEP


def court_made(board: Board, team: int) -> Court | None:
    rules = board.rules
    if board.collected[team] == HAND_SIZE and rules.rewards_all_thirteen:
        return court_of_all_thirteen(rules)
    match rules.court:
        case "all-tens":
            return Court.ALL_TENS if board.tens[team] == 4 else None
        case "all-thirteen":
            return Court.ALL_THIRTEEN if board.collected[team] == HAND_SIZE else None
        case "first-seven":
            is_lost = board.collected[1 - team] and is_gambled(board, team)
            return Court.FIRST_SEVEN if _has_first_seven(board, team) and not is_lost else None


def sweep_at_stake(board: Board, team: int) -> bool:
    """Whether `team` could still take all thirteen tricks, and would gain by it."""
    is_open = not board.collected[1 - team] and board.played_on is not False
    return is_open and board.rules.rewards_all_thirteen


def court_at_stake(board: Board, team: int) -> bool:
    """Whether `team` could still make a court, or go on from the one it has to all thirteen."""
    return sweep_at_stake(board, team) if court_made(board, team) else board.taken[1 - team] == 0


def outcome_of(board: Board) -> Outcome | None:
    """The outcome, if play stops here. A board cannot see revokes, so `Deal` checks for those."""
    winner = winner_so_far(board)
    if winner is None:
        return None
    court = court_made(board, winner)
    stop = board.rules.stop
    if board.played_on is False or is_gambled(board, 1 - winner):
        return Outcome(winner, court)
    stops_early = stop == "when-decided" or (stop == "at-court" and court is not None)
    if len(board.tricks) == HAND_SIZE or (stops_early and not court_at_stake(board, winner)):
        return Outcome(winner, court)
    return None


def outcome_of_conceding(board: Board, team: int) -> Outcome:
    """The other team gets the deal, and the greatest court that it could still have made."""
    winner, rules = 1 - team, board.rules
    court = court_made(board, winner)
    if sweep_at_stake(board, winner):
        court = court_of_all_thirteen(rules)
    elif court_at_stake(board, winner):
        court = usual_court(rules)
    return Outcome(winner, court, conceded=True)


def followed(board: Board, action: Action) -> Board:
    """Like `board.after`, but it also ends the deal, for a caller that has no `Deal` to do so."""
    board = board.after(action)
    return board.ended() if not board.trick and outcome_of(board) else board


def _has_first_seven(board: Board, team: int) -> bool:
    opening = board.tricks[:TRICKS_TO_WIN]
    return len(opening) == TRICKS_TO_WIN and all(
        team_of(each.winner.seat) == team for each in opening
    )
