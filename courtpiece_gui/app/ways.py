"""What leads where: from Home, and from the match against bots.

Whatever it opens is imported only then, which keeps it off the start-up path.
"""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from courtpiece_gui.app import first_frame
from courtpiece_gui.app.first_frame import FirstFrame
from courtpiece_gui.app.home_screen import HomeScreen
from courtpiece_gui.dialogs.shortcuts import add_help_key
from courtpiece_gui.i18n.language import language_for, speak, spoken
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.sound import speaker
from courtpiece_gui.widgets.basics import button
from engine.helpers.jobs import Job, JobSlot
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation import today
from engine.presentation.home import home_page
from engine.presentation.home_page import HomePage
from engine.progress.settings import Settings
from engine.session.own_match import OpenedRecord, OwnMatch
from engine.session.session import Update
from engine.snapshot import Event, Snapshot

if TYPE_CHECKING:
    from courtpiece_gui.table.table import Table

_DAY_CHECK_MS = 10_000


class Ways(QObject):
    def __init__(self, shell: Shell, start: HomeScreen | None) -> None:
        """`start` is Home, if the shell already shows it in the right language."""
        super().__init__(shell)
        self._shell = shell
        self._table: Table | None = None
        self._once_restored: Callable[[], object] | None = None
        self._todays_note = start.page.today.note if start else ""
        self._reading_today = JobSlot(shell.runner)
        self._kept: FirstFrame | None = None
        self._open_session()
        self._adopt_home(start or self._new_home())
        self._day = date.today()
        # Not one timer for midnight, which would be late by as long as the computer slept.
        self._calendar = QTimer(self, interval=_DAY_CHECK_MS)
        self._calendar.timeout.connect(self._follow_day)
        self._calendar.start()
        add_help_key(shell)
        self._show_start()
        self._refresh_home()

    @property
    def table(self) -> Table:
        return self._table or self._build_table()

    def start_match(self, rules: Rules) -> None:
        if self._table is None:
            self._build_table()  # In time to show the shuffle.
        self.session.start(rules)

    def open_record(self, path: Path) -> None:
        self.session.open_record(path)

    def leave_player(self) -> None:
        """Their match waits for them."""
        self._show_start()
        self.session.close()

    def greet_player(self) -> None:
        speak(self._shell.settings.language)
        self._todays_note = ""
        self._open_session()
        self._rebuild_screens()

    def close(self) -> None:
        speaker.close()
        self._show_page()
        self.session.close()

    def _open_session(self) -> None:
        self.session, self._once_restored = OwnMatch(self._shell.game), None
        self.session.updated.connect(self._follow_update)
        self.session.record_opened.connect(self._show_record)
        self.session.restored.connect(self._finish_restoring)
        self._shell.game.settings_changed.connect(self._follow_choices)

    def _new_home(self) -> HomeScreen:
        self._shell.add_screen(start := HomeScreen(self._home_page()))
        return start

    def _adopt_home(self, start: HomeScreen) -> None:
        self._shell.setWindowTitle(tr("Court Piece"))
        self.start = start
        start.chosen.connect(self._choose)
        start.uncovered.connect(self._refresh_home)

    def _follow_choices(self, before: Settings) -> None:
        if self._shell.settings.language != before.language and speak(
            self._shell.settings.language
        ):
            self._shell.sheets.close_all()  # They are in the old language.
            self._rebuild_screens()
        else:
            self._show_page()

    def _speak_in(self, language: str) -> None:
        """The setting may say so already, if the command line named another."""
        if speak(language):
            self._rebuild_screens()
        self._shell.set_settings(replace(self._shell.settings, language=language))

    def _rebuild_screens(self) -> None:
        start, table, self._table = self.start, self._table, None
        self._adopt_home(self._new_home())
        if self._shell.current is table:
            self._show_table()
        else:
            self._show_start()
        self._shell.remove_screen(start)
        if table:
            self._shell.remove_screen(table)

    def _home_page(self) -> HomePage:
        waiting, cups = self.session.unfinished, self._shell.game.career.cups
        return home_page(self._shell.settings, waiting, cups, self._todays_note, spoken())

    def _show_page(self) -> None:
        """Not before it is known whether a match waits, or Continue would blink."""
        if self.session.is_restoring:
            return
        shell, page = self._shell, self._home_page()
        if page != self.start.page:
            self.start.show_page(page)
        language = language_for(shell.settings.language)
        frame = FirstFrame(page, language, Looks.of(shell.settings), shell.settings.full_screen)
        if frame != self._kept and language == spoken() and not shell.home.is_second_copy:
            self._kept = frame
            keep: Callable[[], object] = partial(first_frame.keep, shell.home.data, frame)
            shell.runner.queue(Job(lambda _: [keep()], bool))

    def _refresh_home(self) -> None:
        """Today's line follows, since it takes every challenge that was ever played."""
        self._show_page()
        played, day = self._shell.game.challenges, date.today()
        self._reading_today.start(Job(lambda _: [today.note(played.cards, day)], self._show_today))

    def _show_today(self, note: str) -> None:
        self._todays_note = note
        self._show_page()

    def _choose(self, control: str) -> None:
        ways: dict[str, Callable[[], object]] = {
            "player": self._open_player_page,
            "game": self._open_game_sheet,
            "play": self._play_or_continue,
            "new_match": self._play,
            "friends": self._open_friends,
            "tour": self._open_tour,
            "today": self._open_challenges,
            "learn": self._open_learning,
            "language": self._open_languages,
            "settings": partial(self._open_settings, "play"),
        }
        ways[control]()

    def _build_table(self) -> Table:
        """The match is the session's, so a new table just shows it again."""
        from courtpiece_gui.table.opening import make_table
        from courtpiece_gui.table.options import Exit, TableOptions

        menu: dict[str, Callable[[], object]] = {
            tr("House rules"): partial(self._open_settings, "rules"),
            tr("Settings"): partial(self._open_settings, "play"),
            tr("Save this record"): self._save_record,
            tr("Open a record"): self._pick_record,
            tr("Start screen"): self._show_start,
            tr("Quit"): self._shell.close,
        }
        again, leave = Exit(tr("Play again"), self._play), Exit(tr("Change game"), self._show_start)
        options = TableOptions(menu, again, leave, self._review_latest)
        self._table = table = make_table(self._shell, self.session, options)
        self._shell.add_screen(table)
        if latest := self.session.latest:
            table.show_update(replace(latest, event=Event.RESUMED))
        return table

    def _follow_update(self, update: Update) -> None:
        if update.event in (Event.DEALT, Event.OPENED):
            self._show_table()

    def _note_visit(self) -> None:
        """Learn is pointed out until the player takes the tutorial or plays."""
        if not self._shell.settings.tutorial_offered:
            self._shell.set_settings(replace(self._shell.settings, tutorial_offered=True))

    def _show_table(self) -> None:
        self._note_visit()
        self._shell.switch_to(self.table)

    def _show_start(self) -> None:
        self._shell.switch_to(self.start)

    def _play_or_continue(self) -> None:
        if self.session.is_restoring:
            self._once_restored = self._play_or_continue
        elif self.session.unfinished:
            self._show_table()
        else:
            self._play()

    def _play(self) -> None:
        start = partial(self.start_match, self._shell.settings.rules)
        self._after_leaving_match(tr("Start a new match"), start)

    def _play_beginners(self) -> None:
        """For a player who has said that they are new to the game."""
        self._shell.set_settings(
            replace(self._shell.settings, opponent_level="beginner", cast=("", "", ""))
        )
        self._play()

    def _finish_restoring(self) -> None:
        self._show_page()
        if self._once_restored and self._shell.current is self.start:
            self._once_restored()

    def _after_leaving_match(self, verb: str, then: Callable[[], object]) -> None:
        if self.session.is_restoring:
            self._once_restored = partial(self._after_leaving_match, verb, then)
            return
        if self.session.unfinished is None:
            then()
            return
        question = tr("The match in progress ends here, and is kept in the history as unfinished.")
        sheet = Message(tr("Leave this match?"), question, plain=False)
        sheet.add_button(tr("Cancel"))
        sheet.add_button(verb, then, primary=True)
        self._shell.sheets.open(sheet)

    def _open_settings(self, tab: str) -> None:
        from courtpiece_gui.dialogs.settings import SettingsSheet

        sheet = SettingsSheet(self._shell.settings, tab, self._shell.game.career.cups)
        sheet.rules_tab.sheet_wanted.connect(self._shell.sheets.open)
        sheet.rules_tab.sets_changed.connect(self._shell.keep_rule_sets)
        sheet.saved.connect(self._adopt_settings)
        sheet.footer.insertWidget(0, button(tr("Backup"), self._open_backup))
        sheet.footer.insertWidget(1, button(tr("About"), self._open_about, "quiet"))
        sheet.footer.insertWidget(2, button(tr("Quit"), self._quit, "quiet"))
        self._shell.sheets.open(sheet)

    def _quit(self) -> None:
        if not self._shell.sheets.ask_about_changes(then=self._shell.close):
            self._shell.close()

    def _open_game_sheet(self) -> None:
        from courtpiece_gui.dialogs.game_sheet import GameSheet

        rules = partial(self._open_settings, "rules")
        sheet = GameSheet(
            self._shell, questions=self._open_questions, house_rules=rules, play=self._play
        )
        self._shell.sheets.open(sheet)

    def _open_languages(self) -> None:
        from courtpiece_gui.dialogs.language import LanguageSheet

        self._shell.sheets.open(LanguageSheet(self._speak_in))

    def _open_backup(self) -> None:
        from courtpiece_gui.players.entry import open_backup

        open_backup(self._shell)

    def _open_players(self) -> None:
        from courtpiece_gui.players.entry import open_players

        open_players(self._shell)

    def _open_questions(self) -> None:
        from courtpiece_gui.dialogs.questions import QuestionsSheet

        sheet = QuestionsSheet(self._shell.settings)
        sheet.found.connect(
            lambda rules: self._adopt_settings(self._shell.settings.with_rules(rules))
        )
        self._shell.sheets.open(sheet)

    def _adopt_settings(self, settings: Settings) -> None:
        rules_changed = settings.rules != self._shell.settings.rules
        self._shell.set_settings(settings)
        snapshot = self.session.unfinished
        if rules_changed and snapshot and settings.rules != snapshot.view.board.rules:
            question = tr(
                "Rules never change in the middle of a match. Keep them for the next match, or "
                "leave this one and start again now."
            )
            sheet = Message(tr("When should the new rules apply?"), question, plain=False)
            sheet.add_button(tr("Restart now"), self._restart)
            sheet.add_button(tr("From the next match"), primary=True)
            self._shell.sheets.open(sheet)

    def _restart(self) -> None:
        self._shell.sheets.close_all()
        self.start_match(self._shell.settings.rules)

    def _open_about(self) -> None:
        from courtpiece_gui.dialogs.about import About

        self._shell.sheets.open(About())

    def _pick_record(self) -> None:
        from courtpiece_gui.dialogs import record_files

        if path := record_files.ask_to_open(self._shell, self._shell.game.history.folder):
            self.open_record(path)

    def _save_record(self) -> None:
        from courtpiece_gui.dialogs import record_files

        if path := record_files.ask_to_save(self._shell):
            self.session.save_record(path)

    def _show_record(self, record: OpenedRecord) -> None:
        from courtpiece_gui.dialogs.score_sheet import ScoreSheet

        # A name in the history was made for the computer.
        is_past = record.path.parent == self._shell.game.history.folder
        sheet = ScoreSheet(record.snapshot, tr("Score sheet") if is_past else record.path.stem[:40])
        sheet.offer_review(partial(self._review, record))
        sheet.add_button(tr("Close"), primary=record.snapshot.end is not None)
        if record.snapshot.end is None:
            verb = tr("Play on from here")
            play_on = partial(
                self._after_leaving_match, verb, partial(self.session.play_on, record)
            )
            sheet.add_button(verb, play_on, primary=True)
        self._shell.sheets.open(sheet)

    def _review(self, record: OpenedRecord, deal: int) -> None:
        from courtpiece_gui.review.screen import open_review

        match = record.match
        open_review(self._shell, match.deal_at(deal), match.seats, record.snapshot.view.seat)

    def _review_latest(self, snapshot: Snapshot) -> None:
        from courtpiece_gui.review.screen import review_latest

        review_latest(self._shell, snapshot)

    def _follow_day(self) -> None:
        if date.today() != self._day:
            self._day = date.today()
            self._refresh_home()

    def _open_tour(self) -> None:
        from courtpiece_gui.tour.screen import TourScreen

        self._note_visit()
        self._shell.open_screen(TourScreen(self._shell))

    def _open_learning(self) -> None:
        from courtpiece_gui.learning.entry import open_learning

        then = self._play if self._shell.settings.tutorial_offered else self._play_beginners
        open_learning(self._shell, tutorial=partial(self._open_tutorial, then))

    def _open_friends(self) -> None:
        from courtpiece_gui.friends.entry import open_friends

        open_friends(self._shell, self._open_pad)

    def _open_pad(self) -> None:
        from courtpiece_gui.pad.entry import open_pad

        open_pad(self._shell)

    def _open_challenges(self) -> None:
        from courtpiece_gui.challenge.entry import open_challenges

        open_challenges(self._shell)

    def _open_player_page(self) -> None:
        from courtpiece_gui.history.screen import HistoryScreen

        self._shell.open_screen(
            HistoryScreen(self._shell, self.open_record, self._pick_record, self._open_players)
        )

    def _open_tutorial(self, then: Callable[[], object]) -> None:
        from courtpiece_gui.learning.tutorial import Tutorial

        self._note_visit()
        Tutorial(self._shell, then)
