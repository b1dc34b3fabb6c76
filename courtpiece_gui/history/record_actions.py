"""Reviewing, rating, exporting and deleting the records of the history."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar

from courtpiece_gui.dialogs import record_files
from courtpiece_gui.history import words
from courtpiece_gui.i18n.language import tr
from courtpiece_gui.review.rater import Played, Rater
from courtpiece_gui.shell.background import Background
from courtpiece_gui.shell.sheet import Message
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.storage.history_index import Damaged, Entry
from courtpiece_gui.storage.ratings import RATED_DEALS
from engine.documents import read_bytes
from engine.errors import InputError
from engine.files import write_atomically, write_or_remove
from engine.match import Match
from engine.record import read_record
from engine.snapshot import own_seat

_MOST_DEALS_AT_ONCE = 60
"""A longer record is replayed in the background."""


def review(shell: Shell, entry: Entry, deal: int) -> None:
    from courtpiece_gui.review.screen import open_review

    path = shell.home.history / entry.file.name

    def show(match: Match | InputError) -> None:
        if isinstance(match, InputError):
            sentence = tr("{path} cannot be opened. {cause}")
            shell.tell(sentence.format(path=path, cause=match.describe(tr)))
        elif deal < len(match.results):
            shell.store(Rater).rate(Played(match, deal, own_seat(match.seats)))
            open_review(shell, match.deal_at(deal), match.seats, own_seat(match.seats))

    if len(entry.match.deals) <= _MOST_DEALS_AT_ONCE:
        show(_replay(path))
        return
    sheet = Message(tr("Review"), tr("Reading a long match…"), plain=False)
    sheet.body.addWidget(QProgressBar(maximum=0, textVisible=False))
    sheet.add_button(tr("Cancel"), primary=True)
    reading = Background(lambda _: [_replay(path)], sheet)
    reading.yielded.connect(sheet.accept)
    reading.yielded.connect(show)
    sheet.finished.connect(reading.abandon)
    shell.sheets.open(sheet)


def rate_the_latest(shell: Shell, entries: list[Entry]) -> None:
    """Those that a rating would count and that have no marks, such as games with friends."""
    rater, room = shell.store(Rater), RATED_DEALS
    rated = {each.cards for each in rater.deals.values()}
    for entry in sorted(entries, key=lambda each: each.match.started, reverse=True):
        deals = [(at, deal) for at, deal in enumerate(entry.match.deals) if deal.can_be_reviewed]
        if wanted := [at for at, deal in deals[-room:] if deal.cards not in rated]:
            rater.catch_up([partial(_deals_of, shell.home.history / entry.file.name, wanted)])
        if (room := room - len(deals)) <= 0:
            return


def export(shell: Shell, record: Entry | Damaged) -> None:
    if target := record_files.ask_to_save(shell):
        try:
            write_atomically(target, (shell.home.history / record.file.name).read_bytes())
        except OSError as error:
            sentence = tr("The record cannot be saved as {path}: {cause}.")
            shell.tell(sentence.format(path=target, cause=error.strerror))


def ask_to_delete(shell: Shell, record: Entry | Damaged, then: Callable[[], object]) -> None:
    path = shell.home.history / record.file.name

    def delete() -> None:
        try:
            write_or_remove(path, None)
        except OSError as error:
            sentence = tr("{path} cannot be deleted: {cause}.")
            shell.tell(sentence.format(path=path, cause=error.strerror))
        else:
            then()

    if isinstance(record, Entry):
        question = tr(
            "The {game} match of {date} leaves the history and the statistics. This cannot be "
            "undone."
        ).format(game=words.game_of(record.match), date=words.moment(record.match.started))
    else:
        question = tr("{path} will be deleted. This cannot be undone.").format(path=path)
    sheet = Message(tr("Delete this match?"), question, plain=False)
    sheet.add_button(tr("Delete"), delete)
    sheet.add_button(tr("Keep it"), primary=True)
    shell.sheets.open(sheet)


def _deals_of(path: Path, numbers: Collection[int]) -> Iterator[Played]:
    if isinstance(match := _replay(path), Match):
        seat = own_seat(match.seats)
        if match.seats[seat].level is None:
            yield from (Played(match, at, seat) for at in numbers if at < len(match.results))


def _replay(path: Path) -> Match | InputError:
    try:
        return read_record(read_bytes(path))
    except InputError as fault:
        return fault
