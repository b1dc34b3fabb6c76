"""Wins, courts and streaks, above the rating's panels."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from courtpiece_gui.history import words
from courtpiece_gui.history.charts import WinBars
from courtpiece_gui.history.panels import abreast, empty_page, message, panel, tile
from courtpiece_gui.history.rating_panels import accuracy_panel, old_accuracy_panel, rating_row
from courtpiece_gui.widgets.basics import column, scrolling
from engine.bots import BOTS
from engine.house_rules.presets import PRESETS
from engine.language.speech import Voice, tr
from engine.presentation.words import history
from engine.presentation.words.names import pair_text
from engine.progress import figures
from engine.progress.figures import Played, Wins
from engine.progress.ratings import RatedDeal
from engine.progress.summary import MatchSummary, Role


def statistics_page(
    matches: Sequence[MatchSummary],
    ratings: Mapping[str, RatedDeal],
    old_accuracies: Mapping[str, float],
    say: Voice,
    *,
    unaided: bool,
) -> QWidget:
    decided = [each for each in figures.distinct_deals(matches) if each.deal.was_decided]
    deals = [each for each in decided if not (unaided and each.deal.was_helped)]
    if not deals:
        return empty_page(
            tr("Nothing to count yet"),
            tr("Every finished deal here had an undo or a hint.")
            if decided
            else say("Your wins, courts and streaks are charted here once a match is over."),
        )
    whole = [each for each in figures.furthest(matches).values() if not each.is_challenge]
    courts = [each for each in deals if each.deal.is_court]
    helped = words.number(sum(each.deal.was_helped for each in decided))
    tiles = abreast(
        _wins_tile(
            tr("Matches won"),
            figures.wins(each for each in whole if not (unaided and each.helped_deals)),
        ),
        _wins_tile(tr("Deals won"), figures.wins(each.deal for each in deals)),
        tile(
            say("Courts"),
            pair_text(*figures.wins(each.deal for each in courts)),
            tr("for and against"),
        ),
        tile(
            tr("Best streak"),
            words.number(figures.best_streak(decided, unaided=unaided)),
            tr("deals won in a row"),
        ),
        tile(tr("Undo or hints"), helped, tr("deals left out") if unaided else tr("deals counted")),
    )
    by_game = abreast(
        _wins_panel(tr("Deals by game"), _by_game(deals)),
        _wins_panel(tr("Deals by opponents' level"), _by_level(deals)),
        _wins_panel(say("As caller and as defender"), _by_role(deals, say)),
    )
    over_time = abreast(_courts_panel(courts, say), accuracy_panel(deals, ratings))
    over_time.setStretch(1, 2)
    rated = [ratings[each.deal.play] for each in deals if each.deal.play in ratings]
    layout = column(tiles, rating_row(rated), by_game, over_time, gap=10)
    layout.setStretch(3, 1)
    if old := old_accuracy_panel(deals, old_accuracies):
        layout.addWidget(old)
    return scrolling(layout)


def _by_game(deals: Sequence[Played]) -> dict[str, Wins]:
    found = figures.wins_by(deals, lambda each: each.match.game)
    return {history.game(game): found[game] for game in PRESETS if game in found}


def _by_level(deals: Sequence[Played]) -> dict[str, Wins]:
    found = figures.wins_by(deals, lambda each: each.match.opponents)
    levels = (*BOTS, *found)
    return {history.opponents(level): found[level] for level in levels if level in found}


def _by_role(deals: Sequence[Played], say: Voice) -> dict[str, Wins]:
    found = figures.wins_by(deals, lambda each: each.deal.role)
    return {history.role(role, say): found[role] for role in Role if role in found}


def _wins_tile(title: str, wins: Wins) -> QWidget:
    if not wins.played:
        return tile(title, "–", tr("none finished yet"))
    remark = tr("{won} of {played}").format(
        won=words.number(wins.won), played=words.number(wins.played)
    )
    return tile(title, words.percent(wins.won / wins.played), remark)


def _wins_panel(title: str, rows: Mapping[str, Wins]) -> QWidget:
    return panel(title, WinBars(rows, tr("{won} won, {lost} lost")))


def _courts_panel(courts: Sequence[Played], say: Voice) -> QWidget:
    title = say("Courts for and against")
    if not courts:
        return panel(title, message(say("Neither side has made a court yet.")))
    return panel(title, WinBars(_by_game(courts), tr("{won} for, {lost} against")))
