"""A backup: one zip of UTF-8 text, with every player's settings, matches and progress.

It holds nothing of games with friends but their records, and so no password, token or key.
"""

import io
import json
import os
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import InputError
from engine.helpers.documents import write_document
from engine.helpers.files import write_atomically
from engine.language.speech import phrase
from engine.progress.household import Household
from engine.progress.matches import SLOTS
from engine.progress.settings import write_settings
from engine.progress.store import ROWS_A_FILE, Kind
from engine.record import SUFFIX

FORMAT, PROGRESS_FORMAT, VERSION = "courtpiece-backup", "courtpiece-progress", 1
CONTENTS = "backup.json"

IDENTITY = Kind("identity", str)
"""A random name, by which a player is known again wherever their backup is restored."""


class Listed(Struct, frozen=True, omit_defaults=True):
    """A player in the backup's contents."""

    folder: str
    name: str
    deleted: datetime | None = None


def backup_name(today: date) -> str:
    return f"Court Piece {today}.zip"


def save_backup(household: Household, file: Path) -> None:
    try:
        write_atomically(file, make_backup(household))
    except OSError as error:
        sentence = phrase("The backup cannot be saved as {path}: {cause}.")
        raise InputError(sentence, path=file, cause=error.strerror) from error


def make_backup(household: Household) -> bytes:
    """It raises InputError if something cannot be read, and so would be missing."""
    listed, packed = [], io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for number, player in enumerate(household.everybody, 1):
            listed.append(Listed(f"players/{number}", player.name, player.removed_at))
            for name, data in _files_of(household, player.id):
                archive.writestr(f"{listed[-1].folder}/{name}", data)
        contents = {"made": datetime.now(UTC).replace(microsecond=0), "players": listed}
        archive.writestr(CONTENTS, write_document(FORMAT, VERSION, contents))
    return packed.getvalue()


def as_utf_8(record: bytes) -> bytes:
    return record.decode(json.detect_encoding(record), "replace").encode(errors="replace")


def _files_of(household: Household, player: str) -> Iterator[tuple[str, bytes]]:
    home, store = household.home, household.store
    yield "settings.json", write_settings(replace(household.settings_of(player), player=""))

    if not store.facts(player, IDENTITY):
        store.add(player, IDENTITY, os.urandom(16).hex())
    rows = store.rows(player)
    for number, start in enumerate(range(0, len(rows), ROWS_A_FILE), 1):
        facts = defaultdict(list)
        for row in rows[start : start + ROWS_A_FILE]:
            facts[row.kind].append(row.body)
        yield f"progress-{number}.json", _progress_file(facts)

    folder = home.folder_of(player)
    records = {f"{slot}{SUFFIX}": folder.data / f"{slot}{SUFFIX}" for slot in SLOTS}
    for number, path in enumerate(home.files_in(folder.history, f"*{SUFFIX}"), 1):
        is_plain = path.name.isascii() and path.stem.replace("-", "").isalnum()
        records[f"history/{path.stem if is_plain else f'record-{number}'}{SUFFIX}"] = path
    for name, path in records.items():
        try:
            data = home.read(path)
        except InputError as error:
            sentence = phrase("{path} cannot be opened. {cause}")
            raise InputError(sentence, path=path, cause=error) from error
        if data is not None:
            yield name, as_utf_8(data)


def _progress_file(facts: dict[str, list[str]]) -> bytes:
    """With a fact to a line."""
    lists = (f"{json.dumps(kind)}: [\n" + ",\n".join(each) + "\n]" for kind, each in facts.items())
    heading = f'"format": "{PROGRESS_FORMAT}", "version": {VERSION}'
    return f'{{{heading}, "facts": {{{", ".join(lists)}}}}}\n'.encode()
