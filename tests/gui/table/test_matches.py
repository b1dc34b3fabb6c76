"""Whole matches and deals, from the start screen, by clicks and by keys."""

import pytest

from engine.house_rules.presets import PRESETS
from tests.support.deals import deal_of, rules_of


def test_one_click_deals_double_sar_on_the_first_run(launch):
    player = launch()
    assert not player.offers("Continue")
    player.press("Play")
    assert player.view.board.rules == PRESETS["double-sar"].rules
    assert len(player.poses("hand", 0)) in (5, 13)


@pytest.mark.parametrize("game", ["Single Sar", "Double Sar"])
def test_a_whole_match(launch, game):
    player = launch()
    player.press(game)
    player.pick(player.sheet.unit, "deals")
    player.write(player.sheet.target, "3")
    player.press("Play")
    player.play_deal()
    while not player.table.snapshot.end:
        player.press("Next deal")
        player.play_deal()

    [match] = player.history()
    assert PRESETS[match.rules.preset].name == game and not match.abandoned
    assert sum(match.result.score.deals) == 3
    assert ("We win the match!", "They win the match")[match.end.winner] in player.sees()
    assert not (player.folder / "current.courtpiece").exists()
    player.press("Scores")
    assert player.sheet.table.model().rowCount() == len(match.results)
    player.press("Close")
    player.press("Play again")
    assert player.saved().id != match.id and player.saved().rules == match.rules


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_of_each_game(launch, preset):
    player = launch(seed=3)
    player.press(PRESETS[preset].name)
    player.press("Play")
    player.play_deal()
    assert player.view.board.rules == PRESETS[preset].rules
    assert player.saved().results == player.table.snapshot.results
    assert player.table.overlay.result.reason.text() in player.sees().splitlines()


def test_a_deal_by_keyboard(sit_at):
    player = sit_at(deal_of())
    player.key("D")
    assert player.actions == ["trump D"]
    while not player.table.snapshot.result:
        held = player.hand()
        first_legal = next(card for card in held if card not in player.dimmed())
        player.key("Right", "Right", "Left", "Return")
        assert first_legal in player.actions
    player.key("Return")
    assert len(player.table.snapshot.earlier) == 1


def test_the_call_can_be_made_with_arrows_and_enter(sit_at):
    player = sit_at(deal_of())
    player.key("Right", "Right", "Return")
    assert player.actions == ["trump H"]


def test_the_call_leaves_the_five_cards_uncovered(sit_at):
    player = sit_at(deal_of())
    tops = [pose.y - 0.7 * pose.width for pose in player.poses("hand", 0)]
    assert len(player.hand()) == 5
    assert player.table.overlay.call.isVisible()
    assert player.table.overlay.call.geometry().bottom() < min(tops)


def test_a_redeal_is_dealt_at_once(sit_at):
    player = sit_at(deal_of("", rules_of("double-sar"), hands={0: "2S 3H 4D 5C 6S"}))
    player.press("Redeal")
    assert [result.winner for result in player.table.snapshot.earlier] == [None]
    assert player.view.board.dealer == 3
