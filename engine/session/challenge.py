"""A challenge in progress: the player's deals, and `master` playing the same in the background."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from threading import Event

from msgspec.structs import replace

from engine.bots.search.budget import Budget
from engine.challenge.code import DEALS, Challenge
from engine.challenge.play import BOT_LAYOUTS, SEAT, masters_match, match_of, replayed, spelled
from engine.challenge.scorecard import DealScore, Help, Scorecard
from engine.challenge.shuffle import bot_seed_of
from engine.coach.rating import mark_deal, total
from engine.deal import Deal
from engine.errors import InputError
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.today import rules_name
from engine.presentation.words.names import game_name
from engine.session.game import Game
from engine.session.local import LocalSession, PreparedMatch, Terms
from engine.session.seating import seat_names
from engine.session.session import Move
from engine.snapshot import Request

_HELPS = {Request.UNDO: Help.UNDO, Request.HINT: Help.HINT}


class ChallengeRun:
    def __init__(self, game: Game, challenge: Challenge) -> None:
        self.game, self.challenge = game, challenge
        self.changed = Signal[()]()
        self.card = game.challenges.card_of(challenge).brought_up_to_date()
        self.rules_name = rules_name(game.settings, challenge)
        self._master, self._measuring = JobSlot(game.runner), JobSlot(game.runner)
        work = partial(_masters_play, challenge, len(self.card.masters) + 1)
        self._master.start(Job(work, lambda score: self.keep(self.card.with_masters(score))))
        self._measure()

    def next_deal(self) -> "ChallengeDeal | None":
        if (number := self.card.next_deal) is None:
            return None
        if self.card.begun:
            self.keep(self.card.with_help(Help.RESTART))
        return ChallengeDeal(self, number)

    def plays(self, index: int) -> dict[str, Deal]:
        """One deal as the player and `master` played it, by name. It may raise InputError."""
        scores = {tr("You"): self.card.yours[index], tr("Master"): self.card.masters[index]}
        return {
            name: replayed(self.challenge, index + 1, each.play) for name, each in scores.items()
        }

    def keep(self, card: Scorecard) -> None:
        if card != self.card:
            self.card = card
            self.game.challenges.keep(card)
            self._measure()
            self.changed.emit()

    def close(self) -> None:
        self._master.cancel()
        self._measuring.cancel()

    def _measure(self) -> None:
        """The accuracy of the player's first deal that lacks it, and then of the next."""
        waiting = [at for at, each in enumerate(self.card.yours) if each.awaits_accuracy]
        if waiting and not self._measuring.is_busy:
            index = waiting[0]
            work = partial(_measured, self.challenge, index + 1, self.card.yours[index])
            self._measuring.start(
                Job(
                    work,
                    lambda score: self.keep(self.card.with_measured(score, index)),
                    self._measure,
                )
            )


class ChallengeDeal(LocalSession):
    tells_match = False

    def __init__(self, run: ChallengeRun, number: int) -> None:
        settings, challenge = run.game.settings, run.challenge
        super().__init__(run.game, Terms(undo=settings.undo))
        self._run, self.number = run, number
        self._is_over = self._has_moved = False
        self.heading = tr("{game} · deal {number} of {deals}").format(
            game=game_name(challenge.rules, run.rules_name), number=number, deals=DEALS
        )
        match = match_of(challenge, number, seat_names(settings, challenge.rules, SEAT))
        named, seed = replace(match, rules_name=run.rules_name), bot_seed_of(challenge.seed, number)
        self.sit(PreparedMatch(named, SEAT, bot_seed=seed, layouts=BOT_LAYOUTS))

    @property
    def would_restart(self) -> bool:
        """Whether leaving now would count as restarting the deal."""
        return self._has_moved and not self._is_over

    def take(self, move: Move) -> bool:
        if not self._is_over:
            self._has_moved, card = True, replace(self._run.card, begun=True)
            kind = _HELPS.get(move.choice) if isinstance(move.choice, Request) else None
            self._run.keep(card.with_help(kind) if kind else card)
        return super().take(move)

    def _count(self, match: Match, seat: int) -> None:
        if not self._is_over:
            self._is_over = True
            card = self._run.card.with_yours(_score_of(self._run.challenge, match))
            self._run.keep(card if card.next_deal else replace(card, finished_on=date.today()))
            self._game.history.keep(match, seat)
        super()._count(match, seat)


def _score_of(challenge: Challenge, match: Match) -> DealScore:
    assert match.result is not None
    return replace(DealScore.of(challenge, match.result), play=spelled(match), awaits_accuracy=True)


def _measured(
    challenge: Challenge, number: int, score: DealScore, stop: Event
) -> Iterator[DealScore]:
    try:
        marked = mark_deal(replayed(challenge, number, score.play), SEAT, Budget(stop=stop))
        share = total(each.marks for each in marked).accuracy
    except InputError:  # A stored play that is damaged keeps its result, with no accuracy.
        share = None
    if not stop.is_set():
        accuracy = None if share is None else round(100 * share)
        yield replace(score, accuracy=accuracy, awaits_accuracy=False)


def _masters_play(challenge: Challenge, first_deal: int, stop: Event) -> Iterator[DealScore]:
    for number in range(first_deal, DEALS + 1):
        if (match := masters_match(challenge, number, stop)) is None:
            return
        yield from _measured(challenge, number, _score_of(challenge, match), stop)
