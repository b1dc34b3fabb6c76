"""After a deal the player praises or scolds partner, who answers for any card that it played."""

from collections.abc import Iterator
from enum import Enum
from functools import partial
from random import Random
from threading import Event

from msgspec.structs import replace

from engine.bots.cast import CAST
from engine.cards import Card, partner_of
from engine.coach.account import Account, account_of, most_telling
from engine.coach.review import turns_of
from engine.coach.why import Why
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import phrase, tr
from engine.presentation.words import advice, names, own_reasons
from engine.presentation.words.banter import Retort
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import voice_of
from engine.session.epilogue import deal_in
from engine.session.game import Game
from engine.snapshot import Snapshot
from engine.tricks import Play


class Tone(Enum):
    """What its button says, and what the player does."""

    PRAISE = phrase("Praise partner"), phrase("Well played, partner!")
    SCOLD = phrase("Scold partner"), phrase("Partner, what was that?")

    def __init__(self, offer: str, words: str) -> None:
        self.offer, self.words = offer, words


_RETORTS = {
    Tone.PRAISE: (Retort.UNDESERVED, Retort.THANKS),
    Tone.SCOLD: (Retort.APOLOGY, Retort.DEFENCE),
}
"""For a poor card, and for a sound one."""


def can_talk(game: Game, snapshot: Snapshot) -> bool:
    """Only after a deal, and to a character who played a card in it and kept to the rules."""
    seat = partner_of(snapshot.view.seat)
    revoke = snapshot.result.revoke if snapshot.result else None
    has_played = any(play.seat == seat for play in snapshot.view.board.plays())
    if revoke and revoke.seat == seat:
        return False
    is_character = snapshot.seats[seat].character in CAST
    return game.settings.reactions and bool(snapshot.open_hands) and is_character and has_played


class PartnerTalk:
    """It begins with the card that most deserves the tone."""

    def __init__(self, game: Game, snapshot: Snapshot, tone: Tone) -> None:
        self._game, self.snapshot, self.tone = game, snapshot, tone
        self.seat = partner_of(snapshot.view.seat)
        self.character = snapshot.seats[self.seat].character
        deal, habits = deal_in(snapshot), game.settings.habits
        self._turns = [
            replace(turn, view=replace(turn.view, habits=habits))
            for turn in turns_of([*deal.history(), deal], self.seat)
            if turn.played in turn.view.legal_cards()
        ]
        self.changed = Signal[()]()
        self._at: int | None = None
        self._answers: dict[int, str] = {}
        self._thinking = JobSlot(game.runner)
        self._thinking.start(Job(partial(self._think, None), self._hear))

    @property
    def trick(self) -> tuple[Play, ...]:
        """The one in question, once that is known."""
        if self._at is None:
            return ()
        board = self.snapshot.view.board
        tricks = (*(each.plays for each in board.tricks), board.trick)
        return tricks[len(self._turns[self._at].view.board.tricks)]

    @property
    def subject(self) -> str:
        cards = [play.card for play in self.trick if play.seat == self.seat]
        if self._at is None or not cards:
            return ""
        number = self._turns[self._at].view.board.trick_number
        return tr("Trick {number}: the {card}").format(
            number=number, card=names.card_name(cards[0])
        )

    @property
    def answer(self) -> str:
        """Empty while partner thinks."""
        return "" if self._at is None else self._answers.get(self._at, "")

    def can_step(self, by: int) -> bool:
        return self._at is not None and 0 <= self._at + by < len(self._turns)

    def step(self, by: int) -> None:
        """To an earlier or a later trick."""
        if self._at is not None and self.can_step(by):
            self._at += by
            self._thinking.cancel()
            if not self.answer:
                self._thinking.start(Job(partial(self._think, self._at), self._hear))
            self.changed.emit()

    def close(self) -> None:
        self._thinking.cancel()

    def _think(self, at: int | None, stop: Event) -> Iterator[tuple[int, Account]]:
        budget = self._game.budget(stop)
        if at is None:
            at = most_telling(self._turns, budget, was_good=self.tone is Tone.PRAISE)
        yield at, account_of(self._turns[at], CAST[self.character].quirk, budget)

    def _hear(self, found: tuple[int, Account]) -> None:
        self._at, account = found
        sentences = self._told(account)
        if not self._answers:
            retorts = _RETORTS[self.tone][account.reason is not None]
            if retort := self._game.evening.fresh(retorts.value, Random(self.subject)):
                sentences.insert(0, tr(retort))
        self._answers[self._at] = " ".join(sentences)
        self.changed.emit()

    def _told(self, account: Account) -> list[str]:
        say = voice_of(self.snapshot.view.board.rules)
        if reason := account.reason:
            sentence = own_reasons.SENTENCES.get(reason.why, own_reasons.SENTENCES[Why.DID_BEST])
            return [advice.filled(self.snapshot, sentence, reason)]
        limit = own_reasons.LIMITS[CAST[self.character].level]
        cause = say(CHARACTERS[self.character].excuse if account.by_quirk else limit)
        if isinstance(account.better, Card):
            admission = tr("Even from my seat, the {card} was better.")
            return [cause, admission.format(card=names.card_name(account.better))]
        return [cause, tr("Even from my seat, there was a better move.")]
