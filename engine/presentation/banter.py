"""What there is to tease about. Each function yields its topics, the most telling first."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.actions import Call
from engine.board import TRICKS_TO_WIN
from engine.cards import next_seat, partner_of, team_of
from engine.presentation.reactions import trumped_ace
from engine.presentation.words import names
from engine.presentation.words.banter import Partner, Rival
from engine.presentation.words.characters import CHARACTERS
from engine.progress.career import Rivalry
from engine.score import Result
from engine.snapshot import Snapshot

_LARGE_PILE, _LONG_STREAK = 6, 3


class Topic(NamedTuple):
    seat: int
    lines: tuple[str, ...]
    """Untranslated. Any one of them will do."""
    values: Mapping[str, object] = {}


def rivals_hello(seat: int, rivalry: Rivalry) -> Iterator[Topic]:
    won, lost, won_latest = rivalry
    if not won + lost:
        yield Topic(seat, Rival.NEW_FACE.value)
        return
    record = Rival.ALL_SQUARE if won == lost else Rival.YOU_LEAD if won > lost else Rival.THEY_LEAD
    lines: tuple[str, ...] = record.value
    if won_latest is not None:
        lines += (Rival.YOU_WON_LAST if won_latest else Rival.THEY_WON_LAST).value
    yield Topic(seat, lines, {"most": max(won, lost), "least": min(won, lost)})


def partners_hello(snapshot: Snapshot) -> Iterator[Topic]:
    yield Topic(partner_of(snapshot.view.seat), Partner.HELLO.value)


def rivals_word(
    snapshot: Snapshot, result: Result, before: Mapping[int, Rivalry]
) -> Iterator[Topic]:
    """`before` has the player's record against each opponent's seat, as the match began."""
    you = snapshot.view.seat
    rivals = [next_seat(you), next_seat(partner_of(you))]
    seat = rivals[len(snapshot.earlier) % 2]  # They take turns.
    if (end := snapshot.end) and end.winner is not None:
        is_ours = names.is_ours(snapshot, end.winner)
        for each, rivalry in before.items():
            if rivalry.won_latest is (not is_ours):
                yield Topic(each, (Rival.OUR_REVENGE if is_ours else Rival.THEIR_REVENGE).value)
        if not result.court:
            yield Topic(seat, (Rival.OUR_MATCH if is_ours else Rival.THEIR_MATCH).value)
    if names.is_ours(snapshot, result.winner):
        yield from _grumbles(snapshot, result, seat)
    else:
        yield from _gloats(snapshot, result, seat)


def partners_word(snapshot: Snapshot, result: Result) -> Iterator[Topic]:
    you, board = snapshot.view.seat, snapshot.view.board
    seat, has_won = partner_of(you), names.is_ours(snapshot, result.winner)
    if (end := snapshot.end) and end.winner is not None:
        is_ours = names.is_ours(snapshot, end.winner)
        yield Topic(seat, (Partner.OUR_MATCH if is_ours else Partner.THEIR_MATCH).value)
    if result.revoke or snapshot.conceded:
        yield _in_general(snapshot, seat, Partner.OUR_DEAL if has_won else Partner.THEIR_DEAL)
        return
    if result.court:
        yield Topic(seat, (Partner.OUR_COURT if has_won else Partner.THEIR_COURT).value)
    if any(each.winner.seat == you and trumped_ace(each) == seat for each in board.tricks):
        yield Topic(seat, Partner.CUT_PARTNERS_ACE.value)
    if has_won and (pile := _large_pile(snapshot, you)):
        yield Topic(seat, Partner.YOUR_PILE.value, {"count": pile})
    if not result.court and result.taken(board.rules)[team_of(you)] == 1:
        yield Topic(seat, Partner.SAVED_COURT.value)
    if _was_close(snapshot, result):
        yield Topic(seat, (Partner.OUR_SQUEAK if has_won else Partner.THEIR_SQUEAK).value)
    if suit := _called_by(snapshot, you if has_won else seat):
        lines = Partner.YOUR_GOOD_CALL if has_won else Partner.OWN_BAD_CALL
        yield Topic(seat, lines.value, {"suit": suit})
    yield _in_general(snapshot, seat, Partner.OUR_DEAL if has_won else Partner.THEIR_DEAL)


def _gloats(snapshot: Snapshot, result: Result, seat: int) -> Iterator[Topic]:
    you, board = snapshot.view.seat, snapshot.view.board
    if result.revoke or snapshot.conceded:
        yield Topic(seat, (Rival.REVOKED if result.revoke else Rival.CONCEDED).value)
        return
    if result.court:
        if [each.winner for each in snapshot.earlier if each.court][-1:] == [team_of(you)]:
            yield Topic(seat, Rival.ANSWERED_COURT.value)
        if result.is_goon and _called_by(snapshot, board.caller):
            yield Topic(seat, Rival.THEIR_GOON.value)
        yield Topic(seat, Rival.THEIR_COURT.value)
    for each in (seat, partner_of(seat)):
        if pile := _large_pile(snapshot, each):
            yield Topic(each, Rival.THEIR_PILE.value, {"count": pile})
        if any(trick.winner.seat == each and trumped_ace(trick) == you for trick in board.tricks):
            yield Topic(each, Rival.CUT_YOUR_ACE.value)
    if (streak := result.score.streak[team_of(seat)]) >= _LONG_STREAK:
        yield Topic(seat, Rival.THEIR_STREAK.value, {"count": streak})
    if _was_close(snapshot, result):
        yield Topic(seat, Rival.THEIR_SQUEAK.value)
    if suit := _called_by(snapshot, you):
        yield Topic(seat, Rival.YOUR_BAD_CALL.value, {"suit": suit})
    if result.next_dealer == result.dealer == you and not snapshot.end:
        yield Topic(seat, Rival.YOU_DEAL_AGAIN.value)
    yield _in_general(snapshot, seat, Rival.THEIR_DEAL)


def _grumbles(snapshot: Snapshot, result: Result, seat: int) -> Iterator[Topic]:
    you, rivals = snapshot.view.seat, (seat, partner_of(seat))
    if result.court:
        yield Topic(seat, Rival.OUR_COURT.value)
    if pile := max(_large_pile(snapshot, each) for each in (you, partner_of(you))):
        yield Topic(seat, Rival.OUR_PILE.value, {"count": pile})
    for trick in snapshot.view.board.tricks:
        victim = trumped_ace(trick)
        if victim is not None and victim in rivals and trick.winner.seat not in rivals:
            yield Topic(victim, Rival.CUT_THEIR_ACE.value)
    if _was_close(snapshot, result):
        yield Topic(seat, Rival.OUR_SQUEAK.value)
    if result.next_dealer == result.dealer and not snapshot.end:
        yield Topic(result.dealer, Rival.THEY_DEAL_AGAIN.value)
    yield _in_general(snapshot, seat, Rival.OUR_DEAL)


def _in_general(snapshot: Snapshot, seat: int, lines: Rival | Partner) -> Topic:
    """With the character's own boast or groan."""
    words, result = CHARACTERS.get(snapshot.seats[seat].character), snapshot.result
    has_won = result is not None and result.winner == team_of(seat)
    own = (words.boast if has_won else words.groan,) if words else ()
    return Topic(seat, (*lines.value, *own))


def _large_pile(snapshot: Snapshot, seat: int) -> int:
    piles = (trick.taken for trick in snapshot.view.board.tricks if trick.winner.seat == seat)
    return max((each for each in piles if each >= _LARGE_PILE), default=0)


def _was_close(snapshot: Snapshot, result: Result) -> bool:
    board = snapshot.view.board
    by_tricks = not (board.rules.plays_for_tens or result.court)
    return by_tricks and sorted(result.tricks) == [TRICKS_TO_WIN - 1, TRICKS_TO_WIN]


def _called_by(snapshot: Snapshot, seat: int) -> str:
    """The name of the suit, if that seat chose it aloud."""
    board = snapshot.view.board
    calls = (each.suit for each in board.actions if isinstance(each, Call) and board.caller == seat)
    return next(map(names.suit_word, calls), "")
