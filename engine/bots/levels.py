"""The levels that play by judgement alone, with no search."""

from dataclasses import replace
from random import Random

from engine.actions import Action, Redeal, Reveal
from engine.board import Phase
from engine.bots.calling import call, wants_redeal, wants_reveal
from engine.bots.play import choose_card
from engine.bots.playing_on import stop_or_play_on
from engine.bots.quirks import PLAIN, Quirk
from engine.bots.reading import Reading
from engine.bots.styles import FOR_THE_PILE, TRICK_BY_TRICK
from engine.view import View

_CASUAL = replace(TRICK_BY_TRICK, court=25, courtesy=30, owed_trump=2.2)
_CASUAL_FOR_THE_PILE = replace(FOR_THE_PILE, court=25, courtesy=30, owed_trump=3)


def beginner_action(view: View, rng: Random, quirk: Quirk = PLAIN) -> Action:
    """Remembers only the last trick, and plays for the one on the table, pile or no pile."""
    if declared := _declaration(view, patient=False):
        return declared
    return choose_card(Reading(view, memory=0 if quirk.forgets else 1), TRICK_BY_TRICK, quirk)


def casual_action(view: View, rng: Random, quirk: Quirk = PLAIN) -> Action:
    """Counts every card, times its winners for the pile, and minds a court that matters."""
    if declared := _declaration(view, patient=True):
        return declared
    style = _CASUAL_FOR_THE_PILE if view.board.rules.has_pile else _CASUAL
    return choose_card(Reading(view), style, quirk)


def _declaration(view: View, *, patient: bool) -> Action | None:
    """The action, unless it is to be a card."""
    if view.board.phase is Phase.CALLING:
        return call(view)
    if view.board.awaits_choice:
        return stop_or_play_on(view)
    if wants_redeal(view):
        return Redeal()
    return Reveal() if wants_reveal(view, patient=patient) else None
