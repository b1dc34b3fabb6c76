"""What the phone page draws and says, so that it needs no rules and no words of its own.

The page knows places, not seats: lists run you, right, partner, left, and pairs run us, them.
A table is a `scene` at rest, and the `beats` that lead up to it. Each beat gives only what
differs from that scene, so any of them can be skipped.
"""

from collections.abc import Iterator
from typing import Any

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.board import Phase
from engine.cards import FIRST_BATCH, HAND_SIZE, SEATS, Card, Hand, team_of
from engine.house_rules import read_rules, summary
from engine.outcome import target_of
from engine.places import Place, place_at, place_of
from engine.rooms.messages import Chair, Room
from engine.rules import Rules
from engine.snapshot import Event, Request, Snapshot
from engine.tricks import Play, Trick
from engine.wording import phrase
from engine.words import advice, captions, names, results, status
from engine.words.voice import tr, voice_of

Json = dict[str, Any]

# Milliseconds. Together they stay inside the pauses that the server makes.
_PLAY, _WINNER, _SWEEP, _EXPLAIN = 320, 750, 400, 1300
_SHUFFLE, _BATCH, _ANNOUNCE, _CELEBRATE = 900, 170, 1300, 2200

_LATER_BATCH = 4
_SUIT_ORDER = "SHCD"

_BUTTONS: dict[Action | Request, str] = {
    Reveal(): phrase("Reveal the rung"),
    Blind(): phrase("Call blind"),
    Redeal(): phrase("Redeal"),
    Request.CORRECT: phrase("Correct"),
    Request.LET_STAND: phrase("Continue"),
    Request.CLAIM: phrase("Claim the rest"),
    Request.PLAY_FOR_ME: phrase("Play the rest for me"),
    Request.NEXT_DEAL: phrase("Next deal"),
}
_LENGTHS = (
    *(("deals", target) for target in (1, 3, 5, 7)),
    *(("courts", target) for target in (1, 3)),
    ("points", 7),
    *(("minutes", target) for target in (15, 30, 60)),
)


def of_room(room: Room) -> Json:
    rules = read_rules(room.rules)
    places = {place_at(seat - room.you, rules.direction): seat for seat in SEATS}
    length = (rules.match_end, rules.match_target)
    lengths = _LENGTHS if length in _LENGTHS else (length, *_LENGTHS)
    return {
        "game": names.game_name(rules),
        "rules": summary(rules, voice_of(rules)),
        "has_house_rules": names.has_house_rules(rules),
        "length": lengths.index(length),
        "lengths": [
            {
                "text": _length(rules, end, target),
                "rules": {"match_end": end, "match_target": target},
            }
            for end, target in lengths
        ],
        "players": [_player(room, places[place], place) for place in Place],
    }


def of_table(snapshot: Snapshot, event: Event) -> Json:
    return {
        "scene": _scene(snapshot),
        "beats": list(_beats(snapshot, event)),
        "offer": _offer(snapshot),
        "result": _result(snapshot),
        "last_trick": _last_trick(snapshot),
    }


# The room.


def _player(room: Room, seat: int, place: Place) -> Json:
    chair = room.seats[seat]
    return {
        "seat": seat,
        "name": chair.name or tr(names.PLACE_NAMES[place]),
        "detail": _standing(chair) or (tr("Host") if seat == room.owner else ""),
    }


def _standing(chair: Chair) -> str:
    match chair.state:
        case "bot":
            return names.level_name(chair.level)
        case "away":
            return tr("Away")
        case "covered":
            return tr("Bot playing")
        case "present":
            return tr("Ready") if chair.ready else ""


def _length(rules: Rules, end: str, target: int) -> str:
    say = voice_of(rules)
    one, several = {
        "deals": (tr("One deal"), tr("{count} deals")),
        "courts": (say("First court wins"), say("First to {count} courts")),
        "points": (tr("First point wins"), tr("First to {count} points")),
        "minutes": (tr("One minute"), tr("{count} minutes")),
    }[end]
    return (one if target == 1 else several).format(count=target)


# The table at rest.


def _scene(snapshot: Snapshot) -> Json:
    view, board = snapshot.view, snapshot.view.board
    say = voice_of(board.rules)
    title, detail = status.trump(snapshot)
    roles = {board.dealer: tr("Dealer")}
    if board.rules.trump != "first-void":
        roles[board.caller] = say("Caller")
    at_play = board.phase is not Phase.OVER and not snapshot.trick_waits
    scene = {
        "hand": _sorted(view.hand),
        "held": [board.cards_held(seat) for seat in _seats(snapshot)],
        "roles": [roles.get(seat, "") for seat in _seats(snapshot)],
        "turn": _place(snapshot, board.turn) if at_play else None,
        "trick": _plays(snapshot, board.trick),
        "pile": _pile(snapshot, board.pile),
        "pile_note": status.pile(snapshot) if board.rules.has_pile else None,
        "rule_note": status.rule_note(snapshot),
        "face_down": board.face_down,
        "hidden": view.hidden and str(view.hidden),
        "trump": {"suit": board.trump, "title": title, "detail": detail},
        "taken": _taken(snapshot),
        "score": _score(snapshot),
        "caption": status.prompt(snapshot),
    }
    if snapshot.trick_waits:
        return scene | _before_sweep(snapshot)
    if isinstance(board.last_action, Redeal):
        return scene | _on_show(board.last_action.shown, captions.redeal(snapshot))
    return scene


def _score(snapshot: Snapshot) -> Json:
    board, score = snapshot.view.board, snapshot.score
    rules = board.rules
    say = voice_of(rules)
    columns = [(tr("Deals"), score.deals), (say("Courts"), score.courts)]
    if rules.match_end == "points":
        columns.append((tr("Points"), score.points))
    if rules.streak_court:
        columns.append((tr("Streak"), score.streak))
    leading = columns[2:3] if rules.match_end == "points" else columns[:2]
    return {
        "heading": status.match_heading(snapshot),
        "goal": tr("Tens") if rules.goal == "tens" else tr("Tricks"),
        "targets": names.ours_first(snapshot, (target_of(board, 0), target_of(board, 1))),
        "columns": [
            {
                "title": title,
                "values": names.ours_first(snapshot, pair),
                "leading": (title, pair) in leading,
            }
            for title, pair in columns
        ],
    }


def _taken(snapshot: Snapshot, less: tuple[Trick, ...] = ()) -> list[int]:
    """Each team's tricks or tens, leaving out those that the last winner is about to collect."""
    board = snapshot.view.board
    for_tens = board.rules.goal == "tens"
    taken = list(names.ours_first(snapshot, board.tens if for_tens else board.collected))
    if less:
        theirs = not names.is_ours(snapshot, team_of(less[-1].winner.seat))
        taken[theirs] -= sum(len(trick.tens) for trick in less) if for_tens else len(less)
    return taken


def _pile(snapshot: Snapshot, tricks: tuple[Trick, ...]) -> Json:
    for_tens = snapshot.view.board.rules.goal == "tens"
    tens = [str(ten) for trick in tricks for ten in trick.tens] if for_tens else []
    return {"count": len(tricks), "tens": tens}


def _offer(snapshot: Snapshot) -> Json:
    """Each `choice` goes back to the server as it stands."""
    view = snapshot.view
    say = voice_of(view.board.rules)
    actions = () if snapshot.trick_waits or snapshot.automatic else view.allowed()
    requests = snapshot.requests
    if not view.on_turn:
        requests -= {Request.CLAIM, Request.PLAY_FOR_ME}
    if Request.CLAIM in requests:
        requests -= {Request.PLAY_FOR_ME}
    cards, calls = {}, []
    for action in actions:
        match action:
            case (Card() as card) | Hide(Card() as card):
                text = advice.instruction(view.board.rules, action)
                cards[str(card)] = {"choice": str(action), "text": text}
            case Call(suit):
                calls.append({"choice": str(action), "text": names.suit_title(suit), "suit": suit})
    barred = next((card for card in view.hand if card not in cards), None)
    refusal = view.refusal(barred) if cards and barred else None
    return {
        "cards": cards,
        "complaint": status.complaint(view, refusal) if refusal else "",
        "call": {"title": say("Call the rung"), "suits": calls} if calls else None,
        "buttons": [
            {"choice": str(choice), "text": say(text)}
            for choice, text in _BUTTONS.items()
            if choice in requests or choice in actions
        ],
    }


def _result(snapshot: Snapshot) -> Json | None:
    result, end = snapshot.result, snapshot.end
    if result is None or (result.winner is None and end is None):
        return None
    how, *details = results.deal_reasons(snapshot, result)
    if end:
        title, reason = results.match_title(snapshot, end), results.match_reason(snapshot, end)
        details = [tr("The last deal:"), how, *details]
    else:
        title, reason = results.deal_title(snapshot, result), how
        details.append(results.next_dealer(snapshot, result))
    is_ours = names.is_ours(snapshot, end.winner if end else result.winner)
    return {
        "title": title,
        "reason": reason,
        "detail": " ".join(details),
        "crowned": is_ours and bool(end or result.court),
    }


def _last_trick(snapshot: Snapshot) -> Json | None:
    if not (tricks := snapshot.view.board.tricks):
        return None
    return {
        "plays": _plays(snapshot, tricks[-1].plays),
        "winner": str(tricks[-1].winner.card),
        "caption": captions.trick_won(snapshot, tricks[-1]),
    }


# The way there. New cards fly in `from` a place, and those that leave fly `to` one or to the pile.


def _beats(snapshot: Snapshot, event: Event) -> Iterator[Json]:
    match event:
        case Event.DEALT:
            yield from _first_deal(snapshot)
        case Event.ACTED:
            yield from _action(snapshot)
            yield from _ending(snapshot)
        case Event.RELEASED if not snapshot.trick_waits:
            yield from _sweep(snapshot)
            yield from _ending(snapshot)
        case Event.REWOUND:
            yield _beat(_SWEEP)


def _beat(ms: int, changes: Json | None = None, **more: object) -> Json:
    return {"ms": ms, **(changes or {}), **more}


def _first_deal(snapshot: Snapshot) -> Iterator[Json]:
    empty = _dealt(snapshot, [0] * len(SEATS))
    yield _beat(_SHUFFLE, empty, shuffling=True, caption=captions.shuffle(snapshot))
    yield from _round(snapshot, 0, FIRST_BATCH)
    if snapshot.view.board.phase is not Phase.CALLING:
        yield from _second_deal(snapshot)


def _second_deal(snapshot: Snapshot) -> Iterator[Json]:
    for held in range(FIRST_BATCH, HAND_SIZE, _LATER_BATCH):
        yield from _round(snapshot, held, held + _LATER_BATCH)
    yield _beat(_PLAY, turn=None, caption=captions.deal(snapshot))


def _round(snapshot: Snapshot, before: int, after: int) -> Iterator[Json]:
    board = snapshot.view.board
    dealing = {"from": _place(snapshot, board.dealer), "caption": captions.deal(snapshot)}
    counts = [before] * len(SEATS)
    for turn in SEATS:
        counts[(board.caller + turn) % len(SEATS)] = after
        yield _beat(_BATCH, _dealt(snapshot, counts) | dealing)


def _dealt(snapshot: Snapshot, counts: list[int]) -> Json:
    """The hands when each seat has been given so many cards."""
    board = snapshot.view.board
    held = [counts[seat] - (board.face_down and seat == board.caller) for seat in _seats(snapshot)]
    return {"hand": _sorted(snapshot.view.hand[: held[Place.YOU]]), "held": held, "turn": None}


def _action(snapshot: Snapshot) -> Iterator[Json]:
    board = snapshot.view.board
    five_each = [FIRST_BATCH] * len(SEATS)
    match board.last_action:
        case Card() as card:
            yield from _card(snapshot, card)
        case Call(suit):
            banner = {"title": names.suit_title(suit), "suit": suit}
            caption = captions.call(snapshot, suit)
            yield _beat(_ANNOUNCE, _dealt(snapshot, five_each), banner=banner, caption=caption)
            yield from _second_deal(snapshot)
        case Hide():
            yield _beat(_ANNOUNCE, _dealt(snapshot, five_each), caption=captions.hide(snapshot))
            yield from _second_deal(snapshot)
        case Blind(Card() as card):
            yield from _second_deal(snapshot)
            yield _beat(_EXPLAIN, _on_show((card,), captions.blind(snapshot, card.suit)))
        case Reveal(Card() as card):
            yield _beat(_EXPLAIN, _on_show((card,), captions.reveal(snapshot, card.suit)))
        case Redeal():
            yield _beat(_ANNOUNCE)


def _card(snapshot: Snapshot, card: Card) -> Iterator[Json]:
    board = snapshot.view.board
    on_table = {"turn": None} if board.trick else _before_sweep(snapshot)
    yield _beat(_PLAY, on_table, caption="")
    if board.trick and (caption := captions.notable_card(snapshot)):
        yield _beat(_EXPLAIN, on_table, glowing=str(card), caption=caption)
    if not board.trick and not snapshot.trick_waits:
        yield from _sweep(snapshot)


def _sweep(snapshot: Snapshot) -> Iterator[Json]:
    tricks = snapshot.view.board.tricks
    trick, on_table = tricks[-1], _before_sweep(snapshot)
    caption = captions.trick_won(snapshot, trick)
    glowing = str(trick.winner.card)
    yield _beat(_EXPLAIN if trick.block else _WINNER, on_table, glowing=glowing, caption=caption)
    if trick.taken > 1:
        caption = captions.pick_up(snapshot, trick)
        pile = _pile(snapshot, tricks[-trick.taken :])
        yield _beat(_SWEEP, on_table, trick=[], pile=pile, to="pile", caption=caption)
    to = _place(snapshot, trick.winner.seat) if trick.taken else "pile"
    yield _beat(_WINNER if trick.taken > 1 else _SWEEP, to=to, turn=None, caption=caption)


def _ending(snapshot: Snapshot) -> Iterator[Json]:
    result, end = snapshot.result, snapshot.end
    if result and result.revoke:
        yield _beat(_EXPLAIN, caption=captions.revoke_found(snapshot))
    if result and result.court:
        title, is_ours = results.court_cry(snapshot, result), names.is_ours(snapshot, result.winner)
        yield _beat(_CELEBRATE, banner={"title": title, "celebrate": is_ours})
    elif end and names.is_ours(snapshot, end.winner):
        title = results.match_title(snapshot, end)
        yield _beat(_CELEBRATE, banner={"title": title, "celebrate": True})


def _before_sweep(snapshot: Snapshot) -> Json:
    """The last trick still lies on the table."""
    board = snapshot.view.board
    trick = board.tricks[-1]
    collected = board.tricks[len(board.tricks) - trick.taken :]
    return {
        "trick": _plays(snapshot, trick.plays),
        "pile": _pile(snapshot, (collected or board.pile)[:-1]),
        "pile_note": "" if board.rules.has_pile else None,
        "taken": _taken(snapshot, less=collected),
        "turn": None,
    }


def _on_show(cards: Hand, caption: str) -> Json:
    return {"shown": _sorted(cards), "caption": caption}


def _plays(snapshot: Snapshot, plays: tuple[Play, ...]) -> list[Json]:
    return [{"place": _place(snapshot, play.seat), "card": str(play.card)} for play in plays]


def _place(snapshot: Snapshot, seat: int) -> int:
    return int(place_of(snapshot.view, seat))


def _seats(snapshot: Snapshot) -> list[int]:
    step = 1 if snapshot.view.board.rules.direction == "anticlockwise" else -1
    return [(snapshot.view.seat + step * place) % len(SEATS) for place in Place]


def _sorted(cards: Hand) -> list[str]:
    in_order = sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), -card.rank))
    return list(map(str, in_order))
