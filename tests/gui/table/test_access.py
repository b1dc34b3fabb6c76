"""The game by keyboard alone, and as a screen reader meets it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from courtpiece_gui.table.access.card_buttons import CardButton
from courtpiece_gui.table.hud.focus_ring import FocusRing
from courtpiece_gui.widgets import screen_reader
from engine.presentation.words.names import card_name
from tests.support.deals import deal_of, played, rules_of, won_by

HAND = "AS 9S 2S KH 5H QD 8D 3D JC TC 7C 6C 4C"
FOLLOWING = deal_of("trump H, KS", hands={0: HAND}, dealer=2)
HIDDEN = rules_of("hidden-rung")


@pytest.fixture
def said(monkeypatch):
    """A screen reader is listening, and this is all that it is given to say."""
    texts = []
    monkeypatch.setattr(screen_reader, "is_listening", lambda: True)
    monkeypatch.setattr(screen_reader, "_send", lambda source, text: texts.append(text))
    return texts


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def focused():
    return name_of(QApplication.focusWidget())


def members(player, group):
    [found] = [each for each in player.table.findChildren(QWidget) if name_of(each) == group][:1]
    return [name_of(each) for each in found.findChildren(QWidget) if each.isVisible()]


def test_a_whole_match_by_keyboard(launch, said):
    rules = rules_of("single-sar", match_end="deals", match_target=1)
    player = launch(game="single-sar", games={"single-sar": rules})
    player.key("Return")
    while not player.table.snapshot.end:
        before = player.actions
        player.key("Right", "Return")
        assert player.actions != before
    story = " ".join(said)
    for play in player.view.board.plays():
        assert story.count(f"the {card_name(play.card)}.") == 1
    assert story.count(" the trick.") == len(player.view.board.tricks)
    assert any("the match" in each and each.endswith("Play again.") for each in said)


def test_the_table_is_in_the_tree_and_can_be_read_out(sit_at, said):
    player = sit_at(FOLLOWING)
    hand = members(player, "Your hand")
    assert [name.split(",")[0] for name in hand] == [card_name(card) for card in player.hand()]
    assert "ace of spades" in hand and "king of hearts, cannot be played" in hand
    assert members(player, "The trick") == ["West: king of spades"]
    overlay = player.table.overlay
    assert "Tricks: we have 0, they have 0." in overlay.scoreboard.accessibleDescription()
    assert overlay.trump.accessibleDescription() == "Hearts. Rung, called by West."

    player.key("1", "2", "3", "4")
    hand, trick, trump, score = said[-4:]
    assert hand.startswith("You hold: king of hearts, 5 of hearts")
    assert trick == "West: king of spades. Your turn: follow spades."
    assert trump.startswith("Hearts.") and score.startswith("Tricks: we have 0")


def test_a_card_is_reached_refused_and_pressed(sit_at, said):
    player = sit_at(FOLLOWING)
    player.key("Right")
    assert focused() == "ace of spades"
    player.key("D", "Space")
    assert focused() == "queen of diamonds, cannot be played"
    assert said[-1] == "You still hold spades, so you must follow suit."
    player.key("Tab")
    assert focused() == "Hint"
    [ace] = [each for each in player.table.findChildren(CardButton) if each.card == "AS"]
    ace.click()
    player.settle()
    assert player.actions[2] == "AS"


def test_a_pick_up_is_announced(act_out, said):
    act_out(won_by("01200", rules_of("double-sar")), last=4)
    assert "You win the trick. You pick up 5 tricks." in " ".join(said)


def test_nothing_spoken_gives_the_hidden_card_away(act_out, said):
    dealt = deal_of("", HIDDEN, hands={1: "7H 7C AS", 2: "2S", 3: "3S"}, dealer=0)
    told = []
    for hidden in ("7H", "7C"):
        player = act_out(played(dealt, f"hide {hidden}, AS 2S 3S"), last=4)
        player.key("1", "2", "3", "4")
        widgets = player.table.findChildren(QWidget)
        told.append((said.copy(), [(name_of(w), w.accessibleDescription()) for w in widgets]))
        said.clear()
        player.window.close()
    assert told[0] == told[1] and "lays the rung face down" in " ".join(told[0][0])


def test_a_reveal_is_announced(sit_at, said):
    sit_at(deal_of("hide 7H, AS 2S 3S reveal", HIDDEN, dealer=0).history()[-1]).key("R")
    assert "it is hearts! Shown to all: 7 of hearts." in " ".join(said)


def test_tab_goes_round_the_table_and_shows_where_it_is(sit_at):
    player = sit_at(FOLLOWING)
    stops = []
    while "The card table" not in stops:
        player.key("Tab")
        stops.append(focused())
    assert stops == ["Hint", "Pause and menu", "Scores", "The card table"]
    ring = player.table.findChild(FocusRing)
    assert ring.isVisible()
    player.key("Right")
    assert not ring.isVisible()
    assert not player.table.findChildren(CardButton), "built with no screen reader to use them"


def test_f1_opens_and_closes_the_list_of_keys(launch):
    player = launch()
    player.key("F1")
    assert "Sound on or off" in player.sees()
    player.key("F1")
    assert player.sheet is None


def test_every_stop_of_the_tab_key_has_a_name(launch):
    player = launch()
    settings = ("House rules", "Play", "Looks", "Language and sound", "Cancel")
    for text in (
        *settings,
        "Close",
        "How to play",
        "Close",
        "Close",
        "Play",
        "Scores",
        "Close",
        "Pause and menu",
    ):
        player.press(text)
        assert not nameless_stops(player.sheet or player.window), text


def nameless_stops(top):
    return [
        each
        for each in top.findChildren(QWidget)
        if each.isVisible()
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not (name_of(each) or each.focusProxy())
    ]


@pytest.mark.parametrize(
    "entry",
    [None, "Today’s challenge", "Your page", "Change game", "Play with friends", "Settings"],
)
def test_tab_reaches_every_button(launch, entry):
    player = launch()
    if entry:
        player.press(entry)
    top, reached = player.sheet or player.window.current, set()
    for _ in range(45):
        player.key("Tab", wait=False)
        reached.add(QApplication.focusWidget())
    # Of buttons that exclude each other, Tab stops at the chosen one and arrows reach the rest.
    missed = [
        each.text() or each.accessibleName()
        for each in top.findChildren(QAbstractButton)
        if each.isVisible() and each.isEnabled() and each not in reached and not each.group()
    ]
    assert not missed
