"""Imports the JSON files in which progress was kept before the store. They are left in place.

All of it becomes the first player's. A file is read again only if an older release changes it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.challenge.scorecard import Scorecard
from engine.errors import InputError, NewerVersionError
from engine.helpers.documents import parse_document, parse_object, read_bytes, shaped
from engine.language.speech import tr
from engine.progress.career import CUP, HONOUR, PAST_MEETINGS, PastMeetings
from engine.progress.challenges import Challenges
from engine.progress.home import FIRST_PLAYER
from engine.progress.matches import SLOTS, History
from engine.progress.puzzles import ATTEMPT, MISTAKE, Attempt
from engine.progress.ratings import OLD_ACCURACY, RATED_DEAL
from engine.progress.settings import read_settings, settings_file
from engine.progress.store import HOUSEHOLD, Kind, Store
from engine.progress.tour import STOPS
from engine.record import SUFFIX, salvage_record

_NAMES = ("career", "ratings", "puzzles", "challenges", "accuracy")
_RELEASED = re.compile(rf"({'|'.join(_NAMES)})(\.spare)*(\.damaged-[\d-]+)?\.json")
_SPARE_MATCH = re.compile(rf"({'|'.join(SLOTS)})(\.spare)+{re.escape(SUFFIX)}")
_LIST_START = re.compile(rb'"(\w+)": \[\s*$')

_Entry = TypeVar("_Entry")


class Imported(Struct, frozen=True):
    file: str
    size: int
    changed_ns: int


IMPORTED = Kind("imported", Imported)


def import_released_files(store: Store) -> None:
    """Before the first player's settings are saved in a later version."""
    home = store.home
    found = {*home.data.glob("*.json"), *home.data.glob(f"*.spare{SUFFIX}")}
    for path in sorted({*found, *home.config.glob("settings*.json")}):
        try:
            _import_once(store, path)
        except (InputError, OSError) as error:
            cause = error.describe(tr) if isinstance(error, InputError) else error.strerror
            home.tell_once(tr("{path} is left as it is. {cause}").format(path=path, cause=cause))


def _import_once(store: Store, path: Path) -> None:
    if path.name == "settings.json":
        with suppress(InputError):  # Loading the settings reports it.
            _import_backs(store, parse_object(read_bytes(path)))
        return
    is_spare_settings = re.fullmatch(r"settings(\.spare)+\.json", path.name)
    released = _RELEASED.fullmatch(path.name)
    if not (released or is_spare_settings or _SPARE_MATCH.fullmatch(path.name)):
        return
    status = path.stat()
    stamp = Imported(path.name, status.st_size, status.st_mtime_ns)
    if stamp in store.facts(HOUSEHOLD, IMPORTED):
        return
    data = read_bytes(path)
    try:
        if released:
            _import_progress(store, path, released[1], data)
        elif is_spare_settings:
            _import_settings(store, data)
        elif not History(store, FIRST_PLAYER).add(salvage_record(data)[0]):
            return
    except NewerVersionError:
        raise
    except InputError as fault:
        sentence = tr("{path} is damaged, and its readable part is kept. {cause}")
        store.home.notice.emit(sentence.format(path=path, cause=fault.describe(tr)))
    store.add(HOUSEHOLD, IMPORTED, stamp)


def _import_backs(store: Store, settings: dict[str, Any]) -> None:
    """A back was won at one stop, after every stop before it, even if those cups were lost."""
    backs = shaped(settings.get("backs_won", []), list[str])
    keys = [stop.key for stop in STOPS]
    reached = max((keys.index(stop.key) + 1 for stop in STOPS if stop.back in backs), default=0)
    if reached and not set(keys[:reached]) <= set(store.facts(FIRST_PLAYER, CUP)):
        store.add(FIRST_PLAYER, CUP, *keys[:reached])


def _import_settings(store: Store, data: bytes) -> None:
    _import_backs(store, parse_object(data))
    file = settings_file(store.home, FIRST_PLAYER)
    own = file.load()
    file.save(own, own.with_rules_from(read_settings(data)[0]))


def _import_progress(store: Store, path: Path, name: str, data: bytes) -> None:
    """Every sound entry is imported, and then the first fault is raised."""
    faults: list[InputError] = []
    try:
        document = parse_document(data, f"courtpiece-{name}", 1)
    except NewerVersionError:
        raise
    except InputError as fault:
        document, faults = _line_by_line(data), [fault]

    def sound(entries: object, shape: type[_Entry]) -> Iterator[_Entry]:
        for entry in entries if isinstance(entries, list) else []:
            try:
                yield shaped(entry, shape)
            except InputError as fault:
                faults.append(fault)

    def add(kind: Kind[_Entry], entries: object) -> None:
        store.add(FIRST_PLAYER, kind, *sound(entries, kind.shape))

    match name:
        case "career":
            add(CUP, document.get("cups"))
            add(HONOUR, document.get("honours"))
            source = "spare" * path.name.count(".spare")
            counts = sound(document.get("rivalries"), PastMeetings)
            store.add(
                FIRST_PLAYER, PAST_MEETINGS, *(replace(each, source=source) for each in counts)
            )
        case "ratings":
            add(RATED_DEAL, document.get("deals"))
        case "puzzles":
            add(MISTAKE, document.get("mistakes"))
            tried = enumerate(sound(document.get("attempts"), tuple[str, bool]))
            store.add(FIRST_PLAYER, ATTEMPT, *(Attempt(*each, None, at) for at, each in tried))
        case "accuracy":
            deals = shaped(document.get("deals", {}), dict[str, Any]).items()
            add(OLD_ACCURACY, [{"play": play, "share": share} for play, share in deals])
        case "challenges":
            cards = []
            for card in sound(document.get("challenges"), Scorecard):
                try:
                    cards.append(replace(card, code=card.challenge.code))
                except InputError as fault:
                    faults.append(fault)
            Challenges(store, FIRST_PLAYER).keep(*reversed(cards))
    if faults:
        raise faults[0]


def _line_by_line(data: bytes) -> dict[str, Any]:
    """These files have an entry to a line, so one that is cut or torn still has most of them."""
    document: dict[str, list[Any]] = {}
    entries: list[Any] = []
    for line in data.splitlines():
        if start := _LIST_START.search(line):
            entries = document.setdefault(start[1].decode(), [])
        else:
            with suppress(InputError):
                entries.append(parse_object(b'{"entry": %s}' % line.rstrip(b", "))["entry"])
    return document
