"""The tour, the characters and the summary of a match, by real clicks."""

import shutil
from datetime import date

import pytest
from msgspec.structs import replace

from courtpiece_gui.dialogs.looks_tab import LooksTab
from courtpiece_gui.look import looks
from courtpiece_gui.table.reactions import Reactions
from engine.bots.cast import CAST
from engine.presentation.words.banter import Rival
from engine.progress.tour import FIRST_PARTNERS, STOPS, backs_won, partners_for
from engine.record import write_record
from engine.snapshot import Seat
from tests.support.deals import match_of, rules_of, won_by
from tests.support.households import copy_released, progress_in

ROUND = rules_of(match_end="deals", match_target=5, stop="never")
WON, LOST = "10" + "0" * 11, "01" + "1" * 11


def seats_of(*keys):
    return (Seat("You"), *(Seat("", CAST[key].level, character=key) for key in keys))


def save_round(folder, rivals, *, name="tour", cards_left=4, deals=(WON,) * 5):
    match = match_of(ROUND, *deals, seats=seats_of(rivals[0], "cat", rivals[1]))
    match = replace(match, deal=match.deal.history()[-cards_left]) if cards_left else match
    (folder / f"{name}.courtpiece").write_bytes(write_record(match))


def test_a_round_has_no_help_survives_a_restart_and_leaves_the_ordinary_match(launch, folder):
    player = launch()
    player.press("Play")
    player.play_until(lambda: player.view.board.tricks)
    ordinary = player.saved()
    player.menu("Start screen")
    player.press("The tour")
    player.pick(player.window.current.partner, "cat")
    player.press("Play this round")
    player.play_until(lambda: player.view.board.tricks)
    assert [seat.character for seat in player.table.snapshot.seats] == ["", "owl", "cat", "hare"]
    before = player.actions
    player.key("U", "I")
    assert not (player.offers("Undo") or player.offers("Hint"))
    assert (player.actions, player.saved()) == (before, ordinary)

    killed = folder.with_name("killed")
    shutil.copytree(folder, killed)
    player.window.close()
    shutil.copytree(killed, folder, dirs_exist_ok=True)
    player = launch()
    player.press("The tour")
    player.press("Continue this round")
    player.wait_until(lambda: player.table.snapshot)
    assert player.actions == before


def test_winning_a_round_earns_its_prizes_and_opens_the_next(launch, folder):
    save_round(folder, STOPS[1].rivals)
    player = launch()
    player.window.game.career.win_cup("tehran")
    player.press("The tour")
    player.press("Continue this round")
    player.wait_until(player.table.choices)
    assert looks.current().table == "isfahan"
    player.play_deal()
    assert "any match, and the card back Turquoise. The next stop is Shiraz." in player.sees()
    assert "Clean sheet" in player.sees()
    assert sum(each.isVisible() for each in player.table.overlay.result.deals) == 5
    player.press("Back to the map")
    assert "Shiraz · The orange garden" in player.sees()
    assert looks.current().table == "emerald"
    assert backs_won(progress_in(folder).career.cups) == ["turquoise"]
    assert (len(player.history()), (folder / "tour.courtpiece").exists()) == (1, False)
    player.press("Karachi")
    assert not player.offers("Play this round")


def test_a_kill_after_the_last_card_loses_no_cup(launch, folder):
    save_round(folder, STOPS[0].rivals, cards_left=0)
    player = launch()
    for _ in range(2):
        player.press("The tour")
        assert "Isfahan · The tea house" in player.sees()
        assert "You have won 1 and lost 0." in player.sees()
        player.press("Back")


def test_no_partner_is_also_a_rival_and_each_stop_is_harder():
    cups = [stop.key for stop in STOPS]
    assert all(not {*stop.rivals} & {*partners_for(stop, cups)} for stop in STOPS)
    assert partners_for(STOPS[0], []) == list(FIRST_PARTNERS)
    strengths = [sum(CAST[key].rating for key in stop.rivals) for stop in STOPS]
    assert strengths == sorted(set(strengths))


def test_a_prize_partner_is_the_strongest_yet_and_the_released_prizes_stay_won():
    released = ["owl", "hare", "camel", "monkey", "peacock", "fox", "falcon", "tortoise"]
    for count, stop in enumerate(STOPS, 1):
        cups = [each.key for each in STOPS[:count]]
        owned = {key for each in STOPS for key in partners_for(each, cups)}
        assert {*FIRST_PARTNERS, *released[:count]} <= owned
        assert bool(stop.partner) != bool(stop.back)
        if stop.partner:
            others = owned - {stop.partner}
            assert CAST[stop.partner].rating > max(CAST[key].rating for key in others)
    assert owned == set(CAST)
    assert {"turquoise", "pearl", "midnight"} <= set(backs_won(cups))


def test_a_table_that_was_won_can_be_chosen_for_any_match(launch):
    player = launch(tutorial_offered=True)
    player.window.game.career.win_cup("tehran")
    player.press("Settings")
    player.press("Looks")
    tables = player.sheet.findChild(LooksTab).controls["table"]
    player.pick(tables, "lahore")
    player.press("Save")
    assert player.window.settings.table == looks.current().table == "tehran"


def test_a_level_seats_its_characters_and_a_name_that_was_set_is_kept(launch):
    player = launch(names=("", "", "Nani", ""))
    player.press("Change game")
    player.pick(player.sheet.seats[0], "owl")
    player.press("Play")
    assert [seat.character for seat in player.table.snapshot.seats] == ["", "owl", "cat", "monkey"]
    assert {"Owl", "Nani", "Monkey", "Casual bot"} <= set(player.sees().splitlines())
    player.menu("Start screen")
    player.press("Change game")
    player.click_on(player.sheet.opponents.buttons["beginner"])
    assert player.window.settings.cast == ("", "cat", "")


@pytest.mark.parametrize("reactions", [True, False])
def test_a_rival_remembers_and_has_its_revenge_unless_silenced(launch, folder, reactions):
    copy_released(folder, "career")
    save_round(folder, ("camel", "monkey"), name="current", deals=(LOST,) * 5, cards_left=1)
    player = launch(reactions=reactions)
    player.press("Continue")
    player.play_deal()
    assert len(heard(player)) == 2 * reactions
    assert bool(heard(player) & {*Rival.THEIR_REVENGE.value}) == reactions
    assert player.offers("Praise partner") == reactions


def heard(player):
    bubbles = player.table.findChild(Reactions).bubbles.values()
    return {each.text() for each in bubbles if each.isVisible()}


def test_partner_answers_for_any_card_and_the_talk_ends_with_the_next_deal(launch, folder):
    save_round(folder, ("camel", "monkey"), name="current", deals=(LOST,), cards_left=1)
    player = launch()
    player.press("Continue")
    assert not player.offers("Scold partner")
    player.play_deal()
    assert len(heard(player)) == 2
    player.press("Scold partner")
    player.wait_until(lambda: player.sheet.talk.answer)
    while player.offers("Later trick"):
        player.press("Later trick")
    player.wait_until(lambda: "It was the only card that I could play." in player.sees())
    assert "Trick 13: the ace of spades" in player.sees()
    player.press("Close")
    player.press("Next deal")
    assert not (heard(player) or player.offers("Scold partner"))


def test_a_stored_career_opens_whole(folder, qapp):
    copy_released(folder, "career")
    career = progress_in(folder).career
    assert (career.cups, career.rivalry("camel").won) == (("tehran",), 3)
    assert career.honours == {"court": date(2026, 1, 2)}


def test_the_summary_names_the_best_play_and_the_rating(sit_at, rating):
    player = sit_at(won_by("0120", rules_of("double-sar", match_target=1)))
    player.play_deal()
    player.wait_until(lambda: "Your rating is" in player.sees())
    assert "Next, " in player.sees()


def test_the_tours_bots_keep_their_own_faces_whatever_portraits_were_chosen(launch):
    player = launch(portraits=(4, 5, 6, 7), tutorial_offered=True)
    player.press("The tour")
    player.press("Play this round")
    faces = [plate._faces for plate in player.table.overlay.plates.values()]
    assert [len(set(each.values())) for each in faces] == [1, 3, 3, 3]


def test_points_decide_a_round_of_a_game_for_points_and_the_map_says_so(launch):
    player = launch(game="troefcall")
    player.press("The tour")
    assert "The first team to 8 points wins the round" in player.sees()
    player.pick(player.window.current.game, "Double Sar")
    assert "Courts decide it, then deals." in player.sees()
    player.pick(player.window.current.game, "Mendikot")
    player.press("Play this round")
    player.wait_until(lambda: player.table.snapshot)
    assert (player.table.rules.match_end, player.table.rules.match_target) == ("points", 4)


def test_a_saved_set_keeps_its_name_on_the_tour_and_in_a_challenge(launch):
    ours = rules_of("double-sar", first_pickup=3)
    player = launch(games={"double-sar": ours}, rule_sets={"Nani’s rules": ours})
    player.press("The tour")
    player.press("Play this round")
    player.wait_until(lambda: "Nani’s rules" in player.sees())
    player.menu("Back to the map")
    assert player.window.current.game.currentText() == "Nani’s rules"
    player.press("Back")
    player.press("Today’s challenge")
    for way in ("New challenge", "Play deal 1"):
        assert "Nani’s rules" in player.sees()
        player.press(way)
    player.wait_until(lambda: "Nani’s rules" in player.sees())
