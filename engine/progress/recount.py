"""Counts a player's cups, honours and rivalries again from their records, after damage."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from msgspec.structs import replace

from engine.errors import InputError
from engine.helpers.documents import read_bytes
from engine.match import Match
from engine.progress.career import PAST_MEETINGS, Career
from engine.progress.honours import honours_in
from engine.progress.store import DAMAGE, HOUSEHOLD, Kind, Store
from engine.progress.tour import is_open, round_rules, stop_of
from engine.record import SUFFIX, read_record
from engine.snapshot import own_seat

RECOUNTED = Kind("recounted", tuple[str, datetime])
"""The player, and the time of the damage."""


def recount(store: Store, player: str) -> Iterator[Path]:
    """If the store was mended since the last time. It yields each record as it is counted."""
    damages = store.facts(HOUSEHOLD, DAMAGE)
    if not damages or (player, damages[-1]) in store.facts(HOUSEHOLD, RECOUNTED):
        return
    done, career = (player, damages[-1]), Career(store, player)
    counted_until = _counted_until(store, player)
    for path in sorted(store.home.folder_of(player).history.glob(f"*{SUFFIX}")):
        with suppress(InputError):
            _count(career, read_record(read_bytes(path)), counted_until)
        yield path
    store.add(HOUSEHOLD, RECOUNTED, done)


def _counted_until(store: Store, player: str) -> str:
    """The matches up to this time are among those of which only a count was kept."""
    if not store.facts(player, PAST_MEETINGS):
        return ""
    try:
        changed = datetime.fromtimestamp((store.home.data / "career.json").stat().st_mtime, UTC)
    except OSError:
        changed = datetime.now(UTC)
    return changed.strftime("%Y-%m-%dT%H:%M:%SZ")


def _count(career: Career, match: Match, counted_until: str) -> None:
    seat = own_seat(match.seats)
    if [at for at, each in enumerate(match.seats) if each.level is None] != [seat]:
        return
    day = date.today()
    with suppress(ValueError):
        day = date.fromisoformat(match.started[:10])
    career.earn(
        (each for stage in _after_each_deal(match) for each in honours_in(stage, seat)), day
    )
    if match.started > counted_until:
        career.meet(match, seat)
    stop, is_won = stop_of(match), match.end is not None and match.end.winner == seat == 0
    if stop and is_won and match.rules == round_rules(match.rules) and is_open(stop, career.cups):
        career.win_cup(stop.key)


def _after_each_deal(match: Match) -> Iterator[Match]:
    logs, results = match.logs, match.results
    for at in range(len(results)):
        earlier = replace(match, earlier=logs[:at], earlier_results=results[:at], elapsed_s=0)
        yield replace(earlier, deal=match.deal_at(at), undos=logs[at].undos, hints=logs[at].hints)
    yield match
