"""Who wins a deal, whether it is a court, and when play stops."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.actions import Action
from engine.board import Board
from engine.cards import HAND_SIZE, Suit, team_of

TRICKS_TO_WIN = 7
TEAMS = (0, 1)


class Court(StrEnum):
    FIRST_SEVEN = auto()
    ALL_THIRTEEN = auto()
    ALL_TENS = auto()
    BAVNEY = auto()
    REVOKE = auto()
    STREAK = auto()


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
    return 2 if team == team_of(board.caller) else 3


def winner_so_far(board: Board) -> int | None:
    return next((team for team in TEAMS if board.taken[team] >= target_of(board, team)), None)


def court_made(board: Board, team: int) -> Court | None:
    match board.rules.court:
        case "all-tens":
            return Court.ALL_TENS if board.tens[team] == 4 else None
        case "all-thirteen":
            return Court.ALL_THIRTEEN if board.collected[team] == HAND_SIZE else None
        case "first-seven":
            if board.rules.bavney_courts and board.collected[team] == HAND_SIZE:
                return Court.BAVNEY
            opening = [team_of(trick.winner.seat) for trick in board.tricks[:TRICKS_TO_WIN]]
            return Court.FIRST_SEVEN if opening == [team] * TRICKS_TO_WIN else None


def court_at_stake(board: Board, team: int) -> bool:
    """Whether `team` could still make a court, or turn the one it has into a bavney."""
    if court_made(board, team) and not board.rules.bavney_courts:
        return False
    return board.taken[1 - team] == 0


def outcome_of(board: Board) -> Outcome | None:
    """The outcome, if play stops here. Revokes are not the board's to know."""
    winner = winner_so_far(board)
    if winner is None:
        return None
    court = court_made(board, winner)
    stop = board.rules.stop
    stops_early = stop == "when-decided" or (stop == "at-court" and court is not None)
    if len(board.tricks) == HAND_SIZE or (stops_early and not court_at_stake(board, winner)):
        return Outcome(winner, court)
    return None


def outcome_of_conceding(board: Board, team: int) -> Outcome:
    """The other team gets the deal, and the greatest court that it could still have made."""
    winner, rules = 1 - team, board.rules
    court = court_made(board, winner)
    if court_at_stake(board, winner):
        court = Court.BAVNEY if rules.bavney_courts else Court(rules.court.replace("-", "_"))
    return Outcome(winner, court, conceded=True)


def followed(board: Board, action: Action) -> Board:
    """The board after a public action, for one who has no deal to say when it is over."""
    board = board.after(action)
    return board.ended() if not board.trick and outcome_of(board) else board
