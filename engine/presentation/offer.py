"""What the table offers the player, once it has come to rest."""

from engine.actions import Action, Hide
from engine.board import Phase
from engine.cards import Card
from engine.presentation.words import status
from engine.snapshot import Choice, Request, Snapshot
from engine.view import View


def choices_of(snapshot: Snapshot) -> tuple[Choice, ...]:
    """Undo, hints and the next deal have buttons of their own, and are not among these."""
    view, requests = snapshot.view, snapshot.requests
    if snapshot.seats[view.seat].level:
        return ()
    corrections = [each for each in (Request.CORRECT, Request.LET_STAND) if each in requests]
    # A claim is the better of the two, so the other is not offered beside it.
    short_cuts = [each for each in (Request.CLAIM, Request.PLAY_FOR_ME) if each in requests]
    return (*snapshot.actions, *corrections, *(short_cuts[:1] if view.on_turn else ()))


def action_with(view: View, card: Card) -> Action:
    """What choosing a card of the hand means at this moment."""
    is_hiding = view.board.phase is Phase.CALLING and view.board.rules.trump == "hidden"
    return Hide(card) if is_hiding else card


def complaint_about(view: View, card: Card) -> str:
    """Why it cannot be chosen, or nothing if it can."""
    refusal = view.refusal(action_with(view, card))
    return status.complaint(view, refusal) if refusal else ""
