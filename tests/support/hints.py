"""What must hold of every hint. The tests ask it of hundreds, and a benchmark of thousands."""

import re

from engine.bots.search.candidates import equals_of
from engine.cards import Card, team_of
from engine.coach.trial import Grade, worth_of
from engine.coach.why import Why
from engine.presentation.words import advice, names
from engine.presentation.words.reasons import SENTENCES
from engine.snapshot import Seat, Snapshot


def text_of(view, hint):
    return advice.reason_in_full(Snapshot(view=view, seats=(Seat(),) * 4), hint)


def check_hint(view, hint):
    text = text_of(view, hint)
    assert hint.grades.keys() == set(view.legal())
    assert [action for action, grade in hint.grades.items() if grade is Grade.BEST] == [hint.action]
    assert all(len({hint.grades[it].is_poor for it in group}) == 1 for group in equals_of(view))
    assert not re.search(r"  | [.,]|\{", text), text
    assert (hint.rival is not None) == any(grade.is_poor for grade in hint.grades.values())
    if hint.rival:
        assert hint.grades[hint.rival].is_poor
        assert (
            not isinstance(hint.rival, Card)
            or names.card_name(hint.rival) in text
            or (hint.reason.why is Why.DID_BEST)
        ), text
        _check_figures(hint, text)
        _check_example(view, hint)


def _check_figures(hint, text):
    why, (chance, instead) = hint.reason.why, hint.reason.chances
    compares = "{chance}" in SENTENCES[why] and "{instead}" in SENTENCES[why]
    if compares and why is not Why.NOT_WORTH_THE_RISK:
        assert round(100 * chance) > round(100 * instead), text
    if hint.payoff:
        assert round(100 * hint.payoff.chance) > round(100 * hint.payoff.instead), text


def _check_example(view, hint):
    """Its deals were made by `Deal.apply`, so every action in them is allowed."""
    start, team = hint.example.start, team_of(view.seat)
    seen = start.view(view.seat)
    assert (seen.board, set(seen.hand), seen.hidden) == (view.board, set(view.hand), view.hidden)
    assert len({card for hand in start.dealt for card in hand}) == 52
    ends = hint.example.advised, hint.example.other
    assert [end.actions[len(start.actions)] for end in ends] == [hint.action, hint.rival]
    assert all(end.outcome and not end.revokes for end in ends)
    advised, other = (
        0 if end.outcome.winner is None else worth_of(view).of_ending(end.board, team)
        for end in ends
    )
    assert advised > other
