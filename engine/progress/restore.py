"""Merges a backup in. It overwrites nothing, and doing it twice changes nothing."""

import hashlib
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.errors import InputError, MalformedError
from engine.helpers.documents import MOST_BYTES, parse_document, shaped
from engine.language.speech import phrase
from engine.progress import backup
from engine.progress.backup import CONTENTS, IDENTITY, Listed, as_utf_8
from engine.progress.career import CUP, HONOUR, MEETING, PAST_MEETINGS
from engine.progress.challenges import HAPPENING
from engine.progress.database import Row
from engine.progress.household import Household, Player
from engine.progress.matches import SLOTS, History
from engine.progress.pad_facts import PAD_DEAL, PAD_EVENING, PAD_MATCH
from engine.progress.puzzles import ATTEMPT, MISTAKE
from engine.progress.ratings import OLD_ACCURACY, RATED_DEAL
from engine.progress.settings import Settings, read_settings
from engine.progress.store import Kind
from engine.record import SUFFIX

MOST_UNPACKED, MOST_FILES, MOST_PLAYERS = 1000 * 1024 * 1024, 200_000, 100

_KINDS: tuple[Kind[Any], ...] = (
    *(IDENTITY, CUP, HONOUR, MEETING, PAST_MEETINGS, HAPPENING),
    *(ATTEMPT, MISTAKE, RATED_DEAL, OLD_ACCURACY),
    *(PAD_EVENING, PAD_MATCH, PAD_DEAL),
)
_LEADS_OUTSIDE = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)")
_FIELD = {name: re.compile(rb'"%s":\s*"([^"]+)"' % name.encode()) for name in ("id", "started")}


class Restored(NamedTuple):
    players: int
    new_matches: int


class _Contents(Struct):
    players: Annotated[list[Listed], Meta(max_length=MOST_PLAYERS)]


class _Packed(NamedTuple):
    """One player, as the backup has them."""

    listed: Listed
    settings: Settings
    facts: list[tuple[str, str]]
    """Each one's kind and body."""
    records: list[str]
    """Their names in the zip."""


def restore(household: Household, file: Path) -> Restored:
    """All of it is checked first. An InputError names what is wrong, and then nothing changes."""
    try:
        with _opened(file) as archive:
            everybody = list(_unpacked(archive))
            taken: set[str] = set()
            matches = sum(_merge(household, archive, each, taken) for each in everybody)
    except InputError as error:
        sentence = phrase("{path} cannot be restored. {cause}")
        raise type(error)(sentence, path=file, cause=error) from error
    if household.home.has_unsaved:
        raise InputError(phrase("The disk refused part of the backup. Restore it again later."))
    return Restored(len(everybody), matches)


@contextmanager
def _opened(file: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(file) as archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise MalformedError(phrase("It is not a backup, or is cut short or damaged.")) from error
    except OSError as error:
        sentence = phrase("The file cannot be read: {cause}.")
        raise MalformedError(sentence, cause=error.strerror or error) from error


def _unpacked(archive: ZipFile) -> Iterator[_Packed]:
    members, names = archive.infolist(), archive.namelist()
    sizes = [each.file_size for each in members]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_UNPACKED or max(sizes, default=0) > MOST_BYTES:
        raise MalformedError(
            phrase("It is over a limit: 1,000 MB unpacked, 200,000 files, or 16 MB for one file.")
        )
    if outside := next(filter(_LEADS_OUTSIDE.search, names), None):
        raise MalformedError(phrase('It holds a path that leads outside: "{name}".'), name=outside)
    # A backup that was unpacked and packed again may lie within one more folder.
    found = (name for name in names if name.rpartition("/")[2] == CONTENTS)
    if (contents := min(found, key=len, default=None)) is None:
        raise MalformedError(phrase("It is not a backup of Court Piece."))
    document = parse_document(archive.read(contents), backup.FORMAT, backup.VERSION)
    if archive.testzip():
        raise BadZipFile
    for listed in shaped(document, _Contents).players:
        yield _unpacked_player(
            archive, listed, f"{contents.removesuffix(CONTENTS)}{listed.folder}/"
        )


def _unpacked_player(archive: ZipFile, listed: Listed, folder: str) -> _Packed:
    names = [name for name in archive.namelist() if name.startswith(folder)]
    if (name := f"{folder}settings.json") not in names:
        raise BadZipFile
    try:
        settings, fault = read_settings(archive.read(name))
        if fault:
            raise fault
        facts: list[tuple[str, str]] = []
        for name in names:
            if re.fullmatch(r"progress-\d+\.json", name.removeprefix(folder)):
                facts += _facts_in(archive.read(name))
    except InputError as error:
        raise type(error)(
            phrase("{path} cannot be opened. {cause}"), path=name, cause=error
        ) from error
    records = [name for name in names if name.endswith(SUFFIX) and "/." not in name]
    return _Packed(listed, settings, facts, records)


def _facts_in(data: bytes) -> Iterator[tuple[str, str]]:
    document = parse_document(data, backup.PROGRESS_FORMAT, backup.VERSION)
    facts = shaped(document.get("facts"), dict[str, list[Any]])
    for kind in _KINDS:
        for fact in facts.get(kind.name, []):
            yield kind.name, msgspec.json.encode(shaped(fact, kind.shape)).decode()


def _merge(household: Household, archive: ZipFile, packed: _Packed, taken: set[str]) -> int:
    """Returns the number of matches that were new here."""
    known = _same_person(household, packed, taken)
    player = known.id if known else household.add_with(packed.settings)
    taken.add(player)
    own = household.settings_of(player)
    is_blank = known is not None and _is_blank(household, known)
    merged = _filled_in(own, packed.settings) if is_blank else own
    household.save_settings(player, own, merged.with_rules_from(packed.settings))
    household.store.add_rows(Row(player, *each) for each in packed.facts)
    if known and known.removed_at and not packed.listed.deleted:
        household.bring_back(player)
    elif not known and packed.listed.deleted:
        household.remove(player)
    return _merge_records(History(household.store, player), archive, packed.records)


def _same_person(household: Household, packed: _Packed, taken: set[str]) -> Player | None:
    """One who was restored from or to here before, or has the name, or has done nothing yet."""
    free = [each for each in household.everybody if each.id not in taken]
    names = {msgspec.json.decode(body) for kind, body in packed.facts if kind == IDENTITY.name}
    known = [each for each in free if names & set(household.store.facts(each.id, IDENTITY))]
    known += [each for each in free if each == household.named(packed.settings.names[0])]
    if not packed.listed.deleted:
        known += [each for each in free if not each.name and _is_blank(household, each)]
    return next(iter(known), None)


def _is_blank(household: Household, player: Player) -> bool:
    home, folder = household.home, household.home.folder_of(player.id)
    records = (home.files_in(each, f"*{SUFFIX}") for each in (folder.data, folder.history))
    return not any(records) and not household.store.rows(player.id)


def _filled_in(own: Settings, other: Settings) -> Settings:
    """The backup supplies only the settings that were never chosen here."""
    usual = asdict(Settings())
    return replace(other, **{key: it for key, it in asdict(own).items() if it != usual[key]})


def _merge_records(history: History, archive: ZipFile, names: list[str]) -> int:
    home, data = history.home, history.folder.parent
    slots = {f"{slot}{SUFFIX}": data / f"{slot}{SUFFIX}" for slot in SLOTS}
    digests, longest, new = set(), dict[bytes, int](), 0

    def note(record: bytes) -> None:
        digests.add(hashlib.sha256(record).digest())
        if match_id := _field("id", record):
            longest[match_id] = max(len(record), longest.get(match_id, 0))

    for path in (*slots.values(), *home.files_in(history.folder, f"*{SUFFIX}")):
        with suppress(InputError):
            note(as_utf_8(home.read(path) or b""))
    for name in sorted(names, key=lambda name: "/history/" not in name):
        record = as_utf_8(archive.read(name))
        slot = None if "/history/" in name else slots.get(name.rpartition("/")[2])
        is_overtaken = slot and longest.get(_field("id", record), 0) >= len(record)
        if is_overtaken or hashlib.sha256(record).digest() in digests:
            continue
        # An open game would write over a match that appeared in its slot.
        is_free = slot and not home.is_second_copy and not home.files_in(data, slot.name)
        started = _field("started", record).decode()
        home.write(slot if slot and is_free else history.path_for(started, record), record)
        note(record)
        new += 1
    return new


def _field(name: str, record: bytes) -> bytes:
    """Without replaying the record, which would take minutes for a long history."""
    found = _FIELD[name].search(record)
    return found[1] if found else b""
