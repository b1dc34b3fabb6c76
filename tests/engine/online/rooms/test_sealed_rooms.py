"""A saved room shows no card, and losing its key loses nothing else."""

import errno
import json
import os
import shutil

import pytest

from engine.errors import MalformedError
from engine.online.rooms.saving import RoomFolder
from tests.support import FIXTURES
from tests.support.guests import in_event_loop, room_folder, venue
from tests.support.leaks import CARD


@pytest.fixture
def rooms(tmp_path):
    (tmp_path / "rooms").mkdir()
    return tmp_path / "rooms"


@pytest.fixture
def released(rooms):
    return shutil.copy(FIXTURES / "room-v1.room", rooms / "ABCDEF.room")


@in_event_loop
async def test_a_room_shows_no_card_or_name_even_before_the_call(rooms):
    async with venue(rooms) as here:
        await here.start(2)
    [file] = rooms.iterdir()
    assert len(CARD.findall(room_folder(rooms).load(file.stem).record)) >= 52
    assert not CARD.search(file.read_text()) and "Guest 1" not in file.read_text()


@in_event_loop
async def test_a_released_room_is_sealed_unasked_whole_and_no_younger(rooms, released):
    before, an_hour_ago = room_folder(rooms).load("ABCDEF"), int(released.stat().st_mtime) - 3600
    os.utime(released, (an_hour_ago, an_hour_ago))
    assert CARD.search(released.read_text())
    async with venue(rooms):
        assert not CARD.search(released.read_text())
    assert room_folder(rooms).load("ABCDEF") == before
    assert released.stat().st_mtime == an_hour_ago


def test_version_2_opens_whole(rooms, released):
    shutil.copy(FIXTURES / "room-v2.room", rooms / "SEA1ED.room")
    folder = RoomFolder(rooms, FIXTURES / "room-v2-keys")
    assert folder.load("SEA1ED") == folder.load("ABCDEF")


def test_no_room_is_sealed_under_a_key_that_the_disk_refused(rooms, released, disk):
    before, folder = released.read_bytes(), room_folder(rooms)
    disk.fault = errno.ENOSPC
    folder.seal_old_rooms()
    disk.fault = None
    assert released.read_bytes() == before
    shutil.rmtree(rooms.parent / "keys", ignore_errors=True)
    (rooms.parent / "keys").write_text("A file is in the folder's way.")
    folder.seal_old_rooms()
    assert released.read_bytes() == before


@pytest.mark.parametrize("content", [None, b"", b"\xff", b"ab" * 32])
@in_event_loop
async def test_a_lost_or_wrong_key_is_named_and_destroys_nothing(rooms, released, caplog, content):
    room_folder(rooms).seal_old_rooms()
    [key] = rooms.parent.glob("keys/*")
    sound, sealed = key.read_bytes(), released.read_bytes()
    key.unlink() if content is None else key.write_bytes(content)
    async with venue(rooms) as here:
        assert await (await here.knock("ABCDEF", token="fixture")).trouble() == "lost_key"
        [newcomer] = await here.start(1)
    assert str(key) in caplog.text
    assert released.read_bytes() == sealed
    assert (key.read_bytes() if key.exists() else None) == content

    key.write_bytes(sound)
    async with venue(rooms) as here:
        await (await here.join("ABCDEF", token="fixture")).until("table")
        await (await here.rejoin(newcomer)).until("table")


@in_event_loop
async def test_a_room_without_its_key_is_never_cleared_away(rooms, released):
    room_folder(rooms).seal_old_rooms()
    shutil.rmtree(rooms.parent / "keys")
    os.utime(released, (0, 0))
    async with venue(rooms) as here:
        assert list(here.server.shelf.unreadable) == ["ABCDEF"]
    assert released.exists()


def test_a_changed_room_is_not_blamed_on_its_key(rooms, released):
    room_folder(rooms).seal_old_rooms()
    envelope = json.loads(released.read_bytes())
    released.write_text(json.dumps(envelope | {"sealed": envelope["sealed"][4:]}))
    with pytest.raises(MalformedError, match="changed since it was sealed"):
        room_folder(rooms).load("ABCDEF")
