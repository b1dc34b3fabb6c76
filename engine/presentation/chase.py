"""The chase for a court: a team has a good start, and the other has taken nothing yet."""

from typing import NamedTuple

from engine.board import TRICKS_TO_WIN, Board
from engine.cards import HAND_SIZE, SUITS
from engine.language.speech import tr
from engine.outcome import TEAMS, court_at_stake, court_made
from engine.presentation.words import names
from engine.presentation.words.glossary import voice_of
from engine.snapshot import Snapshot

_COURTS = {
    "first-seven": (4, TRICKS_TO_WIN),
    "all-thirteen": (7, HAND_SIZE),
    "all-tens": (2, len(SUITS)),
}
"""What a team has taken when the chase begins, and when it ends."""


class Chase(NamedTuple):
    team: int
    to_go: int
    has_court: bool
    """The team has its court already, and is chasing all thirteen tricks."""


def chase_of(board: Board) -> Chase | None:
    start, goal = _COURTS[board.rules.court]
    for team in TEAMS:
        has_court = court_made(board, team) is not None
        to_go = HAND_SIZE - board.collected[team] if has_court else goal - board.taken[team]
        if board.taken[team] >= start and to_go > 0 and court_at_stake(board, team):
            return Chase(team, to_go, has_court)
    return None


def cry(snapshot: Snapshot, chase: Chase) -> str:
    say = voice_of(snapshot.view.board.rules)
    return (
        say("Go for the court!") if names.is_ours(snapshot, chase.team) else say("Save the court!")
    )


def ending(snapshot: Snapshot, chase: Chase) -> str:
    say = voice_of(snapshot.view.board.rules)
    if chase.has_court:
        is_bavney = snapshot.view.board.rules.bavney_courts
        return tr("There will be no bavney") if is_bavney else say("There will be no sweep")
    return (
        say("They save the court")
        if names.is_ours(snapshot, chase.team)
        else say("We save the court!")
    )


def standing(snapshot: Snapshot, chase: Chase) -> str:
    say = voice_of(snapshot.view.board.rules)
    if chase.has_court and snapshot.view.board.rules.bavney_courts:
        ours, theirs = (
            tr("We need {count} more for a bavney"),
            tr("They need {count} more for a bavney"),
        )
    elif chase.has_court:
        ours, theirs = (
            say("We need {count} more for a sweep"),
            say("They need {count} more for a sweep"),
        )
    else:
        ours, theirs = (
            say("We need {count} more for a court"),
            say("They need {count} more for a court"),
        )
    return (ours if names.is_ours(snapshot, chase.team) else theirs).format(count=chase.to_go)
