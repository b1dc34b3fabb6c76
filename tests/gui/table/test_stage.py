"""Drawing a card's picture is slow, so no frame may do much of it."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QWidget

from courtpiece_gui.look import card_pictures
from courtpiece_gui.look.card_pictures import Shading, card_pixmap
from courtpiece_gui.table import stage as stage_module
from courtpiece_gui.table.geometry import Geometry
from courtpiece_gui.table.layout import Slot
from courtpiece_gui.table.sprites import Pose
from courtpiece_gui.table.stage import Stage
from engine.cards import DECK
from engine.presentation.timing import STILL, Motion

PICTURE_MS = 20


@pytest.fixture
def clock(dressed_app, monkeypatch):
    """The stage's time, which passes only while a picture is drawn."""
    clock, draw = SimpleNamespace(ms=0), card_pictures._drawn

    def slowly(*what):
        clock.ms += PICTURE_MS
        return draw(*what)

    QPixmapCache.clear()
    monkeypatch.setattr(card_pictures, "_drawn", slowly)
    monkeypatch.setattr(stage_module, "_now_ms", lambda: clock.ms)
    return clock


def test_opening_every_hand_draws_one_picture_a_frame_and_every_card_lands(clock):
    holder = QWidget()
    stage = Stage(holder)
    stage.fit(Geometry(QSize(900, 600)))
    stage.lay_out([Slot(("pack", at), Pose(0, 0, 30)) for at in range(len(DECK))], STILL)
    opened = [Slot(("open", card), Pose(400, 300, 30, face=card)) for card in DECK]
    stage.lay_out(opened, Motion(450, 200))
    before = clock.ms
    stage.lay_out(opened, STILL)  # The next beat comes on time, however far the drawing is.
    frames = [clock.ms - before]
    while stage.is_moving:
        before = clock.ms = clock.ms + 14
        stage.findChild(QTimer).timeout.emit()
        frames.append(clock.ms - before)
    assert max(frames) == PICTURE_MS
    assert {sprite.item.transform().dx() for sprite in stage.sprites} == {400}


def test_a_smaller_card_is_shrunk_from_a_larger_one(clock):
    card_pixmap(None, Shading.PLAIN, 200)
    assert card_pixmap(None, Shading.PLAIN, 50).size() == QSize(56, 76)
    assert clock.ms == PICTURE_MS
