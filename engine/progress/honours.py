"""Honours: feats in a deal or a match, earned without undo or hints."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import accumulate, pairwise

from engine.actions import Blind
from engine.board import TRICKS_TO_WIN, Board
from engine.cards import ACE, DECK, HAND_SIZE, SEATS, SUITS, Hand, of_suit, team_of
from engine.match import Match
from engine.outcome import Court
from engine.score import Result

_LONG_MATCH = 5
"""In deals."""


class Honour(StrEnum):
    """Stored by value."""

    COURT = auto()
    GOON_COURT = auto()
    BAVNEY = auto()
    FOUR_TENS = auto()
    LAST_TRICK_SAVE = auto()
    PICK_UP_OF_TEN = auto()
    WHOLE_PILE = auto()
    SMALL_PICK_UP = auto()
    TWO_BEATS_ACE = auto()
    SIX_RUNNING = auto()
    LAST_WORD = auto()
    BACK_FROM_FIVE = auto()
    NO_TRUMPS = auto()
    NO_ACES = auto()
    BLIND_WIN = auto()
    FIVE_DEALS = auto()
    TWO_COURTS = auto()
    CLEAN_SHEET = auto()
    COMEBACK = auto()
    MASTERS_BEATEN = auto()


def honours_in(match: Match, seat: int) -> set[Honour]:
    """Those that the match's latest deal has earned `seat`."""
    deal, result, logs = match.deal, match.result, match.logs
    if not (deal and result) or result.revoke or logs[-1].undos or logs[-1].hints:
        return set()
    feats = [*_in_tricks(deal.board, seat)]
    if result.winner == team_of(seat):
        feats += _in_winning(deal.board, deal.dealt, result, seat)
    if not any(log.undos or log.hints for log in logs):
        feats += _in_match(match, team_of(seat))
    return {honour for honour, is_done in feats if is_done}


_Feats = Iterator[tuple[Honour, bool]]


def _in_tricks(board: Board, seat: int) -> _Feats:
    team, tricks = team_of(seat), board.tricks
    mine = [trick for trick in tricks if trick.winner.seat == seat]
    largest = max((trick.taken for trick in mine), default=0)
    yield Honour.PICK_UP_OF_TEN, largest >= 10
    yield Honour.WHOLE_PILE, largest == HAND_SIZE
    for first, second in pairwise(tricks):
        is_pair = first.winner.seat == second.winner.seat == seat and second.taken >= 5
        yield (
            Honour.SMALL_PICK_UP,
            is_pair and max(first.winner.card.rank, second.winner.card.rank) <= 7,
        )
    for trick in mine:
        aces = [play for play in trick.plays if play.power == ACE and team_of(play.seat) != team]
        yield Honour.TWO_BEATS_ACE, trick.winner.card.rank == 2 and bool(aces) and not board.order
    yield Honour.SIX_RUNNING, "x" * 6 in "".join("x" if each in mine else " " for each in tricks)
    last_chance = TRICKS_TO_WIN if board.rules.court == "first-seven" else HAND_SIZE
    ours = [
        number
        for number, each in enumerate(tricks, 1)
        if each.taken and team_of(each.winner.seat) == team
    ]
    is_save = ours[:1] == [last_chance] and 0 < board.taken[team] < board.taken[1 - team]
    yield Honour.LAST_TRICK_SAVE, is_save and tricks[last_chance - 1] in mine


def _in_winning(board: Board, dealt: tuple[Hand, ...], result: Result, seat: int) -> _Feats:
    team, last = team_of(seat), board.tricks[-1]
    yield Honour.COURT, result.court not in (None, Court.STREAK)
    yield Honour.GOON_COURT, result.is_goon
    yield Honour.BAVNEY, result.court in (Court.BAVNEY, Court.SWEEP)
    yield Honour.FOUR_TENS, board.rules.plays_for_tens and result.tens[team] == len(SUITS)
    yield Honour.NO_TRUMPS, board.trump is not None and not of_suit(dealt[seat], board.trump)
    aces = [card for card in DECK if card.rank == ACE and board.height(card) == ACE]
    ours = [card for each in SEATS[team::2] for card in dealt[each]]
    yield Honour.NO_ACES, bool(aces) and not any(card in ours for card in aces)
    yield Honour.BLIND_WIN, board.caller == seat and isinstance(board.actions[0], Blind)
    if not board.rules.plays_for_tens:
        was_open = board.collected[team] - last.taken < TRICKS_TO_WIN
        yield (
            Honour.LAST_WORD,
            len(board.tricks) == HAND_SIZE and was_open and last.winner.seat == seat,
        )
        gains = (
            each.taken * (1 if team_of(each.winner.seat) == team else -1) for each in board.tricks
        )
        yield Honour.BACK_FROM_FIVE, min(accumulate(gains)) <= -5


def _in_match(match: Match, team: int) -> _Feats:
    results = [each for each in match.results if each.winner is not None]
    ours = [each for each in results if each.winner == team]
    yield Honour.FIVE_DEALS, len(ours) >= 5 and results[-5:] == ours[-5:]
    yield Honour.TWO_COURTS, sum(each.court is not None for each in ours) >= 2
    if (end := match.end) and end.winner == team and len(results) >= _LONG_MATCH:
        scores = [each.score for each in results]
        yield Honour.CLEAN_SHEET, ours == results
        yield Honour.COMEBACK, any(each.deals[1 - team] - each.deals[team] >= 3 for each in scores)
        yield (
            Honour.MASTERS_BEATEN,
            all(each.level == "master" for each in match.seats[1 - team :: 2]),
        )
