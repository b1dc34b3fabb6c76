"""The table at rest, and what it offers the player."""

from engine.actions import Call, Hide, Redeal
from engine.board import Phase
from engine.cards import Card
from engine.outcome import target_of
from engine.rooms.display.parts import (
    Json,
    before_sweep,
    in_order,
    on_show,
    pile_of,
    place_index,
    plays_of,
    seats_by_place,
    taken_by_team,
)
from engine.snapshot import Request, Snapshot
from engine.words import advice, captions, names, results, status
from engine.words.names import CHOICES
from engine.words.voice import tr, voice_of


def scene_of(snapshot: Snapshot) -> Json:
    view, board = snapshot.view, snapshot.view.board
    title, detail = status.trump(snapshot)
    at_play = board.phase is not Phase.OVER and not snapshot.trick_waits
    scene = {
        "hand": in_order(view.hand),
        "held": [board.cards_held(seat) for seat in seats_by_place(snapshot)],
        "roles": [status.role(snapshot, seat) for seat in seats_by_place(snapshot)],
        "turn": place_index(snapshot, board.turn) if at_play else None,
        "trick": plays_of(snapshot, board.trick),
        "pile": pile_of(snapshot, board.pile),
        "pile_note": status.pile(snapshot) if board.rules.has_pile else None,
        "rule_note": status.rule_note(snapshot),
        "face_down": board.face_down,
        "hidden": view.hidden and str(view.hidden),
        "trump": {"suit": board.trump, "title": title, "detail": detail},
        "taken": taken_by_team(snapshot),
        "score": _score(snapshot),
        "caption": status.prompt(snapshot),
    }
    if snapshot.trick_waits:
        return scene | before_sweep(snapshot)
    if isinstance(board.last_action, Redeal):
        return scene | on_show(board.last_action.shown, captions.redeal(snapshot))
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


def offer_of(snapshot: Snapshot) -> Json:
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
            for choice, text in CHOICES.items()
            if choice in requests or choice in actions
        ],
    }


def result_of(snapshot: Snapshot) -> Json | None:
    result, end = snapshot.result, snapshot.end
    if result is None or (result.winner is None and end is None):
        return None
    return results.announcement(snapshot, result)._asdict()


def last_trick_of(snapshot: Snapshot) -> Json | None:
    if not (tricks := snapshot.view.board.tricks):
        return None
    return {
        "plays": plays_of(snapshot, tricks[-1].plays),
        "winner": str(tricks[-1].winner.card),
        "caption": captions.trick_won(snapshot, tricks[-1]),
    }
