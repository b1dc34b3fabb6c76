"""Every screen is reached by keyboard, and fits the smallest window, in every language."""

from datetime import date
from unittest import mock

import pytest
from PySide6.QtGui import QFontDatabase

from courtpiece_gui.challenge import entry
from courtpiece_gui.i18n import fonts
from courtpiece_gui.look import theme
from engine.bots.search.budget import Budget
from engine.language.catalogue import LANGUAGES
from engine.session.game import Game
from tests.gui import tour
from tests.gui.fit import misfits

# Urdu has the tallest lines.
TEXTS = [*((each, "normal") for each in LANGUAGES), ("ur", "larger")]


@pytest.fixture(autouse=True)
def same_words_each_time(dressed_app, monkeypatch):
    if not (QFontDatabase.hasFamily("Lato") and fonts.family_of(fonts.NASTALIQ)):
        pytest.skip("Lato and the Noto fonts are not installed")
    monkeypatch.setattr(Game, "budget", lambda _, stop, *__: Budget(layouts=64, stop=stop))
    monkeypatch.setattr(entry, "date", mock.Mock(today=lambda: date(2026, 9, 30)))


@pytest.mark.parametrize(("language", "text_size"), TEXTS)
@pytest.mark.parametrize("leg", tour.LEGS)
def test_nothing_is_cut_off_or_covered(launch, on_loopback, folder, leg, language, text_size):
    players, found = [], []

    def open_game(**settings):
        players.append(launch(language=language, text_size=text_size, **settings))
        players[0].window.resize(theme.TEXT_SIZES[text_size].smallest_window)
        return players[0]

    for name in leg(open_game, folder):
        for _ in range(3):  # Each pass lays out one more level of nested panels.
            players[0].glance()
        found += [f"{name}: {each}" for each in misfits(players[0].window)]
    assert found == []


def test_a_squeezed_label_and_a_covered_panel_are_found(launch):
    player = launch()
    player.press("Play")
    overlay = player.table.overlay
    assert misfits(player.window) == []
    overlay.trump.title.resize(20, 20)
    overlay.trump.move(overlay.scoreboard.pos())
    squeezed, covered = misfits(player.window)
    assert "needs" in squeezed
    assert "covers" in covered
