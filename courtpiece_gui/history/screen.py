"""The player's page: an overview, and three pages about their past matches."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from courtpiece_gui.history import record_actions, words
from courtpiece_gui.history.fairness_page import fairness_page
from courtpiece_gui.history.matches_page import MatchesPage
from courtpiece_gui.history.overview_page import OverviewPage
from courtpiece_gui.history.panels import empty_page
from courtpiece_gui.history.statistics_page import statistics_page
from courtpiece_gui.look import art
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import (
    ElidedLabel,
    Picture,
    button,
    column,
    label,
    row,
    show_texts,
    styled,
)
from courtpiece_gui.widgets.controls import Dropdown, Segments, Toggle
from engine.house_rules.presets import PRESETS
from engine.language.speech import tr
from engine.presentation.home import player_name
from engine.presentation.words import history
from engine.progress.history_index import Entry
from engine.progress.settings import Settings
from engine.session.past_matches import PastMatches


class HistoryScreen(FeltScreen):
    def __init__(
        self,
        shell: Shell,
        open_record: Callable[[Path], object],
        pick_record: Callable[[], object],
        open_players: Callable[[], object],
    ) -> None:
        super().__init__()
        styled(self, crowded=True)
        self._shell, self._open_record = shell, open_record
        self._past = PastMatches(shell.game)
        self._past.changed.connect(self._follow_past)
        self._past.advanced.connect(self._show_notices)
        self.at_close.callback(self._past.close)

        self.tabs = Segments(
            {
                "overview": tr("Overview"),
                "matches": tr("Matches"),
                "statistics": tr("Statistics"),
                "fairness": tr("Fairness"),
            }
        )
        self.tabs.set_value("overview")
        self.game = Dropdown(
            {"": tr("All games"), **{each: history.game(each) for each in PRESETS}}
        )
        self.game.setAccessibleName(tr("Game"))
        self.unaided = Toggle()
        self._unaided_title = label(tr("Without undo or hints"), "muted")
        self.unaided.setAccessibleName(self._unaided_title.text())
        self.tabs.edited.connect(self._turn_page)
        for control in (self.game, self.unaided):
            control.edited.connect(self._show_page)
        self.list = self._matches_page()
        self._pages = QStackedWidget()
        self._overview = OverviewPage(shell, open_players)
        self._pages.addWidget(self._overview)
        self._pages.addWidget(self.list)
        self._pick = button(tr("Open a record"), pick_record, "back")
        self._portrait, self._name = Picture("portrait"), ElidedLabel("title")
        self.set_settings(shell.settings)
        self._status, self._warning = label(), styled(label(wrap=True), alert=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Reading past matches"))
        self._lay_out()
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(shell.close_screen)
        self._show_page()

    @property
    def is_reading(self) -> bool:
        return self._past.is_reading

    def set_settings(self, settings: Settings) -> None:
        self._portrait.set_drawing(art.face(settings.portraits[0]))
        self._name.setText(player_name(settings))

    def _matches_page(self) -> MatchesPage:
        page, shell = MatchesPage(), self._shell
        page.open_wanted.connect(
            lambda: self._open_record(shell.game.history.folder / page.picked.file.name)
        )
        page.export_wanted.connect(lambda: record_actions.export(shell, page.picked))
        page.delete_wanted.connect(self._delete)
        page.review_wanted.connect(self._review)
        return page

    def _lay_out(self) -> None:
        back = button(tr("Back"), self._shell.close_screen, "back")
        filters = row(self._unaided_title, self.unaided, self.game, self._pick)
        heading = row(back, self._portrait, self._name, filters, self.tabs, gap=10)
        heading.setStretchFactor(self._name, 1)
        notices = self._status, self._progress, self._warning
        layout = column(heading, *notices, self._pages, gap=10, margins=(20, 18))
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)

    def _turn_page(self) -> None:
        """After a click the page takes the keys. The arrows stay among the tabs."""
        self._show_page()
        if not self.tabs.buttons[self.tabs.value()].hasFocus():
            self.setFocus()

    def _follow_past(self) -> None:
        awaits_list = self.tabs.buttons["matches"].hasFocus() and self.first_focus is not self.list
        self._show_page()
        if awaits_list:
            self.setFocus()

    def _show_notices(self) -> None:
        past = self._past
        is_replaying = past.replayed < past.to_replay
        self._progress.setRange(0, past.to_replay)
        self._progress.setValue(past.replayed)
        self._progress.setVisible(is_replaying)
        progress = tr("Reading past matches: {done} of {count}").format(
            done=words.number(past.replayed), count=words.number(past.to_replay)
        )
        warning = tr("Records that cannot be read: {count}. They head the list of matches.")
        rating = tr("Your latest deals are being rated…") if self._shell.game.rater.is_busy else ""
        show_texts(
            {
                self._status: progress if is_replaying else rating,
                self._warning: warning.format(count=len(past.damaged)) if past.damaged else "",
            }
        )

    def _show_page(self) -> None:
        self._show_notices()
        for each in (self.unaided, self._unaided_title):
            each.setVisible(self.tabs.value() == "statistics")
        self.game.setVisible(self.tabs.value() != "overview")
        self._pick.setVisible(self.tabs.value() == "overview")
        old, new = self._pages.currentWidget(), self._page()
        if new is not old:
            self._pages.addWidget(new)
            self._pages.setCurrentWidget(new)
            if old and old not in (self.list, self._overview):
                self._pages.removeWidget(old)
                old.deleteLater()
        self.first_focus = self.list if new is self.list else self.tabs.buttons[self.tabs.value()]

    def _page(self) -> QWidget:
        past, game, tab = self._past, self.game.value(), self.tabs.value()
        if tab == "overview":
            self._overview.show_rating(list(past.ratings.values()))
            return self._overview
        entries = [each for each in past.entries if game in ("", each.match.game)]
        if past.is_reading and not (entries and (past.is_surveyed or tab == "matches")):
            return empty_page(tr("One moment"), tr("Each match needs to be read only once."))
        matches, say = [each.match for each in entries], history.voice_for(game)
        if tab == "statistics":
            unaided = self.unaided.value()
            return statistics_page(matches, past.ratings, past.old_accuracies, say, unaided=unaided)
        if tab == "fairness":
            return fairness_page(matches, say)
        if not (entries or past.damaged):
            return empty_page(
                tr("No matches of this game yet") if past.entries else tr("No matches yet"),
                tr("Each match that you finish or leave is kept here, to reopen and review."),
            )
        self.list.show_records([*past.damaged, *entries], past.ratings)
        return self.list

    def _review(self, deal: int) -> None:
        if isinstance(entry := self.list.picked, Entry):
            record_actions.review(self._shell, entry, deal)

    def _delete(self) -> None:
        record = self.list.picked
        record_actions.ask_to_delete(self._shell, record, partial(self._past.forget, record))
