"""How the characters react to a match, and what they remember of the player."""

from engine.cards import SEATS, team_of
from engine.presentation import reactions
from engine.presentation.reactions import Reaction
from engine.session.game import Game
from engine.session.session import Update
from engine.snapshot import Event, Snapshot

_NEWS = (Event.ACTED, Event.RELEASED, Event.CONCEDED)


class Company:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._won_the_last: bool | None = None
        """The match before this one, against the same rival."""

    def react(self, update: Update) -> Reaction | None:
        """Ask once for each update, when the table has shown it."""
        snapshot = update.snapshot
        if not any(seat.character for seat in snapshot.seats):
            return None
        if not snapshot.end:
            rival = snapshot.seats[(snapshot.view.seat + 1) % len(SEATS)].character
            self._won_the_last = self._game.career.rivalry(rival).won_latest
        return self._reaction_to(update) if self._game.settings.reactions else None

    def _reaction_to(self, update: Update) -> Reaction | None:
        snapshot = update.snapshot
        board, seats = snapshot.view.board, snapshot.seats
        if update.event is Event.DEALT and not snapshot.earlier:
            return self._from_memory(snapshot)
        if update.event not in _NEWS or snapshot.trick_waits:
            return None
        if snapshot.end and (revenge := self._from_memory(snapshot)):
            return revenge
        to_result = snapshot.result and reactions.to_result(board, snapshot.results, seats)
        return to_result or (None if snapshot.conceded else reactions.to_trick(board, seats))

    def _from_memory(self, snapshot: Snapshot) -> Reaction | None:
        """A rival's greeting as a match begins, or its word on a revenge as one ends."""
        seat = (snapshot.view.seat + 1) % len(SEATS)
        if not (character := snapshot.seats[seat].character):
            return None
        if snapshot.end is None:
            rivalry = self._game.career.rivalry(character)
            return Reaction(None, seat, reactions.greeting(rivalry.won, rivalry.lost))
        is_theirs = snapshot.end.winner == team_of(seat)
        is_revenge = snapshot.end.winner is not None and self._won_the_last is is_theirs
        return (
            Reaction(snapshot.end.winner, seat, reactions.revenge(is_theirs))
            if is_revenge
            else None
        )
