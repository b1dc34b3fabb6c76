"""A hosted match is never lost."""

import errno
import json

from tests.gui.friends.support import play_together


def hosting_a_match(arrive):
    asha = arrive("asha")
    asha.host()
    asha.press("Start the match")
    play_together([asha], lambda snapshot: snapshot.view.board.tricks)
    return asha


def save_for_later(friend):
    friend.press("Menu")
    friend.press("Leave the game")
    friend.press("Save for later")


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
    [file] = asha.folder.glob("hosted/*")
    assert json.loads(file.read_bytes())["record"]


def test_a_newer_versions_room_is_named_and_left_alone(arrive):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    [file] = asha.folder.glob("hosted/*")
    newer = json.dumps(json.loads(file.read_bytes()) | {"version": 2})
    file.write_text(newer)
    asha.come_back()
    asha.wait_for("from a newer Court Piece")
    asha.press("OK")
    assert asha.offers("Return to the game")
    asha.press("Host")
    asha.wait_for("Invite friends")
    assert file.read_text() == newer


def test_hosting_anew_moves_the_saved_match_to_the_history(arrive):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    asha.host()
    [kept] = asha.history()
    assert kept.abandoned and kept.deal.board.tricks


def test_a_room_stays_on_disk_while_the_history_refuses_its_match(arrive, disk):
    asha = hosting_a_match(arrive)
    save_for_later(asha)
    [file] = asha.folder.glob("hosted/*")
    disk.free = 1000
    asha.open_friends("Asha")
    asha.press("Host")
    asha.wait_for("cannot save")
    asha.window.close()
    assert asha.history() == []
    assert json.loads(file.read_bytes())["record"]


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
