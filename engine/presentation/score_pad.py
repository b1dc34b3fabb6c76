"""What the score pad shows and offers. Pairs are by team, and lists of players are by chair.

Chair 0 is nearest, 1 on the right, 2 opposite and 3 on the left. Names are plain text.
"""

from datetime import datetime
from typing import NamedTuple

from engine.board import ByTeam
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.outcome import TEAMS
from engine.presentation.words import results, status
from engine.presentation.words import score_pad as words
from engine.presentation.words.dates import day_text
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import game_name, game_title
from engine.progress.pad_facts import Evening, PadMatch
from engine.progress.pad_tally import Ending, Line, Tally
from engine.progress.settings import Settings
from engine.score import Decider, Score


class Setup(NamedTuple):
    """What `ScorePad.begin` and `amend` take."""

    names: tuple[str, ...]
    rules: Rules
    rules_name: str


class Offer(NamedTuple):
    """One tap. Its first two fields are what `ScorePad.record` takes."""

    ending: Ending
    team: int
    title: str
    meaning: str
    worth: str
    spoken: str
    is_court: bool

    @property
    def is_redeal(self) -> bool:
        """Then it is neither team's."""
        return self.ending is Ending.REDEAL


class Figure(NamedTuple):
    title: str
    values: ByTeam


class Row(NamedTuple):
    deal: str
    """Its id."""
    number: str
    """Empty for a redeal, and for a deal that is not counted."""
    team: int | None
    """The winners, if it counts for anybody."""
    title: str
    worth: str
    dealer: str
    total: ByTeam
    """The first of its page's figures, after this deal."""
    is_in_total: bool
    """False where it leaves that figure as it was, as a plain win does in a match for courts."""
    is_court: bool
    spoken: str


class Page(NamedTuple):
    """One match."""

    title: str
    game: str
    figures: list[Figure]
    """The first is the one that its rows add up."""
    rows: list[Row]
    winner: int | None
    verdict: str
    """Empty until the match is over."""
    note: str
    """Why, where the rows' totals did not decide it."""


class PadView(NamedTuple):
    heading: str
    day: str
    players: list[str]
    teams: list[str]
    matches: Figure
    """How many each team has won this evening."""
    figures: list[Figure]
    """Those of the match in play, the one to show large first, and then any `matches`."""
    spoken_score: str
    overall: Figure
    """The evening in one figure: `matches`, or the score of its only match."""
    leaders: int | None
    """The team that has won more matches."""
    pages: list[Page]
    """The last is the match in play."""
    headline: str
    """Who deals and who calls, or who has won the match."""
    reason: str
    dealer: int | None
    """A chair, or None once the match is over."""
    roles: list[str]
    offers: list[Offer]
    """Each team's in the same order, and then any redeal. None once the match is over."""
    can_take_back: bool
    picture_name: str
    """For its file. It holds nothing that a player typed."""


class Correction(NamedTuple):
    title: str
    dealer: int
    roles: list[str]
    offers: list[Offer]
    chosen: Offer | None
    """None if the rules have been changed, and no longer have it."""


def suggested(settings: Settings, last: Evening | None) -> Setup:
    """The last evening's people and game, or else the player and their own game."""
    if last:
        return Setup(last.fact.names, last.match.tally.rules, last.match.fact.rules_name)
    return Setup((settings.names[0], "", "", ""), settings.rules, settings.name_of(settings.rules))


def view_of(evening: Evening, now: datetime) -> PadView:
    names, match = words.players(evening.fact.names), evening.match
    tally, pages = match.tally, [_page(names, evening, each) for each in evening.matches]
    winners, teams = [each.winner for each in pages], [words.team(names, each) for each in TEAMS]
    won = Figure(tr("Matches"), (winners.count(0), winners.count(1)))
    figures = _weightiest_first(match)
    if end := tally.end:
        headline, reason = pages[-1].verdict, results.decided_by(tally.rules, tally.score, end)
        progress = tr("Match over")
    else:
        headline, reason = words.who_deals(names, tally), words.why(tally)
        elapsed_s = max(0, (now - match.fact.started).total_seconds())
        progress = status.progress_text(tally.rules, tally.score, elapsed_s)
    return PadView(
        heading=tr("{game} · {progress}").format(game=pages[-1].game, progress=progress),
        day=day_text(evening.fact.day),
        players=names,
        teams=teams,
        matches=won,
        figures=[*figures, won] if len(pages) > 1 else figures,
        spoken_score=_in_words(teams, figures[0]),
        overall=won
        if any(each.rows for each in pages[1:])
        else _weightiest_first(evening.matches[0])[0],
        leaders=None if len(set(won.values)) == 1 else won.values.index(max(won.values)),
        pages=pages,
        headline=headline,
        reason=reason,
        dealer=None if end else tally.dealer,
        roles=[""] * len(names) if end else _roles(tally),
        offers=[] if end else _offers(names, tally),
        can_take_back=evening.has_deals,
        picture_name=f"court-piece-{evening.fact.day.isoformat()}.png",
    )


def correction_of(evening: Evening, deal: str) -> Correction | None:
    """What a deal can be changed to. A missed deal before it has the same offers."""
    names = words.players(evening.fact.names)
    lines = (line for match in evening.matches for line in match.tally.lines)
    if (line := next((each for each in lines if each.entry.id == deal), None)) is None:
        return None
    entry, offers, row = line.entry, _offers(names, line.before), _row(names, line)
    alike = [each for each in offers if each.ending is entry.ending]
    return Correction(
        title=tr("Deal {number}").format(number=row.number) if row.number else row.title,
        dealer=line.before.dealer,
        roles=_roles(line.before),
        offers=offers,
        chosen=max(alike, key=lambda each: each.team == entry.team, default=None),
    )


def listing_of(evening: Evening) -> tuple[str, str]:
    """Two lines for the list of earlier evenings."""
    view = view_of(evening, evening.fact.at)
    return f"{view.day} · {view.pages[-1].game}", _in_words(view.teams, view.overall)


def _in_words(teams: list[str], figure: Figure) -> str:
    sentence = tr("{title}: {first} {ours}, {second} {theirs}")
    ours, theirs = figure.values
    return sentence.format(
        title=figure.title, first=teams[0], ours=ours, second=teams[1], theirs=theirs
    )


def _roles(tally: Tally) -> list[str]:
    roles = {tally.dealer: tr("Dealer"), tally.caller: words.callers_role(tally.rules)}
    return [roles.get(chair, "") for chair in range(4)]


def _offers(names: list[str], tally: Tally) -> list[Offer]:
    rules, offers = tally.rules, []
    taps: list[tuple[Ending, int]]
    taps = [(each, team) for team in TEAMS for each in tally.endings if each != Ending.REDEAL]
    taps += [(each, 0) for each in tally.endings if each == Ending.REDEAL]
    for ending, team in taps:
        result = tally.result_of(ending, team)
        title, worth = words.title_of(rules, result), words.worth_of(rules, result)
        spoken = _spoken(names, result.winner, title, worth)
        meaning = words.meaning_of(rules, ending)
        offers.append(Offer(ending, team, title, meaning, worth, spoken, bool(result.court)))
    return offers


def _page(names: list[str], evening: Evening, match: PadMatch) -> Page:
    tally, name = match.tally, match.fact.rules_name
    end, figures = tally.end, _figures(tally.rules, tally.score)
    winner = end.winner if end else None
    by_courts = end and end.decider is Decider.COURTS and figures[0].values != tally.score.courts
    if winner is not None:
        verdict = tr("{team} win the match").format(team=words.team(names, winner))
    else:
        verdict = tr("The match is drawn") if end else ""
    return Page(
        title=tr("Match {number}").format(number=evening.matches.index(match) + 1),
        game=game_name(tally.rules, name) if name else game_title(tally.rules),
        figures=figures,
        rows=[_row(names, each) for each in tally.lines],
        winner=winner,
        verdict=verdict,
        note=results.decided_by(tally.rules, tally.score, end) if end and by_courts else "",
    )


def _weightiest_first(match: PadMatch) -> list[Figure]:
    """Once there is a court, the deals alone would not say who is ahead."""
    score = match.tally.score
    return _figures(match.tally.rules, score, courts_first=any(score.courts))


def _figures(rules: Rules, score: Score, *, courts_first: bool = False) -> list[Figure]:
    say = voice_of(rules)
    figures = [Figure(tr("Deals"), score.deals), Figure(say("Courts"), score.courts)]
    if rules.match_end == "points":
        figures.insert(0, Figure(tr("Points"), score.points))
    elif courts_first or (rules.match_end == "courts" and rules.match_target > 1):
        figures.reverse()
    return [*figures, Figure(tr("Streak"), score.streak)] if rules.streak_court else figures


def _row(names: list[str], line: Line) -> Row:
    rules, result = line.before.rules, line.result
    score, team = (result.score, result.winner) if result else (line.before.score, None)
    number = "" if team is None else str(sum(score.deals))
    title = words.title_of(rules, result) if result else tr("After the end: not counted")
    worth = words.worth_of(rules, result) if result else ""
    spoken, total = _spoken(names, team, title, worth), _figures(rules, score)[0].values
    return Row(
        deal=line.entry.id,
        number=number,
        team=team,
        title=title,
        worth=worth,
        dealer=names[line.before.dealer] if result else "",
        total=total,
        is_in_total=total != _figures(rules, line.before.score)[0].values,
        is_court=bool(result and result.court),
        spoken=tr("Deal {deal}: {cause}").format(deal=number, cause=spoken) if number else spoken,
    )


def _spoken(names: list[str], team: int | None, title: str, worth: str) -> str:
    if team is None:
        return title
    return " · ".join(filter(None, (words.team(names, team), title, worth)))
