"""Tables, decks, text size, reduced motion and the window's place."""

from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QColor

from courtpiece_gui.look import looks, theme
from courtpiece_gui.look.card_pictures import Shading, card_pixmap
from courtpiece_gui.look.looks import Looks
from courtpiece_gui.shell.shell import Shell
from courtpiece_gui.table.coach.tracker import Tracker
from courtpiece_gui.table.director import timed
from engine.actions import Call
from engine.cards import RANKS, Suit, parse_cards
from engine.presentation import timing
from engine.presentation.beats import Beat, Kind
from engine.presentation.decks import FOUR_COLOUR_INKS
from engine.presentation.scene import Scene
from engine.progress.home import Home
from tests.gui.fit import misfits
from tests.support.deals import won_by

BLUE = QColor(FOUR_COLOUR_INKS["D"])


@pytest.fixture(autouse=True)
def _leave_the_usual_looks():
    yield
    looks.adopt(Looks())


def change(player, **settings):
    player.window.set_settings(replace(player.window.settings, **settings))


def open_looks(player):
    player.press("Settings")
    player.press("Looks")
    return player.sheet.looks_tab


def pixels(image):
    return memoryview(image.constBits()).cast("I").tolist()


def shows(widget, colour):
    return colour.rgb() in pixels(widget.grab().toImage())


def test_the_preview_follows_each_choice_and_cancel_changes_nothing(launch):
    player = launch()
    tab = open_looks(player)
    seen = [tab.preview.grab().toImage()]
    for choice in ("Indigo", "Phulkari", "Larger"):
        player.press(choice)
        seen.append(tab.preview.grab().toImage())
        assert seen[-1] != seen[-2], choice
    player.press("Cancel")
    assert looks.current() == Looks()


def test_saved_looks_show_at_once_and_are_kept(launch):
    player = launch()
    open_looks(player)
    player.press("Crimson")
    player.press("Save")
    felt = player.window.grab().toImage().pixelColor(20, 300)
    assert felt.red() > 2 * felt.green()
    player.window.close()
    looks.adopt(Looks())
    launch()
    assert looks.current().table == "crimson"


def test_the_four_colour_deck_reaches_the_suit_signs(sit_at):
    player = sit_at(won_by("0"), tracker=True)
    signs = (
        player.table.overlay.call.buttons[Call(Suit("D"))],
        player.table.findChild(Tracker).panel,
    )
    assert not any(shows(each, BLUE) for each in signs)
    change(player, four_colours=True)
    assert [shows(each, BLUE) for each in signs] == [True, True]


def test_the_four_decks_differ(dressed_app):
    (queen,) = parse_cards("QD")
    decks = [
        Looks(four_colours=four, large_indices=large)
        for four, large in product((False, True), repeat=2)
    ]
    images = [card_pixmap(queen, Shading.PLAIN, 100, deck).toImage() for deck in decks]
    assert len({tuple(pixels(image)) for image in images}) == 4


def test_a_large_index_fits_the_strip_that_a_full_hand_shows(dressed_app):
    deck = Looks(four_colours=True, large_indices=True)
    for card in parse_cards(" ".join(f"{rank}D" for rank in RANKS)):
        face = card_pixmap(card, Shading.PLAIN, 250, deck).toImage().copy(15, 15, 250, 350)
        assert pixels(face.copy(0, 0, 75, 120)).count(BLUE.rgb()) > 1000, card
        assert BLUE.rgb() not in pixels(face.copy(77, 0, 20, 190)), card


@pytest.mark.parametrize("size", theme.TEXT_SIZES)
def test_no_text_is_clipped_in_the_smallest_window(launch, size):
    scale, smallest = theme.TEXT_SIZES[size]
    assert smallest.boundedTo(QSize(1366, 768 - 80)) == smallest
    player = launch(text_size=size)
    player.window.resize(smallest)
    for _ in range(3):  # Each pass lays out one more level of nested panels.
        player.glance()
    assert theme.text_scale(player.window.size()) == scale
    assert misfits(player.window) == []


def test_text_steps_down_on_a_screen_too_small_for_it():
    looks.adopt(Looks(text_size="larger"))
    assert theme.text_scale(QSize(1100, 700)) == theme.TEXT_SIZES["large"].scale
    assert theme.text_scale(QSize(1024, 600)) == 1


def test_with_reduced_motion_nothing_moves(sit_at):
    player = sit_at(won_by("0"), speed="slow", reduced_motion=True)
    stage = player.table.stage
    player.play(player.view.legal()[0], wait=False)
    player.wait_until(lambda: player.faces("trick"))
    stage.celebrate()
    assert not stage.is_moving


def test_reduced_motion_drops_the_flourishes_and_keeps_the_pauses(dressed_app):
    looks.adopt(Looks(reduced_motion=True))
    beats = [Beat(Scene(None), kind) for kind in (Kind.CUT, Kind.BATCH, Kind.WINNER)]
    assert [beat.motion for beat in timed(beats)] == [timing.MOTIONS[Kind.WINNER]]


def test_f11_is_remembered_and_survives_saving_the_settings(launch):
    player = launch()
    open_looks(player)
    player.key("F11")
    player.press("Save")
    assert player.window.isFullScreen()
    player.window.close()
    player = launch()
    assert player.window.isFullScreen()
    player.key("F11")
    assert not player.window.isFullScreen()
    assert not player.window.settings.full_screen


def test_the_window_keeps_its_size_and_comes_back_from_off_the_screen(launch, folder):
    window = launch().window
    window.resize(900, 640)
    window.move(QPoint(9000, -4000))
    window.close()
    window = Shell()
    window.take_place(Home(folder).config, Looks(), is_full_screen=False)
    assert window.height() == 640
    assert window.screen().availableGeometry().contains(window.geometry().center())


def test_a_damaged_place_is_ignored(launch, folder):
    (folder / "window-place").write_bytes(b"\x01\xd9\xd0\xcb nonsense")
    assert launch().sheet is None
