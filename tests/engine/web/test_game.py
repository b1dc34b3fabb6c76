"""The game on a phone, as its screens offer it. No browser is needed for these."""

from base64 import b64decode, b64encode
from datetime import date
from random import Random

import pytest

from engine.challenge.code import Challenge
from engine.challenge.play import match_of
from engine.coach import duel, trial
from engine.house_rules.presets import PRESETS
from engine.language.catalogue import LANGUAGES, translator
from engine.language.speech import set_translator
from engine.progress.backup import make_backup
from engine.progress.home import Home
from engine.progress.household import Household
from engine.progress.restore import restore
from tests.engine.web.screens import Screens, flattened
from tests.support.kernel import needs_kernel

pytestmark = needs_kernel


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(trial, "LAYOUTS", 32)
    monkeypatch.setattr(duel, "LAYOUTS", 16)
    yield
    set_translator(translator("en"))


def opened(folder, language="en"):
    game = Screens(folder, language)
    game.phone.change(opponent_level="casual", partner_level="casual")
    return game


def play_cards(game, count):
    for _ in range(count):
        assert game.await_turn()
        game.move(game.choices[0])
    assert game.await_turn()
    return game.update["display"]["scene"]


def open_backups(game):
    game.tap("settings", "Keep your progress safe")


def test_a_game_that_is_closed_resumes_at_the_same_card(tmp_path):
    game = opened(tmp_path)
    game.tap("play")
    before = play_cards(game, 4)
    [kept] = [
        it for it in flattened(game.latest("home")["screen"]["parts"]) if it.get("key") == "play"
    ]
    assert kept["text"] == "Continue"
    again = Screens(tmp_path)
    again.send("tap", id=kept["id"])
    assert again.update["display"]["scene"] == before


def test_undo_gives_the_card_back(tmp_path):
    game = opened(tmp_path)
    game.tap("play")
    hand = play_cards(game, 2)["hand"]
    assert play_cards(game, 1)["hand"] != hand
    game.tap("Undo")
    assert game.update["display"]["scene"]["hand"] == hand


def test_a_challenge_link_deals_the_cards_that_the_desktop_deals(tmp_path):
    game, challenge = opened(tmp_path), Challenge.daily(date(2026, 3, 1))
    game.send("link", text=challenge.code)
    game.tap("Play deal 1")
    game.await_turn()
    hand = game.update["display"]["scene"]["hand"]
    assert hand and set(hand) <= set(match_of(challenge, 1).deal.dealt[0])


def test_a_bad_link_is_told_and_home_stays(tmp_path):
    game = opened(tmp_path)
    game.send("link", text="nonsense")
    assert "code" in game.text
    game.tap("Close")
    assert game.top["look"] == "home"


def test_a_backup_carries_a_match_to_a_desktop_and_on_to_another_phone(tmp_path):
    game = opened(tmp_path / "phone")
    game.tap("play")
    before = play_cards(game, 3)
    game.send("back")
    open_backups(game)
    game.tap("Save a backup…")
    (file := tmp_path / "ours.zip").write_bytes(b64decode(game.latest("file")["base64"]))
    restore(desktop := Household(Home(tmp_path / "desktop")), file)

    other = Screens(tmp_path / "other phone")
    open_backups(other)
    other.put("Restore a backup…", ["ours.zip", b64encode(make_backup(desktop)).decode()])
    other.tap("Close", "play")
    assert other.update["display"]["scene"] == before


def test_a_file_that_is_no_backup_is_named(tmp_path):
    game = opened(tmp_path)
    open_backups(game)
    game.put("Restore a backup…", ["holiday.jpg", b64encode(b"picture").decode()])
    assert "holiday.jpg cannot be restored" in game.text


def test_safari_offers_the_home_screen_once_there_is_something_to_lose(tmp_path):
    game = opened(tmp_path)
    game.send("browser", is_installed=False, is_safari=True, days_since_offer=None)
    assert "Keep your progress safe" not in game.text
    game.tap("play")
    game.play_deal()
    game.send("back")
    game.tap("Keep your progress safe")
    assert "seven days" in game.text


def _any_value(part, rng):
    if "options" in part:
        return rng.randrange(len(part["options"]))
    values = {
        "toggle": True,
        "field": "\N{EXTENDED ARABIC-INDIC DIGIT FIVE}",
        "chart": 0.5,
        "file": ["empty.zip", ""],
    }
    return values.get(part["kind"])


@pytest.mark.parametrize(("seed", "preset"), list(enumerate(PRESETS)))
def test_taps_at_random_meet_no_fault(tmp_path, caplog, seed, preset):
    rng, game = Random(seed), opened(tmp_path, [*LANGUAGES][seed % len(LANGUAGES)])
    game.phone.change(game=preset)
    titles = set()
    for _ in range(80):
        # Hosting needs a browser's event loop and a broker, and `test_offline.py` has both.
        controls = [it for it in game.parts if "id" in it and it.get("look") != "address"]
        is_at_table = game.top["look"] == "table"
        if is_at_table and game.await_turn() and game.choices and rng.random() < 0.7:
            game.move(rng.choice(game.choices))
        elif not controls or rng.random() < 0.15:
            game.send("menu" if is_at_table and rng.random() < 0.5 else "back")
        else:
            part = rng.choice(controls)
            game.send("tap", id=part["id"], value=_any_value(part, rng))
        titles.add(game.top["title"])
    assert len(titles) > 2
    assert not [each for each in caplog.records if each.exc_info], caplog.text
