"""Stepping through a finished deal beside the coach, and playing it on from any moment."""

from collections.abc import Iterator
from dataclasses import replace as replace_rules
from functools import reduce
from threading import Event as Flag
from typing import NamedTuple

from msgspec.structs import replace

from engine.actions import Action, Hide
from engine.board import Phase
from engine.bots import BOTS
from engine.bots.search.budget import Budget
from engine.cards import Card, team_of
from engine.coach import review
from engine.coach.hint import Hint, account_for
from engine.coach.review import Verdict
from engine.coach.trial import Prospect
from engine.coach.turning_point import TurningPoint, find_turning_point
from engine.deal import Deal
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import names, reviews
from engine.progress.play_keys import key_of
from engine.session.game import Game
from engine.session.hints import THINK_MS
from engine.session.local import LocalSession, PreparedMatch, Terms
from engine.session.showing import Showing
from engine.snapshot import Event, Seat, Snapshot


class Moment(NamedTuple):
    deal: Deal
    snapshot: Snapshot
    lifted: Card | None
    """The card about to be played."""
    glowing: Card | None
    """A better one."""
    hides_others: bool
    """Only the hand of the snapshot's seat is face up."""
    heading: str
    comment: str


class Review:
    def __init__(
        self, game: Game, deal: Deal, seats: tuple[Seat, ...], seat: int, rival: str = ""
    ) -> None:
        """A `rival` played the seat in place of the player, and is not judged."""
        self._game, self.deal, self._seats, self._seat, self._rival = game, deal, seats, seat, rival
        self.moved = Signal[()]()
        """The moment is different."""
        self.progressed = Signal[()]()
        """There is one more verdict, or the analysis is over."""
        self._stages = [*deal.history(), deal]
        self.turns = review.turns_of(self._stages, seat)
        self.verdicts: dict[int, Verdict] = {}
        self.point: TurningPoint | None = None
        self.step = self.turns[0].index if self.turns else 0
        self.is_asking = False
        """The player sits in another's seat, to ask why they played so."""
        self._has_stepped = False
        self._hint: Hint | None = None
        self._old_accuracy = game.ratings.old_accuracies.get(key_of(deal, seat))
        self._analysis, self._asking = JobSlot(game.runner), JobSlot(game.runner)
        self._analysis.start(Job(self._analyse, self._receive, self.conclude))

    @property
    def is_analysing(self) -> bool:
        return self._analysis.is_busy

    @property
    def moment(self) -> Moment:
        stage, coming = self._stages[self.step], self._coming
        snapshot = Snapshot(view=stage.view(self._seat), seats=self._seats)
        verdict = None if self._rival else self.verdicts.get(self.step)
        better = verdict.best if verdict and verdict.hint else None
        comment, turn = reviews.comment(snapshot, coming, verdict, self._rival), stage.board.turn
        heading = reviews.moment(snapshot, stage.outcome)
        if self.is_asking and coming:
            name = self._rival if turn == self._seat else names.player(snapshot, turn)
            snapshot = replace(snapshot, view=stage.view(turn))
            comment = tr("Thinking…")
            if hint := self._hint:
                comment = reviews.from_their_seat(snapshot, name, coming, hint)
                better = hint.action if hint.action != coming else None
        cards = _card_of(coming), _card_of(better)
        return Moment(stage, snapshot, *cards, self.is_asking, heading, comment)

    @property
    def hint(self) -> Hint | None:
        """The one that the moment's comment gives, if any."""
        if self.is_asking or self._rival:
            return self._hint if self.is_asking else None
        verdict = self.verdicts.get(self.step)
        return verdict.hint if verdict else None

    def showing(self) -> Showing:
        assert self.hint is not None
        return Showing(self._game, self.hint, self._seats, self._stages[self.step])

    @property
    def may_ask(self) -> bool:
        is_anothers = self._stages[self.step].board.turn != self._seat or bool(self._rival)
        return self._coming is not None and is_anothers

    @property
    def accuracy(self) -> str:
        rated = self._game.ratings.deals.get(key_of(self.deal, self._seat))
        return reviews.accuracy(rated.marks.accuracy if rated else None, self._old_accuracy)

    @property
    def prospects(self) -> list[tuple[int, Prospect]]:
        points = review.prospects_of(self.deal, self._seat, self.verdicts.values())
        return points if self._is_whole else points[: len(self.verdicts)]

    @property
    def costliest(self) -> list[Verdict]:
        is_told = not (self._rival or self.is_analysing)
        return review.costliest(list(self.verdicts.values())) if is_told else []

    @property
    def marks(self) -> dict[str, int]:
        """The steps of the costliest choices, by name."""
        marks = {}
        for number, verdict in enumerate(self.costliest, 1):
            board = self._stages[verdict.index].board
            is_call = board.phase is Phase.CALLING
            name = tr("{number}: the call") if is_call else tr("{number}: trick {trick}")
            marks[name.format(number=number, trick=board.trick_number)] = verdict.index
        return marks

    @property
    def story(self) -> str:
        """How the deal ended, what turned it, and the player's own part."""
        told = [reviews.ending(self.deal, self._seat)]
        told += [reviews.turning_point(self.point, self._seat)] if self.point else []
        if not self._is_whole:
            told.append(tr("The analysis was stopped."))
        elif not self._rival:
            told.append(reviews.own_part(self.deal, self._worst))
        return " ".join(filter(None, told))

    def go_to(self, step: int) -> None:
        self._has_stepped, self.is_asking = True, False
        self._asking.cancel()
        self.step = max(0, min(len(self._stages) - 1, step))
        self.moved.emit()

    def go_by(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def go_to_own_turn(self, direction: int) -> None:
        ahead = [turn.index for turn in self.turns if (turn.index - self.step) * direction > 0]
        beyond = direction * len(self._stages)
        self.go_to(min(ahead, key=lambda index: abs(index - self.step), default=beyond))

    def ask_why(self) -> None:
        """Start or stop asking why another seat played as it did."""
        self._has_stepped, self.is_asking, self._hint = True, not self.is_asking, None
        self._asking.cancel()
        if self.is_asking:
            stage, played, budget = self._stages[self.step], self._coming, self._game.budget
            assert played is not None
            view = stage.view(stage.board.turn)
            if team_of(view.seat) == team_of(self._seat):
                view = replace(view, habits=self._game.settings.habits)
            self._asking.start(
                Job(
                    lambda stop: [account_for(view, budget(stop, THINK_MS), played)], self._hear_why
                )
            )
        self.moved.emit()

    def conclude(self) -> None:
        """With the verdicts so far. It goes to the worst moment, unless the player has moved."""
        self._analysis.cancel()
        self.progressed.emit()
        if self._worst and not self._has_stepped:
            self.go_to(self._worst.index)
        elif self.point and not self._has_stepped:
            self.go_to(self.point.index + 1)

    def try_again(self) -> "SecondTry":
        return SecondTry(self._game, self._stages[self.step], self._seats, self._seat)

    def close(self) -> None:
        self._analysis.cancel()
        self._asking.cancel()

    @property
    def _coming(self) -> Action | None:
        return self.deal.actions[self.step] if self.step < len(self.deal.actions) else None

    @property
    def _worst(self) -> Verdict | None:
        return max(self.costliest, key=lambda verdict: verdict.cost, default=None)

    @property
    def _is_whole(self) -> bool:
        return len(self.verdicts) == len(self.turns)

    def _analyse(self, stop: Flag) -> Iterator[Verdict | TurningPoint]:
        yield from review.review(self.turns, self._game.budget(stop))
        # On one core, as for the deal's result, so that the two name the same trick.
        yield from filter(None, [find_turning_point(self.deal, self._seat, Budget(stop=stop))])

    def _receive(self, found: Verdict | TurningPoint) -> None:
        if isinstance(found, TurningPoint):
            self.point = found
            return
        self.verdicts[found.index] = found
        self.progressed.emit()
        if found.index == self.step:
            self.moved.emit()

    def _hear_why(self, hint: Hint) -> None:
        self._hint = hint
        self.moved.emit()


class SecondTry(LocalSession):
    """A deal played on against the bots, from one moment of it."""

    is_practice, tells_match = True, False

    def __init__(self, game: Game, deal: Deal, seats: tuple[Seat, ...], own: int) -> None:
        super().__init__(game, Terms(game.settings.habits))
        level = game.settings.opponent_level
        players = tuple(
            replace(seat, level=None if at == own else seat.level if seat.level in BOTS else level)
            for at, seat in enumerate(seats)
        )
        rules = replace_rules(deal.board.rules, match_end="deals", match_target=1)
        dealt = Match.start(rules, players).dealt(deal.board.dealer, deal.dealt)
        self.sit(PreparedMatch(reduce(Match.apply, deal.actions, dealt), own, Event.OPENED))

    def start_again(self) -> None:
        self.sit(self._prepared)


def _card_of(action: Action | None) -> Card | None:
    return action.card if isinstance(action, Hide) else action if isinstance(action, Card) else None
