"""Who won a deal or a match, and why."""

from typing import NamedTuple

from engine.cards import team_of
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.outcome import Court, outcome_of_conceding
from engine.presentation.words import captions
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import about, is_ours, ours_first
from engine.score import Decider, MatchEnd, Result, Score
from engine.snapshot import Snapshot
from engine.view import View


class Announcement(NamedTuple):
    title: str
    reason: str
    detail: str
    crowned: bool
    """It is our court, or our match."""


def announcement(snapshot: Snapshot, result: Result, *, tells_match: bool = True) -> Announcement:
    """Of the deal, or of the match that it has ended."""
    end = snapshot.end
    how, *details = deal_reasons(snapshot, result)
    if end and tells_match:
        detail = " ".join([tr("The last deal:"), how, *details])
        title, reason = match_title(snapshot, end), match_reason(snapshot, end)
        return Announcement(title, reason, detail, is_ours(snapshot, end.winner))
    if end is None:
        details.append(next_dealer(snapshot, result))
    crowned = bool(result.court) and is_ours(snapshot, result.winner)
    return Announcement(deal_title(snapshot, result), how, " ".join(details), crowned)


def court_cry(snapshot: Snapshot, result: Result) -> str:
    say = voice_of(snapshot.view.board.rules)
    ours = is_ours(snapshot, result.winner)
    if result.court is Court.BAVNEY:
        return tr("Bavney!") if ours else tr("Their bavney")
    if result.court is Court.SWEEP:
        return say("Sweep!") if ours else say("Their sweep")
    if _is_goon(snapshot, result):
        return say("Goon court!") if ours else say("Their goon court")
    return say("Court!") if ours else say("Their court")


def court_story(snapshot: Snapshot, result: Result) -> str:
    """The one sentence that says why it is a court."""
    rules = snapshot.view.board.rules
    say = voice_of(rules)
    if result.court is Court.STREAK:
        return say("A streak of {count} is a court.").format(count=rules.streak_court)
    return _how_it_was_won(snapshot, result)


def deal_title(snapshot: Snapshot, result: Result) -> str:
    if result.court:
        return court_cry(snapshot, result)
    return tr("We win the deal") if is_ours(snapshot, result.winner) else tr("They win the deal")


def deal_reasons(snapshot: Snapshot, result: Result) -> list[str]:
    reasons = [_how_it_was_won(snapshot, result)]
    if result.pile and not result.revoke:
        reasons.append(tr("The pile in the middle goes to nobody."))
    if result.court is Court.STREAK:
        reasons.append(court_story(snapshot, result))
    return reasons + worth(snapshot, result)


def worth(snapshot: Snapshot, result: Result) -> list[str]:
    """What it adds to the score, where that does not go without saying."""
    rules, reasons = snapshot.view.board.rules, []
    say = voice_of(rules)
    if result.court is Court.BAVNEY:
        reasons.append(tr("A bavney counts {count}.").format(count=result.courts_won))
    elif _is_goon(snapshot, result):
        sentence = say("A court for the dealer's team counts {count}.")
        reasons.append(sentence.format(count=result.courts_won))
    if rules.match_end == "points":
        sentence = (
            tr("That is 1 point.") if result.points_won == 1 else tr("That is {count} points.")
        )
        reasons.append(sentence.format(count=result.points_won))
    return reasons


def next_dealer(snapshot: Snapshot, result: Result) -> str:
    return about(snapshot, result.next_dealer, tr("You deal next."), tr("{name} deals next."))


def match_title(snapshot: Snapshot, end: MatchEnd) -> str:
    if end.winner is None:
        return tr("The match is drawn")
    return tr("We win the match!") if is_ours(snapshot, end.winner) else tr("They win the match")


def match_reason(snapshot: Snapshot, end: MatchEnd) -> str:
    return decided_by(snapshot.view.board.rules, snapshot.score, end)


def decided_by(rules: Rules, score: Score, end: MatchEnd) -> str:
    say = voice_of(rules)
    sentence, by_team = {
        Decider.POINTS: (tr("Points decide it, {most} to {least}."), score.points),
        Decider.COURTS: (say("Courts decide it, {most} to {least}."), score.courts),
        Decider.DEALS: (say("With courts level, deals decide it, {most} to {least}."), score.deals),
    }[end.decider]
    return sentence.format(most=max(by_team), least=min(by_team))


def sheet_line(snapshot: Snapshot, result: Result) -> str:
    """A few words for the score sheet."""
    say = voice_of(snapshot.view.board.rules)
    if result.winner is None:
        return tr("Redeal")
    if result.court is Court.BAVNEY:
        ours, theirs = tr("Our bavney"), tr("Their bavney")
    elif result.court is Court.SWEEP:
        ours, theirs = say("Our sweep"), say("Their sweep")
    elif result.court is Court.REVOKE:
        ours, theirs = say("Our court, by revoke"), say("Their court, by revoke")
    elif result.court is Court.STREAK:
        ours, theirs = say("Our court, by streak"), say("Their court, by streak")
    elif _is_goon(snapshot, result):
        ours, theirs = say("Our goon court"), say("Their goon court")
    elif result.court:
        ours, theirs = say("Our court"), say("Their court")
    else:
        ours, theirs = tr("We won"), tr("They won")
    return ours if is_ours(snapshot, result.winner) else theirs


def _is_goon(snapshot: Snapshot, result: Result) -> bool:
    """Tables that give a goon court no extra value do not name it."""
    return result.is_goon and snapshot.view.board.rules.goon_courts > 1


def _how_it_was_won(snapshot: Snapshot, result: Result) -> str:
    rules = snapshot.view.board.rules
    say = voice_of(rules)
    we, they = ours_first(snapshot, result.taken(rules))
    if snapshot.conceded:
        return tr("They conceded.") if is_ours(snapshot, result.winner) else tr("We conceded.")
    match result.court:
        case Court.REVOKE:
            return captions.revoke_found(snapshot)
        case Court.FIRST_SEVEN:
            ours, theirs = (
                tr("We won the first seven tricks."),
                tr("They won the first seven tricks."),
            )
        case Court.ALL_THIRTEEN | Court.BAVNEY | Court.SWEEP:
            ours, theirs = tr("We took all thirteen tricks."), tr("They took all thirteen tricks.")
        case Court.ALL_TENS:
            ours, theirs = tr("We caught all four tens."), tr("They caught all four tens.")
        case _ if snapshot.view.board.played_on:
            ours = tr("They played on, and we took a trick.")
            theirs = tr("We played on, and they took a trick.")
        case _ if not rules.plays_for_tens:
            ours = tr("We took {we} tricks to their {they}.")
            theirs = tr("They took {they} tricks to our {we}.")
        case _ if max(we, they) == 2 and rules.tens_tie == "tricks":
            ours = theirs = tr("Two tens are enough for the team with seven tricks.")
        case _ if max(we, they) == 2:
            ours = theirs = say("Two tens are enough for the caller's team.")
        case _:
            ours = tr("We caught {we} tens to their {they}.")
            theirs = tr("They caught {they} tens to our {we}.")
    return (ours if is_ours(snapshot, result.winner) else theirs).format(we=we, they=they)


def price_of_conceding(view: View) -> str:
    say = voice_of(view.board.rules)
    match outcome_of_conceding(view.board, team_of(view.seat)).court:
        case None:
            return say("They win the deal. No court can be made in it any more.")
        case Court.BAVNEY:
            return tr("They could still make a bavney, so they get one with the deal.")
        case Court.SWEEP:
            return say("They could still make a sweep, so they get one with the deal.")
        case _:
            return say("They could still make a court, so they get one with the deal.")
