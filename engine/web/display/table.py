"""The presentation of a table, as JSON.

It is a `scene` at rest, and the `beats` that lead up to it. Each beat gives only what differs from
that scene. New cards fly in `from` a place, and others fly `to` one or to the pile.
"""

from typing import Any

from msgspec import to_builtins

from engine.actions import Call, NoTrump, Reveal, Stop
from engine.cards import SEATS
from engine.language.speech import tr
from engine.presentation.beats import Beat, Kind, beats_of
from engine.presentation.dilemma import dilemma_of
from engine.presentation.hand_order import sorted_hand
from engine.presentation.offer import action_with, choices_of, complaint_about
from engine.presentation.places import place_of
from engine.presentation.scene import Scene
from engine.presentation.score import chase_line, standing_of
from engine.presentation.sheet import line_of, titles_of
from engine.presentation.timing import CUES, GLIMPSE_MS, MOTIONS
from engine.presentation.words import advice, captions, names, results, spoken, status
from engine.presentation.words.glossary import voice_of
from engine.progress.settings import Settings
from engine.snapshot import Choice, Event, Request, Snapshot
from engine.tricks import Play
from engine.view import View

Json = dict[str, Any]

_A_GUESTS = Settings(trumps_first=False)
_SHEET_LINES = 100
_SHUFFLING = {Kind.SPLIT, Kind.RIFFLE, Kind.CUT}
_UNPICTURED = {Kind.GATHER, Kind.RESTACK, Kind.TO_DEALER, Kind.PUT_BACK, Kind.OPEN_HANDS}


def of_table(snapshot: Snapshot, event: Event, settings: Settings = _A_GUESTS) -> Json:
    *beats, last = beats_of(snapshot, event)
    at_rest = _scene(last.scene, settings) | _position(last.scene)
    has_result = snapshot.open_hands or snapshot.end
    result = snapshot.result if has_result else None
    told = {
        "scene": at_rest | {"score": _score(snapshot)},
        "beats": [
            _beat(beat, last, at_rest, settings) for beat in beats if beat.kind not in _UNPICTURED
        ],
        "offer": _offer(snapshot),
        "result": result and results.announcement(snapshot, result)._asdict(),
        "last_trick": _last_trick(snapshot),
        "hands": [
            sorted_hand(snapshot.open_hands[seat], snapshot.view.board, settings)
            for seat in _by_place(snapshot.view)
            if snapshot.open_hands
        ],
    }
    if event in (Event.DEALT, Event.RESUMED) or snapshot.result:  # Otherwise it stays as it was.
        told["sheet"] = {
            "titles": titles_of(snapshot.view.board.rules)._asdict(),
            "lines": [
                line_of(snapshot, each)._asdict() for each in snapshot.results[-_SHEET_LINES:]
            ],
        }
    return dict(to_builtins(told, enc_hook=str))


def _position(scene: Scene) -> Json:
    """The part that stays the same while one position is shown."""
    snapshot = scene.snapshot
    view, board = snapshot.view, snapshot.view.board
    title, detail = scene.trump
    tens = [ten for trick in board.pile for ten in board.prizes_in(trick)]
    return {
        "roles": [scene.role(seat) for seat in _by_place(view)],
        "trick": _plays(view, scene.on_table[-2 * len(SEATS) :]),
        "pile": {"count": len(board.pile), "tens": tens, "side": status.pile_side(snapshot)},
        "trick_number": status.trick_number(board),
        "pile_note": status.pile(snapshot) if board.rules.has_pile else None,
        "rule_note": "\n".join(
            filter(None, [_tricks_for_a_tie(snapshot), status.rule_note(snapshot)])
        ),
        "chase": chase_line(snapshot),
        "face_down": board.face_down,
        "hidden": view.hidden,
        "trump": {
            "suit": board.trump,
            "no_trumps": bool(board.order),
            "title": title,
            "detail": detail,
        },
        "taken": names.ours_first(snapshot, board.taken),
    }


def _tricks_for_a_tie(snapshot: Snapshot) -> str:
    """The page has no room for the tricks beside the tens, but here they may decide."""
    board = snapshot.view.board
    if not (board.rules.plays_for_tens and board.rules.tens_tie == "tricks" and board.tricks):
        return ""
    we, they = names.ours_first(snapshot, board.collected)
    return tr("Tricks {we} – {they}").format(we=we, they=they)


def _scene(scene: Scene, settings: Settings) -> Json:
    view = scene.snapshot.view
    return {
        "hand": sorted_hand(scene.hand, view.board, settings),
        "held": [scene.held(seat) for seat in _by_place(view)],
        "turn": place_of(view, scene.turn) if scene.live and scene.turn is not None else None,
        "shown": sorted_hand(scene.on_show, view.board, settings),
        "glowing": scene.glowing,
        "banner": scene.banner,
        "caption": scene.prompt if scene.live else scene.caption,
    }


def _beat(beat: Beat, last: Beat, at_rest: Json, settings: Settings) -> Json:
    view = beat.scene.snapshot.view
    is_at_rest = view is last.scene.snapshot.view and not (
        beat.scene.is_drawing or beat.scene.turned_up
    )
    whole = _scene(beat.scene, settings) | ({} if is_at_rest else _position(beat.scene))
    told = {key: value for key, value in whole.items() if value != at_rest[key]}
    match beat.kind:
        case kind if kind in _SHUFFLING:
            told["shuffling"] = True
        case Kind.BATCH:
            told["from"] = place_of(view, view.board.dealer)
        case Kind.SWEEP | Kind.PICK_UP:
            told["to"] = "pile" if view.board.pile else place_of(view, view.board.turn)
        case Kind.WINNER:
            told["least_ms"] = GLIMPSE_MS
    if cue := CUES.get(beat.kind):
        told["cue"] = cue.name.lower()
    return told | {"ms": MOTIONS[beat.kind].total}


def _score(snapshot: Snapshot) -> Json:
    standing = standing_of(snapshot)
    return {
        "heading": standing.heading,
        "goal": standing.goal,
        "targets": standing.targets,
        "columns": [{"title": title, "values": values} for title, values in standing.columns],
    }


def _offer(snapshot: Snapshot) -> Json:
    """Each `choice` goes back to the server as it stands."""
    view, rules = snapshot.view, snapshot.view.board.rules
    say = voice_of(rules)
    choices = (*choices_of(snapshot), *snapshot.requests & {Request.NEXT_DEAL})
    cards = {
        str(card): {"choice": str(action), "text": advice.instruction(rules, action)}
        for card in view.hand
        if (action := action_with(view, card)) in choices
    }
    calls = [
        {"choice": str(each), "text": names.suit_title(each.suit), "suit": each.suit}
        for each in choices
        if isinstance(each, Call)
    ]
    orders = [
        {
            "choice": str(each),
            "text": names.order_title(each.order),
            "meaning": names.order_meaning(each.order),
        }
        for each in choices
        if isinstance(each, NoTrump)
    ]
    barred = next((card for card in view.hand if card not in cards), None)
    return {
        "cards": cards,
        "complaint": complaint_about(view, barred)
        if barred and (cards or Reveal() in choices)
        else "",
        "call": {"title": say("Call the rung"), "suits": calls, "orders": orders}
        if calls
        else None,
        "dilemma": _dilemma(snapshot) if Stop() in choices else None,
        "buttons": [
            {"choice": str(choice), "text": say(text), **_caution(view, choice)}
            for choice, text in names.CHOICES.items()
            if choice in choices
        ],
    }


def _dilemma(snapshot: Snapshot) -> Json:
    title, sides = dilemma_of(snapshot)
    return {
        "title": title,
        "sides": [side._asdict() | {"choice": str(side.choice)} for side in sides],
    }


def _last_trick(snapshot: Snapshot) -> Json | None:
    if not (tricks := snapshot.view.board.tricks):
        return None
    return {
        "plays": _plays(snapshot.view, (last := tricks[-1]).plays),
        "winner": last.winner.card,
        "lines": [
            spoken.winner(snapshot, last),
            captions.pick_up(snapshot, last) if last.taken > 1 else "",
            captions.block(snapshot.view.board.rules, last.block) if last.block else "",
        ],
    }


def _caution(view: View, choice: Choice) -> Json:
    """One slip of a finger must not give the hidden suit away."""
    if choice != Reveal() or len(view.legal()) == 1:
        return {}
    say = voice_of(view.board.rules)
    return {"question": say("Show the rung to everybody? It cannot be hidden again.")}


def _by_place(view: View) -> list[int]:
    step = 1 if view.board.rules.direction == "anticlockwise" else -1
    return [(view.seat + step * place) % len(SEATS) for place in SEATS]


def _plays(view: View, plays: tuple[Play, ...]) -> list[Json]:
    return [{"place": place_of(view, play.seat), "card": play.card} for play in plays]
