"""Saves a backup, or restores one."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from threading import Event

from PySide6.QtWidgets import QProgressBar

from courtpiece_gui.dialogs import record_files
from courtpiece_gui.shell.sheet import Sheet
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.widgets.basics import Bullets, button
from engine.errors import InputError
from engine.helpers.jobs import Job
from engine.language.speech import tr
from engine.presentation import family
from engine.progress.backup import backup_name, save_backup
from engine.progress.restore import restore


class BackupSheet(Sheet):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Backup"), 640)
        self._shell, self._household = shell, shell.game.household
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._busy.setAccessibleName(tr("One moment"))
        self._busy.hide()
        self.body.addWidget(Bullets(family.about_backups()))
        self.body.addWidget(self._busy)
        self._buttons = [
            button(tr("Close"), self.reject),
            button(tr("Restore a backup…"), self._ask_to_restore),
            button(tr("Save a backup…"), self._ask_to_save, "primary"),
        ]
        for each in self._buttons:
            self.footer.addWidget(each)
        self.first_focus = self._buttons[-1]

    def reject(self) -> None:
        """Not while it works: a match begun meanwhile could replace one that is being restored."""
        if self._busy.isHidden():
            super().reject()

    def _ask_to_save(self) -> None:
        if path := record_files.ask_to_save_backup(self._shell, backup_name(date.today())):
            self._do(partial(self._save, path), then=lambda: None)

    def _ask_to_restore(self) -> None:
        shell = self._shell
        if path := record_files.ask_for_backup(shell):
            self._do(
                lambda: family.restored_note(restore(self._household, path)),
                then=partial(shell.change_player, shell.game.player),
            )

    def _save(self, path: Path) -> str:
        save_backup(self._household, path)
        return tr("The backup is saved as {path}.").format(path=path)

    def _do(self, work: Callable[[], str], then: Callable[[], object]) -> None:
        reports: list[str] = []

        def attempt(_: Event) -> Iterator[str]:
            try:
                yield work()
            except InputError as error:
                yield error.describe(tr)

        def finish() -> None:
            self.accept()
            then()
            for report in reports:
                self._shell.tell(report)

        self._busy.show()
        for each in self._buttons:
            each.setEnabled(False)
        self._shell.runner.queue(Job(attempt, reports.append, finish))
