"""A hosted match is never lost."""

import errno
import json
import shutil

from engine.online.rooms import codes
from engine.online.rooms.saving import RoomFolder
from tests.gui.friends.support import play_together
from tests.support import FIXTURES
from tests.support.leaks import CARD


def hosting_a_match(arrive):
    asha = arrive("asha")
    asha.host()
    asha.press("Start the match")
    play_together([asha], lambda snapshot: snapshot.view.board.tricks)
    return asha


def saved_room(friend):
    [file] = friend.folder.glob("hosted/*")
    return RoomFolder(file.parent, friend.folder / "keys").load(file.stem)


def save_for_later(friend):
    friend.press("Menu")
    friend.press("Leave the game")
    friend.press("Save for later")


def test_a_first_game_on_a_full_disk_is_saved_with_its_key_once_it_can_be(arrive, disk):
    asha = arrive("asha")
    asha.open_friends("Asha")
    disk.fault = errno.ENOSPC
    asha.press("Host")
    asha.wait_for("cannot save")
    asha.press("OK")
    asha.wait_until(lambda: asha.offers("Start the match"))
    asha.press("Start the match")
    asha.wait_until(lambda: asha.is_at_table)
    save_for_later(asha)
    disk.fault = None
    asha.window.close()
    assert saved_room(asha).record


def test_a_full_disk_is_reported_and_the_room_is_saved_once_it_can_be(arrive, disk):
    asha = arrive("asha")
    asha.host()
    disk.fault = errno.ENOSPC
    asha.press("Start the match")
    asha.wait_for("cannot save")
    asha.press("OK")
    asha.wait_until(lambda: asha.is_at_table)
    save_for_later(asha)
    disk.fault = None
    asha.window.close()
    assert saved_room(asha).record


def test_a_newer_versions_room_is_named_and_left_alone(arrive):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    [file] = asha.folder.glob("hosted/*")
    newer = json.dumps(json.loads(file.read_bytes()) | {"version": 3})
    file.write_text(newer)
    asha.come_back()
    asha.wait_for("from a newer Court Piece")
    asha.press("OK")
    assert asha.offers("Return to the game")
    asha.press("Host")
    asha.wait_for("Invite friends")
    assert file.read_text() == newer


def test_nothing_in_a_hosts_folder_shows_a_hand(arrive):
    asha = arrive("asha")
    asha.host()
    asha.press("Start the match")
    play_together([asha], lambda snapshot: snapshot.view.board.tricks)
    save_for_later(asha)
    assert len(CARD.findall(saved_room(asha).record)) >= 52
    files = [each for each in asha.folder.rglob("*") if each.is_file()]
    assert [each for each in files if CARD.search(each.read_text("latin-1"))] == []


def test_a_lost_key_is_named_and_the_game_opens_once_it_is_back(arrive):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    asha.window.close()
    [key] = asha.folder.glob("keys/*")
    aside = key.rename(asha.folder / "aside")
    asha = arrive("asha")
    asha.come_back()
    asha.wait_for(f"{key.name}, is missing or damaged")
    asha.press("OK")
    aside.rename(key)
    asha.press("Return to the game")
    asha.wait_until(lambda: asha.is_at_table and asha.view.board.tricks)


def test_a_released_room_is_sealed_at_once_and_still_opens(arrive, tmp_path):
    file = tmp_path / "asha" / "hosted" / "AB01YZ.room"
    file.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "room-v1.room", file)
    memory = json.loads((FIXTURES / "friends-v1.json").read_bytes())
    memory["booking"] = {
        "server": "",
        "code": file.stem,
        "token": "fixture",
        "hosted_port": codes.LOCAL_PORTS[5],
    }
    (tmp_path / "asha" / "friends.json").write_text(json.dumps(memory))
    asha = arrive("asha")
    asha.press("Play with friends")
    assert not CARD.search(file.read_text())
    asha.press("Return to the game")
    asha.wait_until(lambda: asha.is_at_table and asha.view.board.actions)


def test_hosting_anew_moves_the_saved_match_to_the_history(arrive):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    asha.host()
    [kept] = asha.history()
    assert kept.abandoned and kept.deal.board.tricks


def test_a_room_stays_on_disk_while_the_history_refuses_its_match(arrive, disk):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    disk.free = 1000
    asha.open_friends("Asha")
    asha.press("Host")
    asha.wait_for("cannot save")
    asha.window.close()
    assert asha.history() == []
    assert saved_room(asha).record


def test_edits_to_several_games_are_kept_from_the_lobby(arrive):
    asha = arrive("asha")
    asha.host()
    asha.press("Change the rules")
    for game in ("hokm", "single-sar"):
        asha.pick(asha.sheet.tab.presets, game)
        asha.click_on(asha.sheet.tab.rows["blind_call"].control)
    asha.press("Use these rules")
    asha.wait_for("Single Sar, with house rules")
    assert all(asha.window.settings.rules_of(each).blind_call for each in ("hokm", "single-sar"))
