"""Retakes every picture of the docs, from the real window and the phone's page.

    python3 packaging/run.py test tests/gui/pictures.py

It borrows the tests' seeded fixtures, and its name keeps it out of the usual run.
"""

from datetime import date
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from courtpiece_gui.players.entry import open_players
from courtpiece_gui.table.coach.hints import HintPanel
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Scorecard
from engine.online.rooms import codes
from tests.engine.web.conftest import browser, here, phone, run, seeded_shuffles  # noqa: F401
from tests.engine.web.phone import CODE, PLAYABLE
from tests.support import ROOT
from tests.support.deals import rules_of

WINDOW, PHONE = (1280, 800), (390, 760)
WIDEST, QUALITY = 960, 72

BUTTONS = {
    "start": [],
    "rules": ["House rules"],
    "looks": ["Settings", "Looks"],
    "tour": ["The tour"],
    "challenges": ["Today’s challenge"],
    "learn": ["Learn"],
}
"""Each picture that only needs these buttons pressed, from the start screen."""


@pytest.fixture
def quick_coach():
    """In place of the tests' own, so that the coach and the rater work as a player sees them."""


@pytest.fixture
def player(launch, on_loopback):
    player = launch(seed=9, tutorial_offered=True, reactions=False, names=("Imran", "", "", ""))
    player.window.resize(*WINDOW)
    return player


def keep(name, image):
    width = min(image.width(), WIDEST)
    small = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    assert small.save(str(ROOT / "docs" / "pictures" / f"{name}.jpg"), quality=QUALITY)


def take(name, player):
    player.point_away()
    player.settle()
    keep(name, player.window.grab().toImage())


def best(view):
    return choose("master", view, Random(1), Budget(layouts=1000))


def play_until(player, condition=lambda _: False):
    while not (player.table.snapshot.result or condition(player.view.board)):
        player.take(best(player.view))


def is_worth_showing(board):
    return len(board.tricks) >= 3 and len(board.trick) >= 2


@pytest.mark.parametrize("name", BUTTONS)
def test_a_screen(player, name):
    for button in BUTTONS[name]:
        player.press(button)
    take(name, player)


def test_the_family(player):
    game, won, lost = player.window.game, DealScore(True, (7, 6)), DealScore(False, (6, 7))
    for name, portrait, wins in (("Nani", 5, 4), ("Ayesha", 1, 2)):
        progress = game.household.progress_of(game.household.add(name, portrait, game.settings).id)
        yours, masters = (won,) * wins + (lost,) * (5 - wins), (won,) * 3 + (lost,) * 2
        progress.challenges.keep(Scorecard(Challenge.daily(date.today()).code, yours, masters))
    open_players(player.window)
    take("family", player)


def test_the_keys(player):
    player.key("F1")
    take("keys", player)


def test_a_deal_and_its_review(player):
    player.press("Play")
    play_until(player, is_worth_showing)
    take("table", player)
    player.press("Hint")
    player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)
    take("hint", player)
    while not player.offers("Show me"):
        player.take(best(player.view))
        player.press("Hint")
        player.wait_until(lambda: player.table.findChild(HintPanel).hints.hint)
    player.press("Show me")
    player.wait_until(lambda: player.window.current.showing.has_parted)
    take("showing", player)
    player.press("Close")
    play_until(player)
    player.press("Review")
    player.wait_until(lambda: not player.offers("Cancel"))
    player.key("Home", *["Down"] * 5)  # To a turn at which the hands are still worth seeing.
    take("review", player)


def test_the_history(player):
    for game in ("hokm", "hidden-rung", "double-sar"):
        rules = rules_of(game, match_end="deals", match_target=2, redeal="never")
        player.window.start_match(rules)
        player.settle()
        play_until(player)
        while player.offers("Next deal"):
            player.press("Next deal")
            play_until(player)
    player.press("Change game")
    player.key("Escape")
    player.press("Matches")
    player.wait_until(lambda: player.offers("Open") and not player.window.game.rater.is_busy)
    take("history", player)


def test_the_score_pad(player):
    for button in ("Play with friends", "Score pad for real cards"):
        player.press(button)
    for field, name in zip(
        player.window.current.fields[1:], ("Ayesha", "Nani", "Bilal"), strict=True
    ):
        player.write(field, name)
    for button in ("Hokm", "Start scoring"):
        player.press(button)
    for offer in (0, 2, 1, 0, 2, 2):
        player.press(player.window.current.view.offers[offer].spoken)
    take("pad", player)


def test_the_lobby(player, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda *_: CODE)
    player.press("Play with friends")
    player.press("Host")
    player.wait_until(lambda: player.offers("Copy link"))
    take("friends", player)


def test_the_phone(phone, here):  # noqa: F811
    phone.paint_in_full()
    phone.open()
    phone.resize(*PHONE)
    phone.type("#name", "Bilal")
    phone.tap("#solo")
    while phone.wait_for_turn():
        view = here.server.rooms[CODE].play.host.match.deal.view(0)
        if is_worth_showing(view.board):
            break
        if phone.cards(PLAYABLE):
            card = best(view)
            phone.tap_card(card)
            phone.tap_card(card)
        else:
            phone.take_turn()
    phone.wait_until(lambda: all(phone.read("img", "each.complete")))
    keep("phone", QImage.fromData(phone.browser.get_screenshot_as_png()))
