"""The history's screen: three pages, and the records behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from courtpiece_gui.history import record_actions, words
from courtpiece_gui.history.fairness_page import fairness_page
from courtpiece_gui.history.matches_page import MatchesPage
from courtpiece_gui.history.panels import empty_page
from courtpiece_gui.history.statistics_page import statistics_page
from courtpiece_gui.shell.screen import FeltScreen
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import button, column, label, row, show_texts, styled
from courtpiece_gui.widgets.controls import Dropdown, Segments, Toggle
from engine.helpers.jobs import Job, JobSlot
from engine.house_rules.presets import PRESETS
from engine.language.speech import tr
from engine.progress.history_index import Damaged, Entry


class HistoryScreen(FeltScreen):
    def __init__(self, shell: Shell, open_record: Callable[[Path], object]) -> None:
        super().__init__()
        self._shell, self._open_record = shell, open_record
        self._old_accuracies, self._rater = shell.game.ratings.old_accuracies, shell.game.rater
        self.at_close.callback(self._rater.rated.connect(self._follow_rater))
        self._records: list[Entry | Damaged] = []
        self._reading = JobSlot(shell.runner)
        self.at_close.callback(self._reading.cancel)

        self.tabs = Segments(
            {"matches": tr("Matches"), "statistics": tr("Statistics"), "fairness": tr("Fairness")}
        )
        self.tabs.set_value("matches")
        self.game = Dropdown({"": tr("All games"), **{each: words.game(each) for each in PRESETS}})
        self.game.setAccessibleName(tr("Game"))
        self.unaided = Toggle()
        self._unaided_title = label(tr("Without undo or hints"), "muted")
        self.unaided.setAccessibleName(self._unaided_title.text())
        for control in (self.tabs, self.game, self.unaided):
            control.edited.connect(self._show_page)
        self.list = self._matches_page()
        self._pages = QStackedWidget()
        self._pages.addWidget(self.list)
        self._status, self._warning = label(), styled(label(wrap=True), alert=True)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(tr("Reading past matches"))
        self._lay_out()
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(shell.close_screen)
        self._survey()

    @property
    def is_reading(self) -> bool:
        return self._reading.is_busy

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
        title = label(tr("History"), "title")
        filters = row(self._unaided_title, self.unaided, self.game)
        heading = row(back, title, self.tabs, None, filters, gap=14)
        notices = self._status, self._progress, self._warning
        layout = column(heading, *notices, self._pages, gap=10, margins=(20, 18))
        layout.setStretchFactor(self._pages, 1)
        self.setLayout(layout)

    def _survey(self) -> None:
        index = self._shell.game.history.index
        try:
            known, unknown = index.survey()
        except OSError as error:
            sentence = tr("The history in {path} cannot be read: {cause}.")
            self._shell.home.notice.emit(
                sentence.format(path=self._shell.game.history.folder, cause=error.strerror)
            )
            known, unknown = [], []
        self._records += known
        if unknown:
            self._progress.setRange(0, len(unknown))
            self._progress.setValue(0)
            read = Job(lambda _: map(index.read, unknown), self._take_in, self._finish_reading)
            self._reading.start(read)
        else:
            self._rate_the_latest()
        self._show_page()

    def _rate_the_latest(self) -> None:
        entries = [each for each in self._records if isinstance(each, Entry)]
        self._rater.rate_the_latest(entries)

    def _follow_rater(self) -> None:
        """Once it has done, so that a page does not change under its reader at every deal."""
        if not self._rater.is_busy and self.tabs.value() != "fairness":
            self._show_page()

    def _take_in(self, record: Entry | Damaged) -> None:
        self._records.append(record)
        self._progress.setValue(self._progress.value() + 1)
        self._show_notices()

    def _finish_reading(self) -> None:
        self._rate_the_latest()
        awaits_list = self.tabs.buttons["matches"].hasFocus()
        self._show_page()
        if awaits_list:
            self.setFocus()

    def _show_notices(self) -> None:
        progress = tr("Reading past matches: {done} of {count}").format(
            done=words.number(self._progress.value()), count=words.number(self._progress.maximum())
        )
        damaged = sum(isinstance(each, Damaged) for each in self._records)
        warning = tr("Records that cannot be read: {count}. They head the list of matches.")
        rating = tr("Your latest deals are being rated…") if self._rater.is_busy else ""
        self._progress.setVisible(self.is_reading)
        show_texts(
            {
                self._status: progress if self.is_reading else rating,
                self._warning: warning.format(count=damaged) if damaged else "",
            }
        )

    def _show_page(self) -> None:
        self._show_notices()
        for each in (self.unaided, self._unaided_title):
            each.setVisible(self.tabs.value() == "statistics")
        old, new = self._pages.currentWidget(), self._page()
        if new is not old:
            self._pages.addWidget(new)
            self._pages.setCurrentWidget(new)
            if old and old is not self.list:
                self._pages.removeWidget(old)
                old.deleteLater()
        self.first_focus = self.list if new is self.list else self.tabs.buttons[self.tabs.value()]

    def _page(self) -> QWidget:
        game = self.game.value()
        entries = [
            each
            for each in self._records
            if isinstance(each, Entry) and game in ("", each.match.game)
        ]
        if self.is_reading and not entries:
            return empty_page(tr("One moment"), tr("Each match needs to be read only once."))
        matches, say = [each.match for each in entries], words.voice_for(game)
        if self.tabs.value() == "statistics":
            return statistics_page(
                matches,
                self._shell.game.ratings.deals,
                self._old_accuracies,
                say,
                unaided=self.unaided.value(),
            )
        if self.tabs.value() == "fairness":
            return fairness_page(matches, say)
        entries.sort(key=lambda each: (each.match.started, each.match.actions), reverse=True)
        damaged = [each for each in self._records if isinstance(each, Damaged)]
        if not (entries or damaged):
            return empty_page(
                tr("No matches of this game yet") if self._records else tr("No matches yet"),
                tr("Each match that you finish or leave is kept here, to reopen and review."),
            )
        self.list.show_records([*damaged, *entries], self._shell.game.ratings.deals)
        return self.list

    def _review(self, deal: int) -> None:
        if isinstance(entry := self.list.picked, Entry):
            record_actions.review(self._shell, entry, deal)

    def _delete(self) -> None:
        record = self.list.picked
        record_actions.ask_to_delete(self._shell, record, partial(self._forget, record))

    def _forget(self, record: Entry | Damaged) -> None:
        self._records = [each for each in self._records if each is not record]
        self._show_page()
