"""A room outlasts a full disk, a newer version's file and Windows's event loop."""

import asyncio
import errno
import json

import pytest

from engine.cli import serve
from engine.errors import MalformedError
from engine.online.rooms import outbox
from engine.online.rooms.server import RoomServer
from tests.support import FIXTURES
from tests.support.guests import in_event_loop, room_folder, venue


def saved_record(folder):
    [file] = folder.glob("*.room")
    return room_folder(folder).load(file.stem).record


@in_event_loop
async def test_a_refused_save_is_made_at_a_clean_exit(tmp_path, disk, caplog):
    async with venue(tmp_path) as here:
        [owner] = await here.gather(1)
        await owner.until("room")
        disk.fault = errno.ENOSPC
        await owner.say("start")
        await owner.until("table")
        [kept] = here.server.rooms.values()
        await owner.socket.close()
        while kept.people[0].connection or kept.outbox._flushing:
            await asyncio.sleep(0.001)
        assert saved_record(tmp_path) is None
        disk.fault = None
    assert saved_record(tmp_path)
    assert caplog.text.count("cannot be saved") == 1


@in_event_loop
async def test_a_refused_save_is_tried_again_with_nobody_there(tmp_path, disk, monkeypatch):
    monkeypatch.setattr(outbox, "_SAVE_AGAIN_S", 0.001)
    disk.fault = errno.ENOSPC
    async with venue(tmp_path) as here:
        await (await here.gather(1))[0].until("room")
        disk.fault = None
        while not list(tmp_path.glob("*.room")):
            await asyncio.sleep(0.001)
        assert saved_record(tmp_path) is None


@in_event_loop
async def test_a_guest_of_a_newer_versions_room_is_not_told_that_it_is_gone(tmp_path):
    newer = json.dumps(json.loads((FIXTURES / "room-v1.room").read_bytes()) | {"version": 3})
    (tmp_path / "ABC123.room").write_text(newer)
    async with venue(tmp_path) as here:
        assert await (await here.knock("ABC123", token="theirs")).trouble() == "other_protocol"
    assert (tmp_path / "ABC123.room").read_text() == newer


def room_with_level(folder, level):
    saved = json.loads((FIXTURES / "room-v1.room").read_bytes()) | {"levels": [level] * 4}
    (folder / "ABC123.room").write_text(json.dumps(saved))
    return room_folder(folder).load("ABC123")


def test_a_saved_level_is_read_in_any_letter_case(tmp_path):
    assert room_with_level(tmp_path, " Master ").levels == ("master",) * 4


def test_a_saved_level_that_is_unknown_is_named(tmp_path):
    with pytest.raises(MalformedError, match='"mastre" is not one of the choices'):
        room_with_level(tmp_path, "mastre")


def test_serve_keeps_off_the_loop_that_one_reset_would_deafen(monkeypatch):
    class Proactor(asyncio.SelectorEventLoop):
        pass

    class ListeningError(Exception):
        pass

    async def start(*_):
        raise ListeningError(type(asyncio.get_running_loop()).__name__)

    monkeypatch.setattr(asyncio.events, "new_event_loop", Proactor)
    monkeypatch.setattr(RoomServer, "start", start)
    with pytest.raises(ListeningError, match="Selector"):
        serve.serve(RoomServer(None), "127.0.0.1", 0)
