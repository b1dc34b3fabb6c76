"""How the characters react. They are given the board and the results, so never a hidden card."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine.board import Board
from engine.cards import ACE, SEATS, Card, team_of
from engine.language.speech import tr
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import voice_of
from engine.score import Result
from engine.snapshot import Seat
from engine.tricks import Trick

_WORTH_A_LOOK, _WORTH_A_LINE = 3, 6
"""Tricks in a pick-up."""


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    GLUM = auto()


class Reaction(NamedTuple):
    glad: int | None
    """The team that looks pleased. The other looks glum."""
    speaker: int | None = None
    line: str = ""

    def mood_of(self, seat: int) -> Mood:
        if self.glad is None:
            return Mood.CALM
        return Mood.GLAD if team_of(seat) == self.glad else Mood.GLUM


def to_trick(board: Board, seats: Sequence[Seat]) -> Reaction | None:
    """To the one that has just ended."""
    if board.trick or not isinstance(board.last_action, Card):
        return None
    trick = board.tricks[-1]
    team = team_of(trick.winner.seat)
    if (victim := _trumped_ace(trick)) is not None:
        if _is_character(seats[victim]):
            return Reaction(team, victim, tr("My ace!"))
        if _is_character(seats[trick.winner.seat]):
            return Reaction(team, trick.winner.seat, tr("Was that your ace?"))
        return Reaction(team)
    if trick.taken >= _WORTH_A_LINE:
        return _boast_or_groan(team, seats, first=trick.winner.seat)
    return Reaction(team) if trick.taken >= _WORTH_A_LOOK else None


def to_result(board: Board, results: Sequence[Result], seats: Sequence[Seat]) -> Reaction | None:
    """To the last of `results`, if it is a court."""
    *earlier, last = results
    if last.winner is None or not last.court:
        return None
    reaction = _boast_or_groan(last.winner, seats, first=board.turn)
    answers = [each.winner for each in earlier if each.court][-1:] == [1 - last.winner]
    if answers and reaction.speaker is not None and team_of(reaction.speaker) == last.winner:
        say = voice_of(board.rules)
        return reaction._replace(line=say("A court for a court!"))
    return reaction


def greeting(won: int, lost: int) -> str:
    """From a character that the player has beaten `won` times, and lost to `lost` times."""
    if won == lost:
        return tr("We meet again, all square.") if won else tr("A new opponent. Beep!")
    line = (
        tr("You lead me {most} to {least}.") if won > lost else tr("I lead you {most} to {least}.")
    )
    return line.format(most=max(won, lost), least=min(won, lost))


def revenge(is_theirs: bool) -> str:
    """After a match that went the other way from the last one between them."""
    return tr("Revenge at last!") if is_theirs else tr("So you have your revenge.")


def _boast_or_groan(team: int, seats: Sequence[Seat], first: int) -> Reaction:
    for turn in SEATS:
        seat = (first + turn) % len(SEATS)
        if words := _is_character(seats[seat]) and CHARACTERS[seats[seat].character]:
            return Reaction(team, seat, tr(words.boast if team_of(seat) == team else words.groan))
    return Reaction(team)


def _is_character(seat: Seat) -> bool:
    return seat.character in CHARACTERS


def _trumped_ace(trick: Trick) -> int | None:
    """The seat whose ace of the suit led fell to an opponent's trump."""
    led, winner = trick.plays[0].card.suit, trick.winner
    for play in trick.plays:
        is_top = (play.card.suit, play.power) == (led, ACE)
        if is_top and team_of(play.seat) != team_of(winner.seat):
            return play.seat
    return None
