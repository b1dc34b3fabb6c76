"""Between a room's messages and the game's own values: snapshots, seats and faces."""

from functools import reduce

from engine.actions import Action, Redeal, parse_action
from engine.board import Board
from engine.bots.cast import CAST, of_level
from engine.cards import parse_card, parse_cards
from engine.deal import Deal
from engine.house_rules import read_rules
from engine.outcome import followed
from engine.room_protocol.messages import Room, Table
from engine.score import Result
from engine.snapshot import Event, Request, Seat, Snapshot
from engine.view import View

_REQUESTS = {str(request): request for request in Request}


def parse_choice(text: str) -> Action | Request:
    return _REQUESTS.get(text) or parse_action(text)


def table_of(snapshot: Snapshot, generation: int, event: Event) -> Table:
    view, board = snapshot.view, snapshot.view.board
    return Table(
        generation=generation,
        event=event,
        dealer=board.dealer,
        redeals=board.redeals,
        hand=tuple(map(str, view.hand)),
        hidden=str(view.hidden) if view.hidden else None,
        actions=tuple(map(str, board.actions)),
        shown=tuple(map(str, board.last_action.shown))
        if isinstance(board.last_action, Redeal)
        else (),
        choices=tuple(map(str, (*snapshot.actions, *sorted(snapshot.requests)))),
        score=view.score,
        earlier=snapshot.earlier if event in (Event.DEALT, Event.RESUMED) else None,
        result=snapshot.result,
        end=snapshot.end,
        open_hands=tuple(" ".join(hand) for hand in snapshot.open_hands),
        open_actions=tuple(map(str, snapshot.open_actions)),
        elapsed_s=snapshot.elapsed_s,
        trick_waits=snapshot.trick_waits,
        automatic=snapshot.automatic,
        ace_seed=snapshot.ace_seed,
    )


def seats_of(room: Room) -> tuple[Seat, ...]:
    return tuple(
        Seat(chair.name, chair.level if chair.state == "bot" else None) for chair in room.seats
    )


def faces_in(room: Room) -> tuple[int | str, ...]:
    """By seat: the number of a person's portrait, or for a bot an animal of its level."""
    faces: list[int | str] = []
    for seat, chair in enumerate(room.seats):
        if chair.state == "bot":
            animals = (*of_level(chair.level), *CAST)
            faces.append(next(each for each in animals if each not in faces))
        else:
            faces.append(seat if chair.portrait is None else chair.portrait)
    return tuple(faces)


def snapshot_of(table: Table, room: Room, earlier: tuple[Result, ...]) -> Snapshot:
    """`earlier` is that of the snapshot before. Raises InputError for what cannot be read."""
    board = Board.start(read_rules(room.rules), table.dealer, table.redeals)
    open_hands = tuple(map(parse_cards, table.open_hands))
    open_actions = tuple(map(parse_action, table.open_actions))
    if open_hands:
        # Only the full deal can tell whether a revoke cut the last trick short.
        board = reduce(Deal.apply, open_actions, Deal(board, open_hands)).board
    elif table.shown:
        board = reduce(followed, map(parse_action, table.actions[:-1]), board)
        board = board.after(Redeal(tuple(map(parse_card, table.shown))))
    else:
        board = reduce(followed, map(parse_action, table.actions), board)
    hidden = parse_card(table.hidden) if table.hidden else None
    view = View(board, room.you, tuple(map(parse_card, table.hand)), hidden, table.score)
    return Snapshot(
        view=view,
        seats=seats_of(room),
        requests=frozenset(_REQUESTS[each] for each in table.choices if each in _REQUESTS),
        earlier=earlier if table.earlier is None else table.earlier,
        result=table.result,
        end=table.end,
        open_hands=open_hands,
        open_actions=open_actions,
        elapsed_s=table.elapsed_s,
        trick_waits=table.trick_waits,
        automatic=table.automatic,
        ace_seed=table.ace_seed,
    )
