"""The table host: it alone holds all the cards, and it gives each seat only its snapshot.

It knows no Qt and never waits. Whoever runs it decides when a bot moves, and so sets the pace.
"""

import time
from collections.abc import Callable, Iterator
from random import Random, SystemRandom
from typing import Literal

from msgspec.structs import replace

from engine.actions import Action
from engine.board import Phase
from engine.bots import choose
from engine.bots.cast import CAST
from engine.bots.search.budget import Budget
from engine.cards import SEATS, Card, Hand, shuffled_hands, team_of
from engine.claim import sure_winners
from engine.deal import Deal
from engine.errors import IllegalError
from engine.house_rules.habits import ALL_HABITS
from engine.house_rules.presets import PRESETS
from engine.match import Match
from engine.outcome import winner_so_far
from engine.snapshot import EVENT_OF, Choice, Event, Request, Snapshot
from engine.view import Refusal

STAND_IN_LEVEL = "casual"

Undo = Literal["free", "fair", "none"]
"""A fair undo never goes back past a card that has since been dealt or shown."""


class TableHost:
    def __init__(
        self,
        match: Match,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
        *,
        bot_seed: int | None = None,
        assists: bool = True,
    ) -> None:
        """`clock` times a match of minutes. Without `assists` nobody gets undo or hints."""
        self.match = match
        self.undo: Undo = "free" if assists else "none"
        self.gives_hints = assists
        self.takes_concessions = False
        self.is_discreet = False
        """Any trick that may hide a person's revoke then waits, so that waiting betrays nothing."""
        self._released_at = len(match.deal.actions) if match.deal else 0
        self.habits = [ALL_HABITS, ALL_HABITS]
        """By team, those that its bots keep to."""
        self._rng = rng or SystemRandom()
        # Bots never draw from the generator that shuffles.
        self._bot_seed = self._rng.getrandbits(64) if bot_seed is None else bot_seed
        is_timed = match.rules.match_end == "minutes"
        self._clock = clock if is_timed else time.monotonic
        self._running_since: float | None = self._clock()
        self._unbooked_s = 0.0
        self._accepted_revokes: set[int] = set()
        self._automatic: dict[int, Hand] = {}
        """Seats that the host plays for, each with the cards it claimed, if it did."""
        self._ace_seed: int | None = None
        if match.deal is None:
            self._deal_next(self._rng.choice(SEATS))
            if PRESETS[match.rules.preset].finds_caller_by_ace and not match.rules.nobody_calls:
                self._ace_seed = Random(f"{self._bot_seed} ace").getrandbits(32)

    @property
    def is_over(self) -> bool:
        return self.match.end is not None and not self.trick_waits

    @property
    def turn(self) -> int:
        return self._deal.board.turn

    @property
    def moves_next(self) -> bool:
        """Whether the next action is the host's to choose, not a person's."""
        if self._deal.outcome or self.trick_waits:
            return False
        seat = self._deal.board.turn
        return self.match.seats[seat].level is not None or seat in self._automatic

    def snapshot(self, seat: int) -> Snapshot:
        match, deal = self.match, self._deal
        result = None if self.trick_waits else match.result
        return Snapshot(
            view=deal.view(seat),
            seats=match.seats,
            requests=frozenset(each for each in self._open_requests() if self.grants(seat, each)),
            earlier=match.earlier_results,
            result=result,
            end=match.end if result else None,
            open_hands=deal.dealt if result and result.winner is not None else (),
            open_actions=deal.actions if result else (),
            elapsed_s=match.elapsed_s,
            trick_waits=self.trick_waits,
            automatic=seat in self._automatic,
            rules_name=match.rules_name,
            conceded=bool(deal.outcome and deal.outcome.conceded),
            ace_seed=None if match.earlier or deal.actions else self._ace_seed,
        )

    def think(self, budget: Budget | None = None) -> Action:
        """The next action, while `moves_next`. Nothing changes until it is passed to `act`."""
        deal = self._deal
        habits = self.habits[team_of(deal.board.turn)]
        view = replace(deal.view(deal.board.turn), elapsed_s=self.match.elapsed_s, habits=habits)
        claimed = [card for card in self._automatic.get(view.seat, ()) if card in view.hand]
        if claimed:
            return claimed[0]
        rng = Random(f"{self._bot_seed} {len(self.match.earlier)} {len(deal.actions)}")
        seat = self.match.seats[view.seat]
        player = seat.character if seat.level and seat.character in CAST else seat.level
        return choose(player or STAND_IN_LEVEL, view, rng, budget)

    def take(self, seat: int, choice: Choice) -> Event:
        """Apply a seat's move, of either kind. Raises IllegalError, and then nothing changes."""
        if isinstance(choice, Request):
            self.request(seat, choice)
            return EVENT_OF[choice]
        self.act(seat, choice)
        return Event.ACTED

    def act(self, seat: int, action: Action) -> None:
        if seat != self._deal.board.turn or self.trick_waits:
            raise IllegalError(Refusal.NOT_ON_TURN.value)
        match = (self.match.with_help() if seat in self._automatic else self.match).apply(action)
        self.match = replace(match, elapsed_s=round(match.elapsed_s + self._lap(), 3))

    def request(self, seat: int, request: Request) -> None:
        if not self.grants(seat, request):
            raise IllegalError(Refusal.NOT_NOW.value)
        deal = self._deal
        match request:
            case Request.NEXT_DEAL if result := self.match.result:
                self._deal_next(result.next_dealer)
            case Request.UNDO if earlier := self._last_decision(seat):
                self.match = replace(self.match, undos=self.match.undos + 1)
                self._go_back_to(earlier)
                self.match = self.match.with_help()
            case Request.CORRECT if revoke := deal.correctable(seat):
                self._go_back_to(deal.history()[revoke.action_index])
            case Request.LET_STAND if revoke := deal.correctable(seat):
                self._accepted_revokes.add(revoke.action_index)
            case Request.HINT:
                self.match = replace(self.match, hints=self.match.hints + 1).with_help()
            case Request.CLAIM:
                self._automatic[seat] = sure_winners(deal.view(seat)) or ()
            case Request.PLAY_FOR_ME:
                self._automatic[seat] = ()
            case Request.CONCEDE:
                match = self.match.conceded_by(team_of(seat))
                self.match = replace(match, elapsed_s=round(match.elapsed_s + self._lap(), 3))

    def release_trick(self) -> None:
        """Let the waiting trick leave the table. Its revokes can no longer be corrected."""
        self._accepted_revokes |= {revoke.action_index for revoke in self._deal.revokes}
        self._released_at = len(self._deal.actions)

    def set_paused(self, paused: bool) -> None:
        """Stop or start the clock of a match that is played for minutes."""
        self._unbooked_s = self._lap()
        self._running_since = None if paused else self._clock()

    @property
    def _deal(self) -> Deal:
        assert self.match.deal is not None
        return self.match.deal

    def grants(self, seat: int, request: Request) -> bool:
        deal = self._deal
        in_play = not deal.outcome and not self.trick_waits and seat not in self._automatic
        match request:
            case Request.NEXT_DEAL:
                return bool(deal.outcome) and not self.trick_waits and not self.match.end
            case Request.UNDO:
                return not self.is_over and self._may_undo(seat)
            case Request.HINT:
                return self.gives_hints and in_play and seat == self.turn
            case Request.CORRECT:
                return self._may_correct(seat)
            case Request.LET_STAND:
                return self._may_correct(seat) and not (deal.board.trick or self.is_discreet)
            case Request.CLAIM:
                if not in_play or seat != self.turn:
                    return False
                view = deal.view(seat)
                return len(view.hand) > 1 and sure_winners(view) is not None
            case Request.PLAY_FOR_ME:
                return in_play and winner_so_far(deal.board) is not None
            case Request.CONCEDE:
                return self.takes_concessions and in_play and deal.may_concede(team_of(seat))

    def _open_requests(self) -> Iterator[Request]:
        """The requests that some seat might be granted now. This spares `grants` most calls."""
        deal = self._deal
        if self.undo != "none":
            yield Request.UNDO
        if deal.revokes:
            yield from (Request.CORRECT, Request.LET_STAND)
        if deal.outcome:
            yield Request.NEXT_DEAL
            return
        yield from (Request.CLAIM, Request.PLAY_FOR_ME)
        if self.gives_hints:
            yield Request.HINT
        if self.takes_concessions:
            yield Request.CONCEDE

    def _may_undo(self, seat: int) -> bool:
        earlier = None if self.undo == "none" else self._last_decision(seat)
        if earlier is None or self.undo == "free":
            return earlier is not None
        then, now = earlier.board, self._deal.board
        has_shown = (then.face_down, then.cards_dealt) != (now.face_down, now.cards_dealt)
        return then.phase is now.phase is Phase.PLAYING and not has_shown

    def _may_correct(self, seat: int) -> bool:
        revoke = self._deal.correctable(seat)
        is_person = self.match.seats[seat].level is None
        return (
            is_person and revoke is not None and revoke.action_index not in self._accepted_revokes
        )

    @property
    def trick_waits(self) -> bool:
        board = self._deal.board
        if board.trick or board.rules.revoke == "prevent":
            return False
        has_just_ended = (
            isinstance(board.last_action, Card) and len(board.actions) != self._released_at
        )
        if self.is_discreet and has_just_ended:
            lead, *others = board.tricks[-1].plays
            strays = [play.seat for play in others if play.card.suit is not lead.card.suit]
            if any(self.match.seats[seat].level is None for seat in strays):
                return True
        return any(map(self._may_correct, SEATS))

    def _last_decision(self, seat: int) -> Deal | None:
        """The deal just before `seat` last had more than one action to choose from."""
        for stage in reversed(self._deal.history()):
            if stage.board.turn == seat and len(stage.view(seat).allowed()) > 1:
                return stage
        return None

    def _go_back_to(self, deal: Deal) -> None:
        self.match = replace(self.match, deal=deal)
        self._accepted_revokes = {
            revoke.action_index
            for revoke in deal.revokes
            if revoke.trick_number < deal.board.trick_number
        }
        self._automatic.clear()

    def _deal_next(self, dealer: int) -> None:
        self.match = self.match.dealt(dealer, shuffled_hands(self._rng))
        self._accepted_revokes.clear()
        self._released_at = 0
        self._automatic.clear()
        self._lap()  # The time between deals is not play.

    def _lap(self) -> float:
        """Take the seconds of play that the match has not been charged for yet."""
        seconds, self._unbooked_s = self._unbooked_s, 0.0
        if self._running_since is not None:
            now = self._clock()
            seconds, self._running_since = seconds + now - self._running_since, now
        return seconds
