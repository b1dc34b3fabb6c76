"""Judges one seat's choices in a deal, each on what that seat knew at the time."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from engine.actions import Action
from engine.bots.search.budget import Budget
from engine.cards import team_of
from engine.coach.hint import Hint, hint_in
from engine.coach.trial import Grade, Prospect, Trial
from engine.coach.why import Reason, Why
from engine.deal import Deal
from engine.outcome import SWEEPS
from engine.view import View

_MOST_MARKED = 3
_FORFEIT = Prospect(won=0, court_against=1)


class Turn(Struct, frozen=True):
    index: int
    """Into the deal's actions."""
    view: View
    played: Action


class Verdict(Struct, frozen=True):
    index: int
    played: Action
    was_a_choice: bool
    prospect: Prospect
    """Once `played` was played."""
    grade: Grade = Grade.AS_GOOD
    cost: float = 0
    """As a share of the stakes."""
    hint: Hint | None = None
    """What was better, and why, if the choice was poor."""

    @property
    def best(self) -> Action:
        return self.hint.action if self.hint else self.played

    @property
    def missed(self) -> Prospect:
        """After `best`."""
        return self.hint.prospects[self.best] if self.hint else self.prospect


def turns_of(stages: Sequence[Deal], seat: int) -> list[Turn]:
    """A seat's turns, from a deal as it stood before each action and at the end."""
    actions = stages[-1].actions
    return [
        Turn(index, stage.view(seat), action)
        for index, (stage, action) in enumerate(zip(stages, actions, strict=False))
        if stage.board.turn == seat
    ]


def review(turns: Iterable[Turn], budget: Budget) -> Iterator[Verdict]:
    """A verdict for each turn, forced ones too. The same turns always get the same verdicts."""
    has_revoked = False
    for turn in turns:
        if has_revoked:
            # The deal is forfeit already, so nothing more can be lost.
            yield Verdict(turn.index, turn.played, len(turn.view.allowed()) > 1, _FORFEIT)
            continue
        verdict = _judge(turn, budget)
        if budget.stop.is_set():
            return
        has_revoked = turn.played not in turn.view.legal()
        yield verdict


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """The few mistakes to mark, in the order played."""
    mistakes = [each for each in verdicts if each.grade is Grade.MISTAKE]
    costly = sorted(mistakes, key=lambda each: -each.cost)[:_MOST_MARKED]
    return sorted(costly, key=lambda each: each.index)


def prospects_of(deal: Deal, seat: int, verdicts: Iterable[Verdict]) -> list[tuple[int, Prospect]]:
    """By action, the seat's prospect after each of its turns, and then how the deal ended."""
    points = [(each.index, each.prospect) for each in verdicts]
    if ending := ending_of(deal, seat):
        points.append((len(deal.actions), ending))
    return points


def band_edges(points: Sequence[tuple[int, Prospect]]) -> list[list[tuple[int, float]]]:
    """For a chart of those: by ending, ours first, the line under which it and the better lie."""
    points = [(0, points[0][1]), *points] if points else []
    endings = range(len(_FORFEIT.shares))
    return [[(at, sum(it.shares[: each + 1])) for at, it in points] for each in endings]


def ending_of(deal: Deal, seat: int) -> Prospect | None:
    """How a deal ended, as a certainty. None for a redeal, and before the end."""
    if not deal.outcome or deal.outcome.winner is None:
        return None
    is_won, court = deal.outcome.winner == team_of(seat), deal.outcome.court
    courts = (is_won and bool(court), not is_won and bool(court))
    return Prospect(is_won, *courts, *(each and court in SWEEPS for each in courts))


def _judge(turn: Turn, budget: Budget) -> Verdict:
    trial, played = Trial(turn.view, budget), turn.played
    if played not in trial.tried:
        # A revoke always comes to light, and then costs the deal and a court.
        lawful = hint_in(trial)
        hint = Hint(lawful.action, Reason(Why.FOLLOWS_SUIT), lawful.grades, lawful.prospects)
        return Verdict(turn.index, played, True, _FORFEIT, Grade.MISTAKE, 1, hint)
    facts = turn.index, played, len(turn.view.allowed()) > 1, trial.prospect(played)
    if not (grade := trial.grade(played)).is_poor:
        return Verdict(*facts, grade)
    hint = hint_in(trial, played)
    if hint.rival != played:
        return Verdict(*facts, hint.grades[played])
    return Verdict(*facts, grade, trial.value(hint.action) - trial.value(played), hint)
