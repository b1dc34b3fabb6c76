"""Home, and its first frame, which is painted before the game loads."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton

from courtpiece_gui.app import first_frame
from courtpiece_gui.app.window import MainWindow
from engine.coach.rating import Marks
from engine.presentation.words.rating import rating_of
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.ratings import RatedDeal
from engine.progress.settings import Settings
from tests.support import ROOT
from tests.support.deals import deal_of

# The real program. A click on the large button joins the queue as the first frame is painted.
PROGRAM = """
import sys
from PySide6.QtCore import QTimer
from courtpiece_gui import cli
from courtpiece_gui.app import launch

def load(app, window, *rest, load=launch._load_game):
    print(window.start.is_painted, *sys.modules)
    QTimer.singleShot(0, window.start.play.click)
    load(app, window, *rest)
    window.session.updated.connect(lambda _: window.current is window.table and app.exit())

launch._load_game = load
sys.exit(cli.main([]))
"""
TOO_SLOW = {"msgspec", "sqlite3", "engine.cards", "engine.house_rules", "engine.progress", "xml"}


def test_home_has_at_most_ten_controls(sit_at):
    player = sit_at(deal_of("trump H"))
    player.menu("Start screen")
    shown = [each for each in player.window.findChildren(QAbstractButton) if each.isVisible()]
    assert len(shown) == 10


def test_two_clicks_switch_the_player_or_the_language(launch, folder):
    player = launch()
    nani = Household(Home(folder)).add("Nani", 4, like=Settings())
    for text in ("Your page", "Play as Nani", "Language", "فارسی"):
        player.press(text)
    assert (player.window.game.player, player.window.settings.language) == (nani.id, "fa")
    assert player.window.current.page.language.title == "فارسی"


def test_a_rating_is_provisional_until_it_is_known_well_enough():
    steady = Marks.of(0.1, 0.3) + Marks.of(0.05, 0.3) + Marks.of(0.075, 0.3)
    deals = [RatedDeal("", "", "", steady)] * 40
    figures = [rating_of(deals[:count]).brief for count in (0, 2, 40)]
    assert figures == ["", "Provisional", "1550"]


@pytest.mark.skipif(sys.platform == "win32", reason="the folder stays locked for a moment")
def test_the_first_frame_needs_none_of_the_game_and_its_click_deals(launch, folder):
    launch(language="ur", sound=False).window.close()
    env = {**os.environ, "COURTPIECE_HOME": str(folder)}
    told = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT, env=env, timeout=60)
    is_painted, *modules = told.decode().split()
    assert (is_painted, TOO_SLOW & set(modules)) == ("True", set())
    assert (folder / "current.courtpiece").exists()


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_game_corrects_a_first_frame_that_is_out_of_date(
    sit_at, launch, folder, qtbot, language
):
    sit_at(deal_of("trump H"), language="en").window.close()
    frame = first_frame.recall(folder, folder)
    assert frame.page.play.title == "Continue"
    (folder / "current.courtpiece").unlink()
    launch(language=language, table="indigo").window.close()
    qtbot.addWidget(window := MainWindow())
    window.show_first_frame(frame, folder)
    window.open_game(Home(folder))
    qtbot.waitUntil(lambda: window.start.page == first_frame.recall(folder, folder).page)
    assert window.current is window.start and window.start.page.new_match is None


def test_a_damaged_first_frame_is_passed_over(launch, folder):
    launch().window.close()
    file = folder / "first-frame.json"
    version, page, language, looks, _ = sound = json.loads(file.read_bytes())
    assert first_frame.recall(folder, folder)
    for damaged in (
        sound[:-1],
        ["0.1", *sound[1:]],
        [version, [None, *page[1:]], *sound[2:]],
        [version, page, "xx", looks, False],
        [version, page, language, ["velvet"], False],
        7,
    ):
        file.write_text(json.dumps(damaged))
        assert first_frame.recall(folder, folder) is None
