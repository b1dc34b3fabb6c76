"""A match: its players, the deals so far and the deal on the table."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import reduce
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action, parse_action
from engine.board import Board
from engine.cards import Hand, parse_cards
from engine.deal import Deal
from engine.errors import IllegalError
from engine.house_rules.rules import Rules
from engine.language.speech import phrase
from engine.score import MatchEnd, Result, Score, match_end, score_deal
from engine.snapshot import Seat


class DealLog(Struct, frozen=True):
    """A deal as a record spells it, which is far smaller than a `Deal`."""

    dealer: int
    hands: tuple[str, ...]
    actions: tuple[str, ...]
    undos: int = 0
    hints: int = 0
    helped: tuple[int, ...] = ()
    """The indexes of the actions that followed a hint or an undo, or were played for a person."""
    conceded: int | None = None
    """The team that gave the deal up after these actions."""

    @property
    def not_own(self) -> Sequence[int]:
        """The actions left out of ratings. That is all, if a record does not say which had help."""
        return self.helped or range(len(self.actions) if self.undos or self.hints else 0)


class Match(Struct, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]
    id: str
    started: str
    elapsed_s: float = 0.0
    abandoned: bool = False
    earlier: tuple[DealLog, ...] = ()
    earlier_results: tuple[Result, ...] = ()
    deal: Deal | None = None
    """The latest deal, finished or not."""
    undos: int = 0
    hints: int = 0
    rules_name: str = ""
    """What the players call these rules, if they have saved them by name."""
    helped: tuple[int, ...] = ()

    @classmethod
    def start(cls, rules: Rules, seats: tuple[Seat, ...], rules_name: str = "") -> Match:
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        return cls(rules, seats, id=os.urandom(16).hex(), started=now, rules_name=rules_name)

    @property
    def result(self) -> Result | None:
        """The latest deal's line, once it is over."""
        deal = self.deal
        return score_deal(deal.score, deal.board, deal.outcome) if deal and deal.outcome else None

    @property
    def results(self) -> tuple[Result, ...]:
        return (*self.earlier_results, result) if (result := self.result) else self.earlier_results

    @property
    def end(self) -> MatchEnd | None:
        if result := self.result:
            return match_end(self.rules, result, len(self.earlier) + 1, self.elapsed_s)
        return None

    @property
    def logs(self) -> tuple[DealLog, ...]:
        if self.deal is None:
            return ()
        hands = tuple(" ".join(hand) for hand in self.deal.dealt)
        actions = tuple(sys.intern(str(action)) for action in self.deal.actions)
        outcome, helps = self.deal.outcome, (self.undos, self.hints, self.helped)
        conceded = int(not outcome.winner) if outcome and outcome.conceded else None
        latest = DealLog(self.deal.board.dealer, hands, actions, *helps, conceded)
        return (*self.earlier, latest)

    def deal_at(self, index: int) -> Deal:
        """Any of its deals, counted from 0, played again from its log."""
        log, before = self.logs[index], self.results[:index]
        redeals = len(list(takewhile(lambda result: result.winner is None, reversed(before))))
        board = Board.start(self.rules, log.dealer, redeals)
        deal = Deal(
            board, tuple(map(parse_cards, log.hands)), before[-1].score if before else Score()
        )
        deal = reduce(Deal.apply, map(parse_action, log.actions), deal)
        return deal if log.conceded is None else deal.conceded_by(log.conceded)

    def dealt(self, dealer: int, hands: tuple[Hand, ...]) -> Match:
        """The match with its next deal on the table."""
        score, redeals = Score(), 0
        if self.deal:
            result = self.result
            if result is None:
                raise IllegalError(phrase("The deal before it is unfinished."))
            if self.end:
                raise IllegalError(phrase("The match is already over."))
            if dealer != result.next_dealer:
                raise IllegalError(
                    phrase("The dealer is seat {dealer}, but it is seat {due}'s turn to deal."),
                    dealer=dealer,
                    due=result.next_dealer,
                )
            score = result.score
            redeals = self.deal.board.redeals + 1 if result.winner is None else 0
        return replace(
            self,
            earlier=self.logs,
            earlier_results=self.results,
            deal=Deal(Board.start(self.rules, dealer, redeals), hands, score),
            undos=0,
            hints=0,
            helped=(),
        )

    def with_help(self) -> Match:
        """The next action will not be the player's unaided choice."""
        index = len(self.deal.actions) if self.deal else 0
        return replace(self, helped=tuple(sorted({*self.helped, index})))

    def conceded_by(self, team: int) -> Match:
        if self.deal is None:
            raise IllegalError(phrase("The cards have not been dealt."))
        return replace(self, deal=self.deal.conceded_by(team))

    def apply(self, action: Action) -> Match:
        if self.deal is None:
            raise IllegalError(phrase("The cards have not been dealt."))
        return replace(self, deal=self.deal.apply(action))
