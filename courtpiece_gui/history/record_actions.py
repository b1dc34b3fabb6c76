"""Reviewing, rating, exporting and deleting the records of the history."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QProgressBar

from courtpiece_gui.dialogs import record_files
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.helpers.files import write_atomically, write_or_remove
from engine.helpers.jobs import Job
from engine.language.speech import tr
from engine.match import Match
from engine.presentation.words import history
from engine.progress.history_index import Damaged, Entry
from engine.progress.rater import Played
from engine.record import read_record
from engine.snapshot import own_seat

_MOST_DEALS_AT_ONCE = 60
"""A longer record is replayed in the background."""


def review(shell: Shell, entry: Entry, deal: int) -> None:
    from courtpiece_gui.review.screen import open_review

    path = shell.game.history.folder / entry.file.name

    def show(match: Match | InputError) -> None:
        if isinstance(match, InputError):
            sentence = tr("{path} cannot be opened. {cause}")
            shell.tell(sentence.format(path=path, cause=match.describe(tr)))
        elif deal < len(match.results):
            shell.game.rater.rate(Played(match, deal, own_seat(match.seats)))
            open_review(shell, match.deal_at(deal), match.seats, own_seat(match.seats))

    if len(entry.match.deals) <= _MOST_DEALS_AT_ONCE:
        show(_replay(path))
        return
    sheet = Message(tr("Review"), tr("Reading a long match…"), plain=False)
    sheet.body.addWidget(QProgressBar(maximum=0, textVisible=False))
    sheet.add_button(tr("Cancel"), primary=True)
    reading = Job(lambda _: [_replay(path)], show, sheet.accept)
    sheet.finished.connect(lambda: reading.cancel())
    shell.runner.start(reading)
    shell.sheets.open(sheet)


def export(shell: Shell, record: Entry | Damaged) -> None:
    if target := record_files.ask_to_save(shell):
        try:
            write_atomically(target, (shell.game.history.folder / record.file.name).read_bytes())
        except OSError as error:
            sentence = tr("The record cannot be saved as {path}: {cause}.")
            shell.tell(sentence.format(path=target, cause=error.strerror))


def ask_to_delete(shell: Shell, record: Entry | Damaged, then: Callable[[], object]) -> None:
    path = shell.game.history.folder / record.file.name

    def delete() -> None:
        try:
            write_or_remove(path, None)
        except OSError as error:
            sentence = tr("{path} cannot be deleted: {cause}.")
            shell.tell(sentence.format(path=path, cause=error.strerror))
        else:
            then()

    sheet = Message(tr("Delete this match?"), history.deleting(record), plain=False)
    sheet.add_button(tr("Delete"), delete)
    sheet.add_button(tr("Keep it"), primary=True)
    shell.sheets.open(sheet)


def _replay(path: Path) -> Match | InputError:
    try:
        return read_record(read_bytes(path))
    except InputError as fault:
        return fault
