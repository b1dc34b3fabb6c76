"""The little that the history needs to know of a match, from the player's side of the table."""

from enum import Enum

from msgspec import Struct

from engine.actions import Blind, Call, Hide, parse_action
from engine.cards import (
    ACE,
    BLIND_CARD,
    DECK,
    HAND_SIZE,
    Card,
    next_seat,
    of_suit,
    parse_cards,
    team_of,
)
from engine.challenge.play import is_challenge_deal
from engine.helpers.player_text import tidy_name
from engine.match import DealLog, Match
from engine.outcome import Outcome, court_made, winner_so_far
from engine.progress.chance import Draw, Holding
from engine.progress.play_keys import digest, play_key
from engine.score import Result, Score, score_deal
from engine.snapshot import own_seat


class Role(Enum):
    CALLER = "c"
    PARTNER = "p"
    DEFENDER = "d"
    NO_CALL = "n"


class Ending(Enum):
    WON = "w"
    LOST = "l"
    VOID = "v"
    """A redeal, or a drawn match."""
    UNFINISHED = "u"


class DealSummary(Struct, frozen=True, array_like=True, gc=False):
    cards: str
    """The same for the same shuffle, however it was played."""
    play: str
    """Its `play_key`."""
    role: Role
    ending: Ending
    is_court: bool
    undos: int
    hints: int
    aces: int
    trumps: Holding | None
    """None unless a trump was called or hidden."""
    is_whole: bool
    """False if it was left before its end, though its winner may have been known by then."""

    @property
    def was_helped(self) -> bool:
        return bool(self.undos or self.hints)

    @property
    def was_decided(self) -> bool:
        return self.ending in (Ending.WON, Ending.LOST)

    @property
    def can_be_reviewed(self) -> bool:
        return self.was_decided and self.is_whole


class MatchSummary(Struct, frozen=True, array_like=True, gc=False):
    origin: str
    """The same for an abandoned match and for whatever was played on from it."""
    started: str
    game: str
    opponents: str
    """Their level, or nothing if a person is among them."""
    ending: Ending
    actions: int
    deals_won: tuple[int, int]
    """Ours first, as in `courts` and `points`."""
    courts: tuple[int, int]
    points: tuple[int, int] | None
    """None unless the match is counted in points."""
    deals: tuple[DealSummary, ...]
    rules_name: str = ""
    is_challenge: bool = False
    """It is one deal of a challenge, and counts as no match."""

    @property
    def helped_deals(self) -> int:
        return sum(deal.was_helped for deal in self.deals)


def summarise(match: Match) -> MatchSummary:
    seat, logs, results, end = own_seat(match.seats), match.logs, match.results, match.end
    us, them = team_of(seat), 1 - team_of(seat)
    results += _decided_when_left(match)
    deals = tuple(
        _deal(match, log, result, seat, is_whole=number < len(match.earlier) or bool(match.result))
        for number, (log, result) in enumerate(zip(logs, (*results, None), strict=False))
    )
    score = results[-1].score if results else Score()
    by_points = match.rules.match_end == "points"
    return MatchSummary(
        origin=digest(match.id, deals[0].cards if deals else "", str(seat)),
        started=match.started[:40],
        game=match.rules.preset,
        opponents=min(each.level or "" for each in match.seats[them::2])[:40],
        ending=_ending(end.winner, seat) if end else Ending.UNFINISHED,
        actions=sum(len(log.actions) for log in logs),
        deals_won=(score.deals[us], score.deals[them]),
        courts=(score.courts[us], score.courts[them]),
        points=(score.points[us], score.points[them]) if by_points else None,
        deals=deals,
        rules_name=tidy_name(match.rules_name),
        is_challenge=is_challenge_deal(match),
    )


def _decided_when_left(match: Match) -> tuple[Result, ...]:
    """The result of an unfinished deal that a team had already won."""
    deal = match.deal
    if deal is None or deal.outcome or deal.revokes:
        return ()
    if (winner := winner_so_far(deal.board)) is None:
        return ()
    return (score_deal(deal.score, deal.board, Outcome(winner, court_made(deal.board, winner))),)


def _deal(
    match: Match, log: DealLog, result: Result | None, seat: int, is_whole: bool
) -> DealSummary:
    caller = next_seat(log.dealer)
    if match.rules.nobody_calls:
        role = Role.NO_CALL
    elif team_of(seat) != team_of(caller):
        role = Role.DEFENDER
    else:
        role = Role.CALLER if seat == caller else Role.PARTNER
    return DealSummary(
        cards=digest(*log.hands),
        play=play_key(log.hands, log.actions, seat),
        role=role,
        ending=_ending(result.winner, seat) if result else Ending.UNFINISHED,
        is_court=bool(result and result.court),
        undos=log.undos,
        hints=log.hints,
        aces=sum(card.rank == ACE for card in parse_cards(log.hands[seat])),
        trumps=_trumps(log, caller, seat, match.rules.call_from),
        is_whole=is_whole,
    )


def _ending(winner: int | None, seat: int) -> Ending:
    if winner is None:
        return Ending.VOID
    return Ending.WON if winner == team_of(seat) else Ending.LOST


def _trumps(log: DealLog, caller: int, seat: int, seen: int) -> Holding | None:
    """The cards that decided the trump are taken as given. Only the others are left to chance."""
    callers_hand = parse_cards(log.hands[caller])
    given = callers_hand[:seen]
    match parse_action(log.actions[0]) if log.actions else None:
        case Call(suit):
            trump = suit
        case Hide(Card() as card):
            trump = card.suit
        case Blind():
            given += (callers_hand[BLIND_CARD],)
            trump = given[-1].suit
        case _:
            return None
    mine = given if seat == caller else ()
    return len(of_suit(parse_cards(log.hands[seat]), trump)), Draw(
        sure=len(of_suit(mine, trump)),
        drawn=HAND_SIZE - len(mine),
        wanted=HAND_SIZE - len(of_suit(given, trump)),
        pool=len(DECK) - len(given),
    )
