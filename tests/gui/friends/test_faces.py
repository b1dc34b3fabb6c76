"""Bots are seen to be bots, in the lobby and at a shared table."""

from pathlib import Path

from courtpiece_gui.widgets.basics import Picture
from engine.bots.cast import CAST


def test_bots_have_bots_faces_and_are_called_bots(arrive, monkeypatch):
    set_drawing = Picture.set_drawing

    def noting(picture, path):
        picture.setProperty("shown", Path(path).stem.split("-")[0])
        set_drawing(picture, path)

    def animals_in(screen):
        shown = [each.property("shown") for each in screen.findChildren(Picture)]
        return len(CAST.keys() & shown)

    monkeypatch.setattr(Picture, "set_drawing", noting)
    asha = arrive("asha")
    asha.host()
    asha.wait_for("Bot")
    assert animals_in(asha.window.current) == 3
    asha.press("Start the match")
    asha.wait_for(" bot")
    assert animals_in(asha.table) == 3
    asha.press("Menu")
    asha.press("Players")
    assert animals_in(asha.sheet) == 3
