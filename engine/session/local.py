"""A session against bots. The face sets the pace: a bot moves once the last move was shown."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from threading import Event as Flag
from typing import TypeVar

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.cards import team_of
from engine.errors import IllegalError
from engine.helpers.jobs import Job, JobSlot
from engine.host import TableHost, Undo
from engine.house_rules.habits import ALL_HABITS, Habit
from engine.match import Match
from engine.progress.matches import Autosave
from engine.session.game import Game
from engine.session.seating import with_bots
from engine.session.session import Move, Session, Update
from engine.snapshot import Event, Request, own_seat

_THINK_MS = 550

_Result = TypeVar("_Result")


class Terms(Struct, frozen=True):
    """What the player has at this table."""

    habits: frozenset[Habit] = ALL_HABITS
    """Those that the partner keeps to."""
    undo: Undo = "free"
    hints: bool = True
    concessions: bool = False


class PreparedMatch(Struct, frozen=True):
    """A match that is already laid out."""

    match: Match
    seat: int = 0
    event: Event = Event.DEALT
    """DEALT shows the shuffle and the deal; OPENED shows the position at once."""
    bot_seed: int | None = None
    layouts: int | None = None
    """With a seed and a number of layouts, the bots answer the same play in the same way."""
    script: tuple[Action, ...] = ()
    """The bots keep to these actions for as long as the deal does."""


class LocalSession(Session):
    def __init__(self, game: Game, terms: Terms, store: Autosave | None = None) -> None:
        """Each action is saved in `store`, if there is one, before it is shown."""
        super().__init__()
        self._game, self._terms, self._store = game, terms, store
        self._host: TableHost | None = None
        self._prepared: PreparedMatch
        self._is_paused, self._is_closed = True, False
        self._generation = self._shown = 0
        self._unbroken_since = 0
        """The generation since which play has only gone forward, in one deal."""
        self._thinking = JobSlot(game.runner)
        self._thought: Action | None = None
        self._file_jobs = 0

    @property
    def is_working(self) -> bool:
        return self._thinking.is_busy or self._file_jobs > 0

    def sit(self, prepared: PreparedMatch) -> None:
        """Any match that was in progress here joins the history."""
        if self._store and self._host and not self._host.is_over:
            self._on_disk(partial(self._store.retire, self._host.match))
        game, self._prepared = self._game, prepared
        self._host = TableHost(prepared.match, game.rng, game.clock, bot_seed=prepared.bot_seed)
        self._host.set_paused(self._is_paused)
        self._publish(self._host, prepared.event)

    def play(self, match: Match, event: Event) -> None:
        """Sit in the player's own seat, with bots in all the others."""
        self.sit(PreparedMatch(with_bots(match), own_seat(match.seats), event))

    def take(self, move: Move) -> bool:
        host, choice = self._host, move.choice
        # Undo and the like stay good while the bots play on; a card answers one position only.
        oldest = self._unbroken_since if isinstance(choice, Request) else self._generation
        if host and move.generation >= oldest:
            event = Event.REFRESHED
            try:
                with suppress(IllegalError):
                    event = host.take(self._prepared.seat, choice)
            finally:
                # Whatever went wrong, the table takes no other move until this one is answered.
                self._publish(host, event)
        return True

    def go_on(self, generation: int) -> None:
        self._shown = generation
        self._move_bot()

    def set_paused(self, paused: bool) -> None:
        self._is_paused = paused
        if self._host:
            self._host.set_paused(paused)

    def close(self) -> None:
        self._host, self._is_closed = None, True
        self._thinking.cancel()
        self._game.runner.flush()

    def _count(self, match: Match, seat: int) -> None:
        """The latest deal has a winner."""
        if not self.is_practice:
            self.deal_counted.emit(match, seat)

    def _on_disk(
        self,
        work: Callable[[], _Result],
        then: Callable[[_Result | None], object] = lambda _: None,
    ) -> None:
        """`then` gets the result, or None if the work failed, unless the player has left."""
        results: list[_Result] = []

        def finish() -> None:
            self._file_jobs -= 1
            if not self._is_closed:
                then(results[0] if results else None)

        self._file_jobs += 1
        self._game.runner.queue(Job(lambda _: [work()], results.append, finish))

    def _publish(self, host: TableHost, event: Event) -> None:
        terms, seat = self._terms, self._prepared.seat
        host.undo, host.gives_hints = terms.undo, terms.hints
        host.takes_concessions, host.habits[team_of(seat)] = terms.concessions, terms.habits
        self._generation += 1
        if event not in (Event.ACTED, Event.REFRESHED):
            self._unbroken_since = self._generation
        update = Update(self._generation, event, host.snapshot(seat))
        match = host.match
        self._on_disk(partial(self._save, match, host.is_over), lambda _: self._show(update, match))
        self._thought = None
        self._thinking.cancel()
        if host.moves_next:
            self._thinking.start(Job(partial(self._think, copy(host)), self._hear_bot))

    def _save(self, match: Match, is_over: bool) -> None:
        if self._store:
            self._store.save(match)
            if is_over and not self._store.holds_finished:
                self._store.retire(match)

    def _show(self, update: Update, match: Match) -> None:
        self._send(update)
        seat = update.snapshot.view.seat
        if update.snapshot.open_hands and match.seats[seat].level is None:
            self._count(match, seat)

    def _think(self, host: TableHost, stop: Flag) -> Iterator[Action]:
        assert host.match.deal is not None
        done, script, layouts = (
            host.match.deal.actions,
            self._prepared.script,
            self._prepared.layouts,
        )
        if len(done) < len(script) and done == script[: len(done)]:
            yield script[len(done)]
        elif layouts:
            yield host.think(Budget(layouts=layouts, stop=stop))
        else:
            yield host.think(self._game.budget(stop, _THINK_MS))

    def _hear_bot(self, action: Action) -> None:
        self._thought = action
        self._move_bot()

    def _move_bot(self) -> None:
        if (host := self._host) and self._thought and self._shown == self._generation:
            self._publish(host, host.take(host.turn, self._thought))
