"""How the characters react to a match: with looks during a deal, and with words between deals."""

from collections.abc import Iterable
from random import Random

from engine.cards import SEATS, team_of
from engine.presentation import banter, reactions
from engine.presentation.banter import Topic
from engine.presentation.reactions import Reaction, Remark
from engine.presentation.words.glossary import voice_of
from engine.progress.career import Rivalry
from engine.session.game import Game
from engine.session.session import Update
from engine.snapshot import Event, Snapshot

_NEWS = (Event.ACTED, Event.RELEASED, Event.CONCEDED)


class Company:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._before: dict[int, Rivalry] = {}
        """The record against each opponent's seat, without the match on the table."""

    def react(self, update: Update) -> Reaction | None:
        """Ask once for each update, when the table has shown it or, for a new deal, begins to."""
        snapshot = update.snapshot
        if not any(seat.character for seat in snapshot.seats):
            return None
        if not snapshot.end:
            self._before = {
                seat: self._game.career.rivalry(snapshot.seats[seat].character)
                for seat in SEATS
                if team_of(seat) != team_of(snapshot.view.seat)
            }
        return self._reaction_to(update) if self._game.settings.reactions else None

    def _reaction_to(self, update: Update) -> Reaction | None:
        snapshot, result = update.snapshot, update.snapshot.result
        if update.event is Event.DEALT and not snapshot.earlier:
            seat, rivalry = max(self._before.items(), key=lambda it: it[1].won + it[1].lost)
            hellos = banter.rivals_hello(seat, rivalry), banter.partners_hello(snapshot)
            return Reaction(None, self._remarks(snapshot, *hellos))
        if update.event not in _NEWS or snapshot.trick_waits:
            return None
        if result is None or result.winner is None:
            return reactions.to_trick(snapshot.view.board)
        rivals = banter.rivals_word(snapshot, result, self._before)
        remarks = self._remarks(snapshot, rivals, banter.partners_word(snapshot, result))
        return Reaction(snapshot.end.winner if snapshot.end else result.winner, remarks)

    def _remarks(self, snapshot: Snapshot, *speakers: Iterable[Topic]) -> tuple[Remark, ...]:
        """Each speaks on its first topic that has a fresh line, or else keeps quiet."""
        view, found = snapshot.view, []
        # Not the game's own generator, or a joke would change the next shuffle.
        rng, say = Random(f"{view.hand} {view.board.actions}"), voice_of(view.board.rules)
        for topics in speakers:
            for seat, lines, values in topics:
                if snapshot.seats[seat].character and (
                    line := self._game.evening.fresh(lines, rng)
                ):
                    found.append(Remark(seat, say(line).format(**values)))
                    break
        return tuple(found)
