"""Stop or play on: what the winner of the seventh trick has at stake on each side."""

from typing import NamedTuple

from engine.actions import PlayOn, Stop
from engine.cards import team_of
from engine.language.speech import tr
from engine.outcome import Court, Outcome, court_of_all_thirteen
from engine.presentation.words import names, results
from engine.presentation.words.glossary import voice_of
from engine.score import match_end, score_deal
from engine.snapshot import Snapshot


class Side(NamedTuple):
    choice: Stop | PlayOn
    text: str
    stakes: list[str]


class Dilemma(NamedTuple):
    title: str
    sides: list[Side]


def dilemma_of(snapshot: Snapshot) -> Dilemma:
    rules, team = snapshot.view.board.rules, team_of(snapshot.view.seat)
    say = voice_of(rules)
    kept = _told(snapshot, say("The court is yours."), Outcome(team, Court.FIRST_SEVEN))
    prize = (
        tr("Win every trick for a bavney.")
        if rules.bavney_courts
        else say("Win every trick for a sweep.")
    )
    if rules.match_end != "points" and not rules.bavney_courts:
        prize = say("A sweep adds only points, which this match does not count.")
    won = _told(snapshot, prize, Outcome(team, court_of_all_thirteen(rules)))
    if rules.failed_sweep == "loses-deal":
        lost = _told(snapshot, tr("Lose one, and they win the deal."), Outcome(1 - team))
    else:
        lost = say("Lose one, and you still have the court.")
    return Dilemma(
        tr("Seven tricks running!"),
        [
            Side(choice, tr(names.AT_SEVEN[choice]), stakes)
            for choice, stakes in ((Stop(), [kept]), (PlayOn(), [won, lost]))
        ],
    )


def _told(snapshot: Snapshot, ending: str, outcome: Outcome) -> str:
    view = snapshot.view
    result = score_deal(view.score, view.board, outcome)
    told = [ending, *results.worth(snapshot, result)]
    if end := match_end(view.board.rules, result, len(snapshot.earlier) + 1, snapshot.elapsed_s):
        is_ours = names.is_ours(snapshot, end.winner)
        told.append(tr("We would win the match.") if is_ours else tr("They would win the match."))
    return " ".join(told)
