"""The bot protocol: a request holds what one seat knows, and the answer is its action."""

from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.actions import (
    Action,
    Blind,
    Call,
    Hide,
    NoTrump,
    PlayOn,
    Redeal,
    Reveal,
    Stop,
    parse_action,
)
from engine.board import Board, Phase
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.cards import BLIND_CARD, FIRST_BATCH, HAND_SIZE, SEATS, Card, Hand, parse_cards
from engine.coach.example import Example
from engine.coach.hint import hint_for
from engine.errors import IllegalError, InputError, MalformedError
from engine.helpers.documents import parse_object, shaped
from engine.house_rules import read_rules, write_rules
from engine.outcome import followed
from engine.presentation.words import advice
from engine.record import Count, SeatNumber
from engine.score import Score
from engine.snapshot import Seat, Snapshot
from engine.view import Refusal, View


class _RunningScore(Struct):
    deals: tuple[Count, Count] = (0, 0)
    courts: tuple[Count, Count] = (0, 0)
    streak: tuple[Count, Count] = (0, 0)
    points: tuple[Count, Count] = (0, 0)


class _Request(Struct):
    rules: dict[str, Any]
    dealer: SeatNumber
    seat: SeatNumber
    hand: str
    actions: list[str] = []
    score: _RunningScore | None = None
    redeals: Count = 0
    elapsed_s: Annotated[float, Meta(ge=0, le=1e9)] | None = None


def answer(line: bytes, bot: str | None, seed: int, budget: Budget | None = None) -> dict[str, Any]:
    """Without a `bot`, the coach gives a hint. The same request and seed get the same answer."""
    try:
        view = read_request(line)
    except InputError as error:
        return {"error": str(error)}
    if bot:
        rng = Random(f"{seed} {sorted(view.hand)} {len(view.board.actions)}")
        return {"action": str(choose(bot, view, rng, budget))}
    hint = hint_for(view, budget or Budget())
    told = {
        "action": str(hint.action),
        "why": hint.reason.why.key,
        "text": advice.reason(Snapshot(view=view, seats=(Seat(),) * len(SEATS)), hint),
        "grades": {str(action): grade.value for action, grade in hint.grades.items()},
        "against": hint.rival and str(hint.rival),
    }
    own = parse_cards(shaped(parse_object(line), _Request).hand)
    return told | {"line": hint.example and _line(hint.example, own)}


def _line(example: Example, own: Hand) -> dict[str, Any]:
    """`own` has the seat's cards in the order that its request gave."""
    start = example.start
    hands = list(start.dealt)
    hands[start.board.turn] = tuple(dict.fromkeys((*own, *hands[start.board.turn])))
    advised, other = (
        each.actions[len(start.actions) :] for each in (example.advised, example.other)
    )
    hidden = next((each.card for each in start.actions if isinstance(each, Hide)), None)
    return {
        "hands": list(map(" ".join, hands)),
        "hidden": hidden,
        "advised": list(map(str, advised)),
        "other": list(map(str, other)),
    }


def write_request(view: View, dealt: Hand) -> bytes:
    """For the seat on turn, which was dealt those cards."""
    board = view.board
    request = _Request(
        rules=write_rules(board.rules),
        dealer=board.dealer,
        seat=view.seat,
        hand=" ".join(dealt[: board.cards_dealt]),
        actions=list(map(str, view.known_actions())),
        score=None if view.is_lone else _RunningScore(**asdict(view.score)),
        redeals=board.redeals,
        elapsed_s=view.elapsed_s,
    )
    return msgspec.json.encode(request)


def read_request(line: bytes) -> View:
    request = shaped(parse_object(line), _Request)
    dealt = parse_cards(request.hand)
    board = Board.start(read_rules(request.rules), request.dealer, request.redeals)
    if not board.rules.starts_from_five:
        _check_size(dealt, HAND_SIZE if request.actions else board.cards_dealt)
    else:  # Only the play can tell whether the rest has come.
        _check_size(dealt, HAND_SIZE if len(dealt) > FIRST_BATCH else FIRST_BATCH)
    score = Score(**asdict(request.score or _RunningScore()))
    view = View(board, request.seat, dealt[: board.cards_dealt], score=score)
    for index, text in enumerate(request.actions, 1):
        try:
            view = _after(view, dealt, parse_action(text))
        except InputError as error:
            raise type(error)(
                'Action {index} ("{action}"): {cause}', index=index, action=text, cause=error
            ) from error
    if not view.on_turn:
        over = view.board.phase is Phase.OVER
        raise IllegalError((Refusal.DEAL_OVER if over else Refusal.NOT_ON_TURN).value)
    _check_size(dealt, view.board.cards_dealt)
    return replace(view, is_lone=request.score is None, elapsed_s=request.elapsed_s)


def _check_size(dealt: Hand, size: int) -> None:
    if len(dealt) != size or len(set(dealt)) != size:
        raise MalformedError("The hand needs {size} different cards here.", size=size)


def _after(view: View, dealt: Hand, action: Action) -> View:
    """The view after one more action, checked as far as this seat can check it."""
    board, hidden = view.board, view.hidden
    if board.phase is Phase.OVER:
        raise IllegalError(Refusal.DEAL_OVER.value)
    if isinstance(action, Blind | Reveal):
        _check_shown_card(view, dealt, action)
    if isinstance(action, Card):
        _check_holder(board, action)
        if action in dealt and not view.on_turn:
            raise IllegalError("That card is in this seat's hand, or was played before.")
    if view.on_turn:
        _check_own(view, action)
    else:
        _check_other(view, action)
    if isinstance(action, Hide):
        hidden, action = action.card, Hide()
    board = followed(board, action)
    hidden = hidden if board.face_down else None
    gone = {hidden, *(play.card for play in board.plays())}
    if board.phase is not Phase.OVER and len(dealt) < board.cards_dealt:
        _check_size(dealt, board.cards_dealt)
    hand = tuple(card for card in dealt[: board.cards_dealt] if card not in gone)
    return View(board, view.seat, hand, hidden, view.score)


def _check_own(view: View, action: Action) -> None:
    chosen = type(action)() if isinstance(action, Blind | Reveal) else action
    if refusal := view.refusal(chosen):
        raise IllegalError(refusal.value)


def _check_other(view: View, action: Action) -> None:
    board = view.board
    calling, rules = board.phase is Phase.CALLING, board.rules
    match action:
        case Card() if action not in view.unseen():
            raise IllegalError("That card is in this seat's hand, or was played before.")
        case Card():
            must_reveal = (
                board.face_down and rules.forces_reveal and board.led not in (None, action.suit)
            )
            possible = board.cards_held(board.turn) > 0 and not (
                calling or must_reveal or board.awaits_choice
            )
        case NoTrump():
            possible = calling and rules.no_trump_calls
        case Stop() | PlayOn():
            possible = board.awaits_choice
        case Call():
            possible = calling and rules.trump == "called"
        case Blind():
            possible = calling and rules.blind_call
        case Redeal():
            is_due = len(board.actions) == (rules.redeal == "no-picture-in-13")
            possible = is_due and rules.redeal != "never"
        case Hide(Card()):
            raise IllegalError("Another seat's hide carries no card.")
        case Hide():
            possible = calling and rules.trump == "hidden"
        case Reveal():
            may_choose = not rules.forces_reveal or board.trick_number == HAND_SIZE
            possible = board.face_down and (
                bool(board.trick) or (board.turn == board.caller and may_choose)
            )
    if not possible:
        raise IllegalError(Refusal.NOT_NOW.value)


def _check_holder(board: Board, card: Card) -> None:
    """Refuse a card that everybody knows the player cannot hold, or that exposes a revoke."""
    if card == board.trump_card and not board.rules.nobody_calls:
        if board.turn != board.caller:
            raise IllegalError("That card was shown to be the caller's.")
    elif card.suit in board.voids()[board.turn]:
        raise IllegalError("That seat has shown out of the suit, so play cannot go on from here.")


def _check_shown_card(view: View, dealt: Hand, action: Blind | Reveal) -> None:
    if action.card is None:
        raise MalformedError("It must carry the card that it showed.")
    if view.seat != view.board.caller:
        fits = action.card in view.unseen() and action.card not in dealt
    else:
        fits = action.card == (view.hidden if isinstance(action, Reveal) else dealt[BLIND_CARD])
    if not fits:
        raise IllegalError("That cannot be the card that was shown.")
