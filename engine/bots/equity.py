"""The chance of winning the match from a score, as a backgammon program has it.

The next few deals are worked out exactly, from how often each ending falls. Beyond them, the lead
is weighed against the spread of the deals that remain.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import ceil, erf, sqrt
from typing import NamedTuple

from engine.cards import HAND_SIZE, team_of
from engine.house_rules.rules import Rules
from engine.outcome import TEAMS, Court, court_of_all_thirteen
from engine.score import Score, court_with_streak, lead_of, progress, score_after
from engine.view import View

_EXACT_DEALS = 6
"""With the deal on the table, that is the whole of a usual match."""
_USUAL_DEAL_S = 150


class Ending(NamedTuple):
    winner: int
    court: Court | None = None
    """ALL_THIRTEEN stands for any court made in play, and BAVNEY for one that is worth more."""


class _Rates(NamedTuple):
    """Shares of all deals between strong players, from `tests.benchmarks.endings`."""

    callers_win: float
    callers_court: float
    dealers_court: float


_RATES = {
    ("first-seven", False): _Rates(0.61, 0.067, 0.021),
    ("all-thirteen", False): _Rates(0.61, 0.001, 0.0003),
    ("all-thirteen", True): _Rates(0.64, 0.26, 0.08),
    ("all-tens", False): _Rates(0.74, 0.094, 0.049),
    ("all-tens", True): _Rates(0.73, 0.24, 0.11),
}
"""By the kind of court, and whether there is a pile."""
_CALLERS_WIN_WITHOUT_THE_TIE = 0.68
"""In Mendikot, where two tens each go to the side with more tricks."""
_BAVNEYS_A_COURT = 0.04


def chances_after(view: View) -> dict[Ending, float]:
    """Team 0's chance of the match after each way that this deal can end."""
    rules = view.board.rules
    if rules.match_end == "minutes":
        rules = replace(rules, match_end="deals", match_target=_deals_in_the_time(view))
    return _chances_after(rules, view.score, team_of(view.board.caller))


@lru_cache(maxsize=4096)
def _chances_after(rules: Rules, score: Score, callers: int) -> dict[Ending, float]:
    future = _Future(rules)
    return {
        ending: future.after(score, callers, ending, _EXACT_DEALS)
        for ending, _ in future.endings[callers]
    }


def _deals_in_the_time(view: View) -> int:
    """How many the match will have had in all, at its pace so far."""
    finished = sum(view.score.deals)
    played = finished + len(view.board.tricks) / HAND_SIZE
    elapsed_s = played * _USUAL_DEAL_S if view.elapsed_s is None else view.elapsed_s
    pace_s = (elapsed_s + _USUAL_DEAL_S) / (played + 1)
    left_s = view.board.rules.match_target * 60 - elapsed_s
    return max(finished + 1, ceil(played + left_s / pace_s))


class _Future:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.endings = [list(_endings(rules, callers)) for callers in TEAMS]
        """Each with its chance, by the team that calls."""
        self._known: dict[tuple[Score, int, int], float] = {}
        gains = [
            (chance, self._counted(self._scored(Score(), 0, ending))[ending.winner])
            for ending, chance in self.endings[0]
        ]
        by_streak = 1 / (2 ** min(rules.streak_court, 30) - 1) if rules.streak_court else 0
        self._gain = sum(chance * gain for chance, gain in gains) + by_streak
        self._variance = sum(chance * gain**2 for chance, gain in gains) + by_streak

    def after(self, before: Score, callers: int, ending: Ending, depth: int) -> float:
        rules, score = self._rules, self._scored(before, callers, ending)
        if progress(rules, score, 0) >= rules.match_target and (lead := lead_of(rules, score)):
            return lead.winner == 0
        if depth == 0:
            return self._estimate(score)
        # The losers deal, so the winners call.
        key = (score, ending.winner, depth)
        if key not in self._known:
            self._known[key] = sum(
                chance * self.after(score, ending.winner, then, depth - 1)
                for then, chance in self.endings[ending.winner]
            )
        return self._known[key]

    def _scored(self, before: Score, callers: int, ending: Ending) -> Score:
        """The next score without the parts that cannot matter, so that the cache hits more."""
        rules, winner = self._rules, ending.winner
        made = court_of_all_thirteen(rules) if ending.court is Court.BAVNEY else ending.court
        court = court_with_streak(rules, before, winner, made)
        score = score_after(rules, before, winner, court, dealers_won=winner != callers)
        streak = score.streak if rules.streak_court else (0, 0)
        match rules.match_end:
            case "points":
                return Score(streak=streak, points=score.points)
            case "courts":
                return Score(courts=score.courts, streak=streak)
        level = min(score.courts)
        return Score(score.deals, (score.courts[0] - level, score.courts[1] - level), streak)

    def _counted(self, score: Score) -> tuple[int, int]:
        return score.points if self._rules.match_end == "points" else score.courts

    def _estimate(self, score: Score) -> float:
        rules, (ours, theirs) = self._rules, self._counted(score)
        lead = ours - theirs + self._streak_part(score, 0) - self._streak_part(score, 1)
        if rules.match_end == "deals":
            left: float = max(1, rules.match_target - sum(score.deals))
            # The deals won decide level courts, which makes them worth up to half of one.
            lead += _normal((score.deals[0] - score.deals[1]) / sqrt(left)) - 0.5
        else:
            left = (2 * rules.match_target - ours - theirs - 1) / self._gain
        return _normal(lead / sqrt(left * self._variance))

    def _streak_part(self, score: Score, team: int) -> float:
        """The chance that the team's streak runs on to a court."""
        streak = score.streak[team]
        return 0.5 ** (self._rules.streak_court - streak) if streak else 0


def _normal(deviations: float) -> float:
    return (1 + erf(deviations / sqrt(2))) / 2


def _endings(rules: Rules, callers: int) -> Iterator[tuple[Ending, float]]:
    rates = _RATES[rules.court, rules.has_pile]
    has_the_tie = rules.plays_for_tens and rules.tens_tie == "caller"
    if rules.plays_for_tens and not has_the_tie:
        rates = rates._replace(callers_win=_CALLERS_WIN_WITHOUT_THE_TIE)
    if rules.nobody_calls and not has_the_tie:
        court = (rates.callers_court + rates.dealers_court) / 2
        rates = _Rates(0.5, court, court)
    bavneys = _BAVNEYS_A_COURT if rules.rewards_all_thirteen else 0
    for team, wins, courts in (
        (callers, rates.callers_win, rates.callers_court),
        (1 - callers, 1 - rates.callers_win, rates.dealers_court),
    ):
        yield Ending(team), wins - courts
        yield Ending(team, Court.ALL_THIRTEEN), courts * (1 - bavneys)
        if bavneys:
            yield Ending(team, Court.BAVNEY), courts * bavneys
