"""A match that is played with real cards, scored from how each deal is said to have ended.

Players are known here by their chairs, which are counted anticlockwise round the table. So nobody
moves when the direction of play is changed, and chairs 0 and 2 are team 0, as seats 0 and 2 are.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.board import Board
from engine.cards import chair_of
from engine.house_rules.rules import Rules
from engine.outcome import Court, Outcome, court_of_all_thirteen, usual_court
from engine.score import MatchEnd, Result, Score, match_end, score_deal


class Ending(StrEnum):
    """How a deal ended. The values are stored. A court by streak follows by itself from a win."""

    WIN = "win"
    COURT = "court"
    ALL_THIRTEEN = "all-thirteen"
    """Where they are worth more than a court."""
    REVOKE = "revoke"
    REDEAL = "redeal"


class Entry(NamedTuple):
    """What the players said of one deal."""

    id: str
    ending: Ending
    team: int = 0
    """The winners. It means nothing for a redeal."""
    dealer: int | None = None
    """A chair, where the players chose the dealer themselves."""
    elapsed_s: int = 0


class Line(NamedTuple):
    entry: Entry
    before: "Tally"
    """The match as it stood when this deal was dealt, without its lines."""
    result: Result | None
    """None for a deal that a correction has left after the end of its match."""


class Tally(Struct, frozen=True):
    """A match so far, and who deals next."""

    rules: Rules
    dealer: int
    """A chair."""
    is_chosen: bool = False
    """The players chose that dealer, and the rules did not."""
    score: Score = Score()
    redeals: int = 0
    last: Result | None = None
    """The deal that settled who deals. It may be of the match before."""
    end: MatchEnd | None = None
    lines: tuple[Line, ...] = ()

    @property
    def board(self) -> Board:
        return Board.start(self.rules, chair_of(self.dealer, self.rules.direction), self.redeals)

    @property
    def caller(self) -> int:
        """A chair. Where nobody calls, it is who leads."""
        return chair_of(self.board.caller, self.rules.direction)

    @property
    def endings(self) -> list[Ending]:
        """Those that the rules allow the next deal."""
        allowed = {
            Ending.ALL_THIRTEEN: self.rules.rewards_all_thirteen,
            Ending.REVOKE: self.rules.revoke == "penalise",
            Ending.REDEAL: self.board.allows_redeal,
        }
        return [each for each in Ending if allowed.get(each, True)]

    def dealt_by(self, chair: int | None) -> "Tally":
        """With the dealer that the players chose, if they did."""
        if chair is None or chair == self.dealer:
            return self
        return replace(self, dealer=chair, is_chosen=True)

    def result_of(self, ending: Ending, team: int) -> Result:
        """What the next deal would score if it ended so."""
        return score_deal(self.score, self.board, _outcome(self.rules, ending, team))

    def after(self, entries: Iterable[Entry]) -> "Tally":
        tally, lines = replace(self, lines=()), list(self.lines)
        for entry in entries:
            if tally.end:
                lines.append(Line(entry, tally, None))
                continue
            tally = tally.dealt_by(entry.dealer)
            result = tally.result_of(entry.ending, entry.team)
            lines.append(Line(entry, tally, result))
            tally = Tally(
                self.rules,
                dealer=chair_of(result.next_dealer, self.rules.direction),
                score=result.score,
                redeals=tally.redeals + 1 if result.winner is None else 0,
                last=result,
                end=match_end(self.rules, result, len(lines), entry.elapsed_s),
            )
        return replace(tally, lines=tuple(lines))

    def next_match(self, rules: Rules) -> "Tally":
        """The score starts again, and the deal goes on round the table."""
        return Tally(rules, self.dealer, last=self.last)


def _outcome(rules: Rules, ending: Ending, team: int) -> Outcome:
    """An ending that was entered under other rules counts as the nearest that these have."""
    match ending:
        case Ending.REDEAL:
            return Outcome(None)
        case Ending.WIN:
            return Outcome(team)
        case Ending.REVOKE:
            return Outcome(team, Court.REVOKE)
        case Ending.ALL_THIRTEEN if rules.rewards_all_thirteen:
            return Outcome(team, court_of_all_thirteen(rules))
    return Outcome(team, usual_court(rules))
