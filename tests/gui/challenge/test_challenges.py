"""Challenges, from the start screen to the copied result."""

import json
from datetime import date, timedelta
from threading import Event

import msgspec
import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar

from courtpiece_gui.app import ways
from engine import bots
from engine.bots.levels import casual_action
from engine.challenge.bot_versions import versions_in
from engine.challenge.code import Challenge
from engine.challenge.scorecard import DealScore, Help, Scorecard
from engine.challenge.shuffle import hands_of
from engine.house_rules.presets import PRESETS
from engine.presentation.words.names import game_name
from engine.session.challenge import ChallengeRun
from tests.support import ROOT
from tests.support.households import progress_in

FIXTURE = ROOT / "tests" / "fixtures" / "challenges-v1.json"
CODE = "1BFX-R71N-0SCE"


@pytest.fixture(autouse=True)
def quick_searchers(monkeypatch):
    for level in ("expert", "master"):
        monkeypatch.setitem(bots.SEARCHING, level, lambda view, rng, _: casual_action(view, rng))


@pytest.fixture
def stored(folder):
    """Three deals of one challenge, and the whole of another."""
    path = folder / "challenges.json"
    path.write_bytes(FIXTURE.read_bytes())
    return path


def enter_code(player, code):
    player.sheet.code.setFocus()
    player.write(player.sheet.code, code)
    player.key("Return")


def open_code(player, code=CODE):
    player.press("Today’s challenge")
    enter_code(player, code)
    return player.window.current


def test_version_1_of_the_file_opens_whole(folder, stored):
    cards = progress_in(folder).challenges.cards
    assert [card.next_deal for card in cards] == [4, None]
    assert json.loads(msgspec.json.encode(cards)) == json.loads(FIXTURE.read_bytes())["challenges"]


def test_a_damaged_scorecard_costs_no_other(folder, stored):
    stored.write_bytes(FIXTURE.read_bytes().replace(b"0SCE", b"0SCF"))
    assert [card.is_complete for card in progress_in(folder).challenges.cards] == [True]


def test_a_mistyped_code_is_caught_and_a_sound_one_deals_its_cards(launch):
    player = launch()
    open_code(player, "1BFX-R71N-0SCF")
    assert "has a mistake in it" in player.sees()
    enter_code(player, "lbfx r7in osce")
    player.wait_until(lambda: len(player.window.current.card.masters) == 5)
    assert "Tricks" not in player.sees(), "master's results would give the deals away"
    player.press("Copy code")
    assert QGuiApplication.clipboard().text() == CODE
    player.key("Return")
    assert set(player.hand()) == set(hands_of(Challenge.from_code(CODE).seed, 1)[0][:5])


def test_the_daily_and_a_new_challenge_open_and_lead_back(launch):
    player = launch(game="hokm")
    player.press("Today’s challenge")
    player.key("Return")
    assert Challenge.daily(date.today()).code in player.sees()
    player.key("Escape")
    player.press("New challenge")
    rules = player.window.current.card.challenge.rules
    assert rules == Challenge.new(PRESETS["hokm"].rules).rules


def test_a_challenge_left_after_three_deals_is_finished_and_copied(launch, stored):
    player = launch()
    player.press("Today’s challenge")
    player.press("Continue")
    player.press("Play deal 4")
    assert "deal 4 of 5" in player.sees()
    player.play_deal()
    player.press("Leave")
    player.press("Continue")
    screen = player.window.current
    player.press("Play deal 5")
    player.play_deal()
    player.press("Compare with Master")
    player.wait_until(lambda: screen.card.is_complete)
    player.key("Return")

    line = QGuiApplication.clipboard().text()
    assert "Me: Won, Lost a court, Won*, " in line
    assert "\n" not in line
    assert "The bots were updated during this challenge" in player.sees()
    assert Challenge.from_code(line).code == CODE
    assert [each.helps for each in screen.card.yours[3:]] == [(Help.UNDO, Help.RESTART), ()]
    assert progress_in(player.folder).challenges.cards[0] == screen.card
    assert [len(match.logs) for match in player.history()] == [1, 1]


def test_undo_and_hints_are_noted_at_once(launch, folder):
    player = launch(undo="free")
    open_code(player)
    player.press("Play deal 1")
    player.take(player.view.legal()[0])
    player.press("Undo")
    player.press("Hint")
    [card] = progress_in(folder).challenges.cards
    assert card.helps == (Help.UNDO, Help.HINT)


def test_closing_the_window_stops_masters_search(launch, monkeypatch):
    thinking, stopped = Event(), []

    def think_for_ever(view, rng, budget):
        thinking.set()
        stopped.append(budget.stop.wait(20))
        return view.legal()[0]

    monkeypatch.setitem(bots.SEARCHING, "master", think_for_ever)
    player = launch()
    open_code(player)
    player.wait_until(thinking.is_set)
    player.window.close()
    assert stopped == [True]


RELEASED_RESULTS = [
    f"Court Piece challenge {CODE} (Single Sar). Me: Won. Master: Lost. Against Master: 1 better.",
    f"کورٹ پیس چیلنج {CODE} (سنگل سر)۔ میں: جیت۔ استاد: ہار۔",  # noqa: RUF001
]


@pytest.mark.parametrize(
    ("message", "differs"),
    [
        (CODE, False),
        (f"Try this one: {CODE} (it is hard)", False),
        *((result, False) for result in RELEASED_RESULTS),
        (f"{RELEASED_RESULTS[0]} #bots2", True),
    ],
)
def test_a_friends_result_against_other_bots_is_pointed_out(launch, stored, message, differs):
    """The stored deals were played against the first bots."""
    player = launch()
    open_code(player, message)
    assert ("met another version of the bots" in player.sees()) == differs
    player.press("Copy result")
    assert QGuiApplication.clipboard().text().endswith("#bots1")


@pytest.mark.parametrize("result", RELEASED_RESULTS)
def test_a_result_from_the_first_release_is_known_by_its_shape(result):
    assert versions_in(result) == (1,)


def test_master_plays_again_the_deals_that_the_player_will_meet_newer_bots_in(folder, stored):
    [_, done] = progress_in(folder).challenges.cards
    assert done.brought_up_to_date() == done
    assert replace(done, yours=done.yours[:2]).brought_up_to_date().masters == done.masters[:2]


def test_a_deal_enters_the_history_and_can_be_replayed_beside_masters(launch, monkeypatch):
    player = launch()
    screen = open_code(player)
    player.press("Play deal 1")
    progress = player.table.overlay.scoreboard.findChild(QProgressBar)
    player.play_deal()
    assert progress.value() == progress.maximum() // 5
    played = player.table.snapshot.open_actions
    assert [match.deal.actions for match in player.history()] == [played]
    player.press("Compare with Master")
    player.wait_until(lambda: player.offers("Replay deal 1"))
    player.press("Replay deal 1")
    player.key("Home")
    assert "You call" in player.sees() or "You hide" in player.sees()
    player.press("Master")
    assert "Master calls" in player.sees() or "Master hides" in player.sees()
    player.press("Close")
    assert player.window.current is screen


def test_the_streak_shows_on_the_start_screen_and_in_the_calendar(launch, folder):
    days = [date.today() - timedelta(ago) for ago in range(3)]
    scores = (DealScore(True, (7, 6)),) * 5
    cards = [Scorecard(Challenge.daily(day).code, scores, scores) for day in days]
    progress_in(folder).challenges.keep(*cards)
    player = launch()
    player.wait_until(lambda: "Days in a row: 3" in player.sees())
    player.press("Today’s challenge")
    player.press("Calendar")
    assert not player.offers("Later")
    player.press(str(days[0].day))
    assert player.window.current.card == cards[0]


def test_the_dailys_star_goes_at_midnight(launch, monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(days=1)

    monkeypatch.setattr(ways, "_DAY_CHECK_MS", 1)
    player = launch()
    done = Scorecard(Challenge.daily(date.today()).code, yours=(DealScore(True, (7, 0)),) * 5)
    player.window.game.challenges.keep(done)
    player.press("Matches")
    player.press("Back")
    player.wait_until(lambda: "★" in player.sees())
    monkeypatch.setattr(ways, "date", Tomorrow)
    player.wait_until(lambda: "★" not in player.sees())
    assert player.window.start.page.today.note == game_name(Challenge.daily(Tomorrow.today()).rules)


def test_a_deal_of_ones_own_daily_is_measured_even_after_a_restart(launch, folder, monkeypatch):
    with monkeypatch.context() as closed_too_soon:
        closed_too_soon.setattr(ChallengeRun, "_measure", lambda _: None)
        player = launch(game="hokm")
        for text in ("Today’s challenge", "Play your own", "Play deal 1"):
            player.press(text)
        assert player.view.board.rules.preset == "hokm"
        player.play_deal()
        player.window.close()
    player = launch()
    player.wait_until(lambda: "1 of 5 deals played" in player.sees())
    for text in ("Today’s challenge", "Play your own"):
        player.press(text)
    player.wait_until(lambda: player.window.current.card.standings)
    [kept] = progress_in(folder).challenges.cards
    assert f"Accuracy {kept.yours[0].accuracy}%" in player.sees()
