"""Nothing is lost: not to a damaged file, a newer version, a full disk or a second copy."""

import errno
import json
import logging
import os
import sys
from threading import Event

import pytest

from courtpiece_gui.shell.faults import FaultReporter
from engine.helpers import files
from engine.host import TableHost
from engine.progress.home import Home
from engine.progress.matches import Autosave
from engine.progress.settings import Settings, read_settings, write_settings
from engine.record import write_record
from tests.support import FIXTURES
from tests.support.deals import SINGLE_SAR, deal_of, match_of, rules_of, won_by
from tests.support.kernel import needs_kernel, policy_cut_to

SETTINGS_V1 = (FIXTURES / "settings-v1.json").read_bytes()
TWO_DEALS = match_of(SINGLE_SAR, "0101010101010", "1")


def test_settings_of_version_1_stay_readable():
    expected = Settings(
        game="hokm",
        partner_level="beginner",
        opponent_level="beginner",
        names=("Zoë", "Bilal", "نانی", ""),
        portraits=(4, 5, 6, 7),
        speed="fast",
        suit_order="CDHS",
        trumps_first=False,
        clicks_to_play="two",
        play_sole_card=True,
        show_hands=False,
        deal_on=True,
        games={"hokm": rules_of("hokm", match_target=5)},
        rule_sets={"Nani's Table": rules_of("double-sar", first_pickup=3)},
    )
    assert read_settings(SETTINGS_V1) == (expected, None)
    assert read_settings(write_settings(expected)) == (expected, None)


def test_edited_choices_are_read_in_any_letter_case():
    edited = SETTINGS_V1.replace(b'"fast"', b'" Fast "').replace(b"CDHS", b"cdhs")
    assert read_settings(edited) == read_settings(SETTINGS_V1)


def test_the_chosen_home_replaces_every_folder(monkeypatch, folder):
    monkeypatch.setenv("COURTPIECE_HOME", str(folder))
    home = Home()
    assert {home.config, home.data, home.log_file.parent, home.players.parent} == {folder}


def test_continue_resumes_at_the_same_card(launch):
    first = launch()
    first.press("Play")
    first.play_until(lambda: len(first.view.board.tricks) >= 2)
    first.window.close()
    second = launch(seed=2)
    second.press("Continue")
    assert second.view == first.view
    assert second.hand() == first.hand()


def test_damaged_settings_are_set_aside_and_the_rest_kept(launch, folder):
    damaged = SETTINGS_V1.replace(b'"fast"', b'"warp"')
    (folder / "settings.json").write_bytes(damaged)
    player = launch()
    [aside] = folder.glob("settings.damaged-*")
    assert aside.read_bytes() == damaged
    assert 'Setting "speed"' in player.sees() and aside.name in player.sees()
    kept, fault = read_settings((folder / "settings.json").read_bytes())
    assert (kept.names[0], kept.speed, fault) == ("Zoë", "normal", None)


def test_a_match_is_kept_up_to_its_first_bad_action(launch, folder):
    record = json.loads(write_record(TWO_DEALS))
    record["deals"][-1]["actions"].insert(3, "reveal")
    damaged = json.dumps(record).encode()
    (folder / "current.courtpiece").write_bytes(damaged)
    player = launch()
    assert "its readable part is kept" in player.sees()
    assert [path.read_bytes() for path in folder.glob("current.damaged-*")] == [damaged]
    player.press("OK")
    player.press("Continue")
    assert player.table.snapshot.results == TWO_DEALS.results
    assert list(player.actions[:3]) == record["deals"][-1]["actions"][:3]


def test_one_damaged_file_never_replaces_another(launch, folder):
    rubbish = {b"\xff\x00\xfe", b"", write_record(TWO_DEALS)[:-40]}
    for each in sorted(rubbish):
        (folder / "current.courtpiece").write_bytes(each)
        player = launch()
        player.press("OK")
        assert not player.offers("Continue")
        player.window.close()
    assert {path.read_bytes() for path in folder.glob("*.damaged-*")} == rubbish


def test_files_of_a_newer_version_are_left_untouched(launch, folder):
    newer = {
        folder / "settings.json": SETTINGS_V1.replace(b'"version": 1', b'"version": 3'),
        folder / "current.courtpiece": b'{"format": "courtpiece", "version": 3}',
    }
    for path, data in newer.items():
        path.write_bytes(data)
    player = launch()
    for _ in newer:
        assert "from a newer Court Piece" in player.sees()
        player.press("OK")
    player.set(speed="instant")
    player.press("Play")
    player.play_until(lambda: player.view.board.tricks)
    player.window.close()

    again = launch()
    [kept] = again.history()
    assert (kept.deal.view(0), again.window.settings.speed) == (player.view, "instant")
    assert {path: path.read_bytes() for path in newer} == newer


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_a_refusing_disk_warns_once_and_play_goes_on(sit_at, disk, folder, fault):
    player = sit_at(deal_of("trump H"))
    disk.fault = fault
    player.take(player.view.legal()[0])
    assert os.strerror(fault) in player.sees()
    player.press("OK")
    player.play_until(lambda: len(player.view.board.tricks) >= 3)
    assert player.sheet is None
    assert len(player.saved().deal.actions) == 1
    assert not list(folder.glob(".*"))

    disk.fault = None
    player.take(player.view.legal()[0])
    assert player.saved().deal.view(0) == player.view


def test_what_the_disk_refused_is_saved_once_it_can_be(sit_at, disk, folder):
    player = sit_at(won_by("00"))
    disk.fault = errno.ENOSPC
    player.set(trumps_first=False)
    player.settle()
    player.press("OK")
    player.menu("Start screen")
    player.press("New match")
    player.press("Start a new match")

    disk.fault = None
    player.window.close()
    assert [len(match.deal.board.tricks) for match in player.history()] == [2]
    assert player.saved().deal.view(0) == player.view
    assert not read_settings((folder / "settings.json").read_bytes())[0].trumps_first


def test_a_second_copy_leaves_the_first_ones_match_alone(sit_at, launch, folder):
    first = sit_at(deal_of("trump H"))
    saved = first.saved()
    second = launch()
    assert "already open" in second.sees()
    second.press("OK")
    assert not second.offers("Continue")
    second.set(game="hokm")
    second.press("Play")
    second.play_until(lambda: second.view.board.tricks)
    second.window.close()
    assert first.saved() == saved
    assert [match.rules.preset for match in first.history()] == ["hokm"]


def test_an_abandoned_match_joins_the_history(sit_at):
    player = sit_at(won_by("00"))
    player.menu("Start screen")
    player.press("New match")
    player.press("Cancel")
    assert player.history() == []
    player.press("New match")
    player.press("Start a new match")
    [kept] = player.history()
    assert kept.abandoned and kept.logs == match_of(SINGLE_SAR, "00").logs
    assert player.saved().id != kept.id


def test_a_match_that_ended_just_before_a_kill_joins_the_history(launch, folder):
    (folder / "current.courtpiece").write_bytes(write_record(match_of(SINGLE_SAR, "0" * 7)))
    player = launch()
    assert not player.offers("Continue")
    assert [match.abandoned for match in player.history()] == [False]


def test_an_unexpected_error_is_shown_once_and_logged(sit_at, folder, monkeypatch):
    player = sit_at(deal_of("trump H"))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    reporter = FaultReporter(folder / "courtpiece.log")
    reporter.report_to(player.window.sheets)
    card = player.hand()[0]

    with monkeypatch.context() as broken:
        broken.setattr(TableHost, "act", lambda *_: 1 / 0)
        player.play(card)
        assert "ZeroDivisionError" in player.sees() and "courtpiece.log" in player.sees()
        player.press("OK")
        player.play(card)
        assert player.sheet is None
    logging.getLogger().handlers[0].close()
    assert (folder / "courtpiece.log").read_text().count("Traceback") == 2

    player.play(card)
    assert player.actions[1] == card


def test_a_long_match_is_not_replaced_while_the_history_refuses_it(launch, disk, folder):
    long = match_of(rules_of(match_target=99), *["0101010101010"] * 12, "1")
    (folder / "current.courtpiece").write_bytes(write_record(long))
    player = launch()
    disk.free = 4096
    player.press("New match")
    player.press("Start a new match")
    player.wait_until(lambda: "cannot save" in player.sees())
    player.window.close()
    assert player.history() == []
    assert player.saved().logs == long.logs


def test_a_passing_refusal_is_not_reported_and_hides_no_real_one(sit_at, disk, monkeypatch):
    monkeypatch.setattr(files, "_RETRY_S", (0, 0))
    player = sit_at(deal_of("trump H"))
    replace, refusals = os.replace, []

    def scanned(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", scanned)
    for times, is_reported in ((2, False), (3, True), (3, True)):
        refusals[:] = [PermissionError(errno.EACCES, "Access is denied")] * times
        player.take(player.view.legal()[0])
        assert ("Access is denied" in player.sees()) == is_reported
        if is_reported:
            player.press("OK")
            player.set(volume=player.window.settings.volume + 1)
    disk.fault = errno.ENOSPC
    player.take(player.view.legal()[0])
    assert os.strerror(errno.ENOSPC) in player.sees()


def test_a_second_copys_match_is_on_disk_at_every_card(launch):
    launch()
    second = launch()
    second.press("OK")
    second.press("Play")
    second.play_until(lambda: second.view.board.tricks)
    [kept] = second.history()
    assert kept.deal.view(0) == second.view


def test_play_waits_for_the_autosave_and_then_continues(launch, folder, monkeypatch):
    (folder / "current.courtpiece").write_bytes(write_record(TWO_DEALS))
    player, loaded, load = launch(), Event(), Autosave.load
    player.window.close()
    monkeypatch.setattr(Autosave, "load", lambda store: loaded.wait() and load(store))
    window = type(player.window)(Home(folder))
    window.start.play.click()
    loaded.set()
    player = type(player)(window, folder, player._clock)
    try:
        assert window.current is window.table
        assert player.saved().id == TWO_DEALS.id
    finally:
        window.close()


@needs_kernel
def test_the_game_sheet_says_that_the_policy_is_damaged(launch, tmp_path):
    with policy_cut_to(1000, tmp_path):
        player = launch(opponent_level="expert")
        player.press("Change game")
        assert "policy.bin is missing or damaged" in player.sees()
