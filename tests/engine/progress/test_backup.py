"""One file takes everything elsewhere, and a bad one changes nothing."""

import io
import json
import os
import shutil
import subprocess
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from msgspec.structs import replace

from engine.errors import InputError
from engine.progress.backup import make_backup, save_backup
from engine.progress.matches import Autosave
from engine.progress.restore import restore
from tests.support import FIXTURES, ROOT
from tests.support.deals import match_of, rules_of
from tests.support.households import copy_home, everything, files_of, open_game

BACKUP = FIXTURES / "backup-v1.zip"


def members(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def edited(name, old, new):
    files = members(BACKUP.read_bytes())
    assert old in files[name]
    return zipped({**files, name: files[name].replace(old, new)})


def with_file(name, data=b"{}"):
    return zipped({**members(BACKUP.read_bytes()), name: data})


@pytest.mark.parametrize("home", ["six-games", "eight-games", "household"])
def test_everything_reaches_a_new_computer_and_twice_is_once(tmp_path, home):
    old, new = open_game(copy_home(home, tmp_path / "old")), open_game(tmp_path / "new")
    save_backup(old.household, file := tmp_path / "ours.zip")
    assert restore(new.household, file).new_matches
    assert everything(new.household) == everything(old.household)
    for game in (old, new):
        assert restore(game.household, file).new_matches == 0
        assert everything(new.household) == everything(old.household)


def test_version_1_of_a_backup_stays_readable(tmp_path):
    household = open_game(tmp_path / "new").household
    assert restore(household, BACKUP) == (2, 7)
    assert everything(household) == everything(
        open_game(copy_home("household", tmp_path)).household
    )


def test_a_restore_overwrites_nothing(tmp_path):
    game = open_game(tmp_path)
    sets = {"Nani’s": rules_of("hokm")}
    game.set_settings(replace(game.settings, names=("zoë", "", "", ""), volume=5, rule_sets=sets))
    game.career.win_cup("lahore")
    Autosave(game.history, "current").save(own := match_of(rules_of(), "00"))
    restore(game.household, BACKUP)
    after = open_game(tmp_path)
    assert [each.name for each in after.household.players] == ["zoë", "Nani"]
    assert (after.settings.volume, after.settings.game) == (5, "double-sar")
    assert {name: each.preset for name, each in after.settings.rule_sets.items()} == {
        "Nani’s": "hokm",
        "Nani’s 2": "double-sar",
    }
    assert set(after.career.cups) == {"lahore", "tehran", "isfahan"}
    assert Autosave(after.history, "current").load() == own
    assert len(list(after.history.folder.iterdir())) == 5


def test_a_backup_is_readable_text_without_secrets(tmp_path):
    copy_home("household", tmp_path)
    shutil.copy(FIXTURES / "friends-v2.json", tmp_path / "friends.json")
    shutil.copytree(FIXTURES / "room-v2-keys", tmp_path / "keys")
    files = members(make_backup(open_game(tmp_path).household))
    for name, data in files.items():
        assert name.endswith((".json", ".courtpiece"))
        assert {"format", "version"} <= json.loads(data.decode("utf-8")).keys()
        assert not any(word in data for word in (b"token", b"password", b"courtpiece-friends"))


def test_a_backup_that_was_unpacked_and_packed_again_is_the_same(tmp_path):
    files = {f"Ours/{name}": data for name, data in members(BACKUP.read_bytes()).items()}
    files["__MACOSX/Ours/._backup.json"] = files["Ours/players/1/history/._a.courtpiece"] = b"\0"
    (file := tmp_path / "again.zip").write_bytes(zipped(files))
    assert restore(open_game(tmp_path / "home").household, file) == (2, 7)


BAD = {
    "cut short or damaged": lambda: BACKUP.read_bytes()[:-30],
    "is not a backup, or": lambda: b"",
    "not a backup of Court Piece": lambda: zipped({"holiday.jpg": b"1"}),
    "over a limit": lambda: with_file("players/1/history/a.courtpiece", b" " * 17_000_000),
    "leads outside": lambda: with_file("players/1/../../../a.courtpiece"),
    'outside: "C:': lambda: with_file("C:\\a.courtpiece"),
    "from a newer Court Piece": lambda: edited("backup.json", b'"version": 1', b'"version": 2'),
    "progress-1.json cannot": lambda: edited("players/2/progress-1.json", b'"tehran"', b"7"),
    "settings.json cannot": lambda: edited("players/2/settings.json", b'"ur"', b'"xx"'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(tmp_path, cause):
    household = open_game(copy_home("six-games", tmp_path / "home")).household
    (file := tmp_path / "bad.zip").write_bytes(BAD[cause]())
    before = files_of(tmp_path)
    with pytest.raises(InputError) as refusal:
        restore(household, file)
    assert cause in str(refusal.value) and "bad.zip" in str(refusal.value)
    assert files_of(tmp_path) == before


def test_the_flags_need_no_window(tmp_path):
    def run(*arguments):
        environment = {**os.environ, "COURTPIECE_HOME": str(tmp_path), "QT_QPA_PLATFORM": "none"}
        command = [sys.executable, "-m", "courtpiece_gui", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        return done.returncode, (done.stdout + done.stderr).splitlines()

    assert run("--restore", BACKUP) == (0, ["Restored. Players: 2. New matches: 7."])
    assert run("--backup", tmp_path / "again.zip") == (0, [])
    assert (
        members((tmp_path / "again.zip").read_bytes()).keys() == members(BACKUP.read_bytes()).keys()
    )
    status, [line] = run("--restore", tmp_path / "settings.json")
    assert status == 2 and "settings.json cannot be restored" in line
    status, [line] = run("--player", "Nobody")
    assert status == 2 and "Zoë, Nani" in line
