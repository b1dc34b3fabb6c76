"""The match, deal by deal. Every pair has the player's own team first."""

from typing import NamedTuple

from engine.board import ByTeam
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import names, results
from engine.presentation.words.glossary import voice_of
from engine.score import Result
from engine.snapshot import Snapshot


class Titles(NamedTuple):
    number: str
    dealer: str
    trump: str
    outcome: str
    pairs: list[str]


class Line(NamedTuple):
    number: str
    """Empty for a redeal."""
    dealer: str
    trump: str
    outcome: str
    is_ours: bool | None
    pairs: list[ByTeam]
    """What was taken, and then the deals, courts and any points so far. Empty for a redeal."""


def titles_of(rules: Rules) -> Titles:
    say = voice_of(rules)
    pairs = [names.goal_title(rules), tr("Deals"), say("Courts")]
    pairs += [tr("Points")] if rules.match_end == "points" else []
    return Titles(tr("Deal"), tr("Dealer"), say("Rung"), tr("Result"), pairs)


def line_of(snapshot: Snapshot, result: Result) -> Line:
    rules, score, played = snapshot.view.board.rules, result.score, result.winner is not None
    pairs = [result.taken(rules), score.deals, score.courts]
    outcome = results.sheet_line(snapshot, result)
    if played and rules.match_end == "points":
        pairs.append(score.points)
        outcome = tr("{result} ({points})").format(result=outcome, points=f"+{result.points_won}")
    return Line(
        number=str(sum(score.deals)) if played else "",
        dealer=names.player(snapshot, result.dealer),
        trump=_trump(result),
        outcome=outcome,
        is_ours=names.is_ours(snapshot, result.winner) if played else None,
        pairs=[names.ours_first(snapshot, pair) for pair in pairs if played],
    )


def _trump(result: Result) -> str:
    if result.order:
        return names.order_title(result.order)
    return names.suit_title(result.trump) if result.trump else ""
