"""No screen of the game on the phone is cut, covered or out of reach, at any size."""

import pytest

from engine.coach import duel, trial
from tests.engine.web.bridged import BridgedPhone
from tests.engine.web.every_screen import walk
from tests.engine.web.phone import HEIGHT, WIDTH
from tests.engine.web.test_fit import Inspector
from tests.support.kernel import needs_kernel


@pytest.fixture
def phone(browser, page_alone, monkeypatch):
    monkeypatch.setattr(trial, "LAYOUTS", 96)
    monkeypatch.setattr(duel, "LAYOUTS", 48)
    phone = BridgedPhone(browser, page_alone.url)
    yield phone
    phone.resize(WIDTH, HEIGHT)
    phone.put_away()


@needs_kernel
@pytest.mark.parametrize("language", ["en", "ur"])
def test_every_screen_of_the_game_fits(phone, tmp_path, language):
    inspector = Inspector(phone)
    phone.start(tmp_path, language)
    for screen in walk(phone.game):
        phone.exchange()
        inspector.look(screen)
    assert not inspector.faults, "\n".join(f"{what} {at}" for what, at in inspector.faults.items())
