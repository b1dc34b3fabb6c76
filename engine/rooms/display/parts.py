"""What scenes and beats are both made of."""

from typing import Any

from engine.cards import SEATS, Hand, team_of
from engine.places import Place, place_of
from engine.snapshot import Snapshot
from engine.tricks import Play, Trick
from engine.words import names

Json = dict[str, Any]

_SUIT_ORDER = "SHCD"


def taken_by_team(snapshot: Snapshot, less: tuple[Trick, ...] = ()) -> list[int]:
    """Each team's tricks or tens, leaving out those that the last winner is about to collect."""
    board = snapshot.view.board
    for_tens = board.rules.goal == "tens"
    taken = list(names.ours_first(snapshot, board.tens if for_tens else board.collected))
    if less:
        theirs = not names.is_ours(snapshot, team_of(less[-1].winner.seat))
        taken[theirs] -= sum(len(trick.tens) for trick in less) if for_tens else len(less)
    return taken


def pile_of(snapshot: Snapshot, tricks: tuple[Trick, ...]) -> Json:
    for_tens = snapshot.view.board.rules.goal == "tens"
    tens = [str(ten) for trick in tricks for ten in trick.tens] if for_tens else []
    return {"count": len(tricks), "tens": tens}


def before_sweep(snapshot: Snapshot) -> Json:
    """The last trick still lies on the table."""
    board = snapshot.view.board
    trick = board.tricks[-1]
    collected = board.tricks[len(board.tricks) - trick.taken :]
    return {
        "trick": plays_of(snapshot, trick.plays),
        "pile": pile_of(snapshot, (collected or board.pile)[:-1]),
        "pile_note": "" if board.rules.has_pile else None,
        "taken": taken_by_team(snapshot, less=collected),
        "turn": None,
    }


def on_show(cards: Hand, caption: str) -> Json:
    return {"shown": in_order(cards), "caption": caption}


def plays_of(snapshot: Snapshot, plays: tuple[Play, ...]) -> list[Json]:
    return [{"place": place_index(snapshot, play.seat), "card": str(play.card)} for play in plays]


def place_index(snapshot: Snapshot, seat: int) -> int:
    return int(place_of(snapshot.view, seat))


def seats_by_place(snapshot: Snapshot) -> list[int]:
    step = 1 if snapshot.view.board.rules.direction == "anticlockwise" else -1
    return [(snapshot.view.seat + step * place) % len(SEATS) for place in Place]


def in_order(cards: Hand) -> list[str]:
    in_order = sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), -card.rank))
    return list(map(str, in_order))
