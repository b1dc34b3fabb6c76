"""A player's score pad for real cards: everything that can be written on it."""

import os
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from random import Random, SystemRandom

from msgspec.structs import replace

from engine.cards import SEATS
from engine.errors import IllegalError
from engine.helpers.player_text import tidy_name
from engine.house_rules import write_rules
from engine.house_rules.rules import Rules
from engine.language.speech import phrase
from engine.progress.pad_facts import (
    PAD_DEAL,
    PAD_EVENING,
    PAD_MATCH,
    DealFact,
    Evening,
    EveningFact,
    MatchFact,
    PadMatch,
    evenings_from,
)
from engine.progress.pad_tally import Ending, Tally
from engine.progress.store import Store


class ScorePad:
    """Each change is on disk when it returns, or raises IllegalError and changes nothing.

    A dealer is a chair, and a deal is named by its entry's id. Another copy of the game may write
    at any time, so show `evening` afresh after a change, even one that was refused.
    """

    def __init__(
        self,
        store: Store,
        player: str,
        rng: Random | None = None,
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._store, self._player, self._rng, self.now = store, player, rng or SystemRandom(), now

    @property
    def evening(self) -> Evening | None:
        """The one that is open."""
        return next(iter(self._evenings()), None)

    @property
    def evenings(self) -> list[Evening]:
        """Those with a deal on them, the latest first."""
        played = (each for each in self._evenings() if each.has_deals)
        return sorted(played, key=lambda each: each.matches[0].fact.started, reverse=True)

    def begin(self, names: Sequence[str], rules: Rules, rules_name: str = "") -> None:
        """A new evening, whose first dealer is drawn by lot. The last one is kept."""
        tidy, evening, day = checked_names(names), _new_id(), self.now().astimezone().date()
        self._add(MatchFact(evening, 0, self._at(), self.now(), *_written(rules, rules_name)))
        self._add(EveningFact(evening, self._at(), day, tidy, self._rng.choice(SEATS)))

    def reopen(self, evening: Evening) -> None:
        self._add(replace(evening.fact, at=self._at()))

    def amend(self, names: Sequence[str], rules: Rules, rules_name: str = "") -> None:
        """The names change for the whole evening. The latest match is scored by the new rules."""
        evening, tidy = self._open(), checked_names(names)
        if tidy != evening.fact.names:
            self._add(replace(evening.fact, at=self._at(), names=tidy))
        match, (written, name) = evening.match, _written(rules, rules_name)
        if (rules, name) != (match.tally.rules, match.fact.rules_name):
            self._add(replace(match.fact, at=self._at(), rules=written, rules_name=name))

    def choose_dealer(self, chair: int) -> None:
        """Of the deal in play, where the table departs from the rules or from the lot."""
        deal, evening = self._deal_in_play(), self._open()
        is_due = chair == _due_before(evening, evening.match, len(evening.match.deals))
        self._add(replace(deal, at=self._at(), dealer=None if is_due else chair))

    def record(self, ending: Ending, team: int = 0) -> None:
        deal, match = self._deal_in_play(), self._open().match
        _check(match.tally, ending)
        elapsed_s = max(0, int((self.now() - match.fact.started).total_seconds()))
        self._add(replace(deal, at=self._at(), ending=ending, team=team, elapsed_s=elapsed_s))

    def take_back(self) -> None:
        """The evening's last deal is in play again, and so is its match."""
        matches = self._open().matches
        if last := next((each.deals[-1] for each in reversed(matches) if each.deals), None):
            at = self._at()
            later = [each.in_play for each in matches if each.fact.match >= last.match]
            struck = (replace(each, at=at, dealer=None) for each in later if each)
            self._store.add(self._player, PAD_DEAL, *struck, replace(last, at=at, ending=None))

    def correct(self, deal: str, ending: Ending, team: int = 0) -> None:
        match, index = self._find(deal)
        _check(match.tally.lines[index].before, ending)
        self._add(replace(match.deals[index], at=self._at(), ending=ending, team=team))

    def correct_dealer(self, deal: str, chair: int) -> None:
        """If it is who the rules have, the deal follows later corrections again."""
        match, index = self._find(deal)
        dealer = None if chair == _due_before(self._open(), match, index) else chair
        self._add(replace(match.deals[index], at=self._at(), dealer=dealer))

    def insert_before(self, deal: str, ending: Ending, team: int = 0) -> None:
        """A deal that was missed. A dealer who was chosen at that point dealt the missed one."""
        match, index = self._find(deal)
        _check(match.tally.lines[index].before, ending)
        later, at = match.deals[index], self._at()
        place = (match.deals[index - 1].place + later.place) / 2 if index else later.place - 1
        missed = replace(later, deal=_new_id(), at=at, place=place, ending=ending, team=team)
        # With the later deal's time, it would end a match for minutes in that deal's place.
        missed = replace(missed, elapsed_s=match.deals[index - 1].elapsed_s if index else 0)
        self._store.add(self._player, PAD_DEAL, missed, replace(later, at=at, dealer=None))

    def strike_out(self, deal: str) -> None:
        """A dealer who was chosen for it deals the next one instead."""
        match, index = self._find(deal)
        fact, at = match.deals[index], self._at()
        following = next(iter(match.deals[index + 1 :]), match.in_play)
        changed = [replace(fact, at=at, ending=None, dealer=None if following else fact.dealer)]
        if following and following.dealer is None:
            changed.append(replace(following, at=at, dealer=fact.dealer))
        self._store.add(self._player, PAD_DEAL, *changed)

    def next_match(self) -> None:
        match = self._open().match
        if match.tally.end:
            number = match.fact.match + 1
            self._add(replace(match.fact, match=number, at=self._at(), started=self.now()))

    def _evenings(self) -> Iterable[Evening]:
        facts, player = self._store.facts, self._player
        return evenings_from(
            facts(player, PAD_EVENING), facts(player, PAD_MATCH), facts(player, PAD_DEAL)
        )

    def _open(self) -> Evening:
        if evening := self.evening:
            return evening
        raise IllegalError(phrase("The cards have not been dealt."))

    def _deal_in_play(self) -> DealFact:
        match = self._open().match
        if match.tally.end:
            raise IllegalError(phrase("The match is already over."))
        place = match.deals[-1].place + 1 if match.deals else 1.0
        fact = match.fact
        return match.in_play or DealFact(fact.evening, fact.match, _new_id(), fact.at, place)

    def _find(self, deal: str) -> tuple[PadMatch, int]:
        for match in self._open().matches:
            for index, each in enumerate(match.deals):
                if each.deal == deal:
                    return match, index
        raise IllegalError(phrase("That deal is no longer on the pad."))

    def _at(self) -> datetime:
        """Now, or later than every fact if the clock has been put back."""
        facts, player = self._store.facts, self._player
        times = [each.at for each in facts(player, PAD_EVENING)]
        times += [each.at for each in facts(player, PAD_MATCH)]
        times += [each.at for each in facts(player, PAD_DEAL)]
        now = self.now()
        return max(now, max(times, default=now) + timedelta(microseconds=1))

    def _add(self, fact: EveningFact | MatchFact | DealFact) -> None:
        match fact:
            case EveningFact():
                self._store.add(self._player, PAD_EVENING, fact)
            case MatchFact():
                self._store.add(self._player, PAD_MATCH, fact)
            case DealFact():
                self._store.add(self._player, PAD_DEAL, fact)


def checked_names(names: Sequence[str]) -> tuple[str, ...]:
    """As they will be kept. No two may be alike, or "Ali deals" would settle nothing."""
    tidy = tuple(map(tidy_name, names))
    for chair, name in enumerate(tidy):
        if name and name.casefold() in map(str.casefold, tidy[:chair]):
            sentence = phrase("There is already a player called {name}.")
            raise IllegalError(sentence, name=name)
    return tidy


def _due_before(evening: Evening, match: PadMatch, index: int) -> int:
    """Who would have dealt that deal if the players had not chosen."""
    if index:
        line = match.tally.lines[index - 1]
        return line.before.after([line.entry]).dealer
    position = evening.matches.index(match)
    return evening.matches[position - 1].tally.dealer if position else evening.fact.first_dealer


def _check(tally: Tally, ending: Ending) -> None:
    if ending not in tally.endings:
        raise IllegalError(phrase("The rules do not allow that at this point."))


def _written(rules: Rules, name: str) -> tuple[dict[str, object], str]:
    return write_rules(rules), tidy_name(name)


def _new_id() -> str:
    return os.urandom(8).hex()
