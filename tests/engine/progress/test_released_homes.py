"""What each version of the game has stored opens whole."""

import json

import pytest
from msgspec.structs import replace

from engine.progress.matches import Autosave
from engine.progress.settings import read_settings
from engine.progress.tour import backs_won
from engine.record import read_record, write_record
from engine.session.past_matches import PastMatches
from engine.session.tour import Tour
from tests.support import FIXTURES
from tests.support.deals import match_of, rules_of
from tests.support.households import copy_home, everything, files_of, open_game


def past_of(game):
    game.rater.rate_the_latest = lambda _: None
    past = PastMatches(game)
    game.runner.settle()
    assert past.damaged == []
    return past


def test_the_first_releases_home_opens_whole(tmp_path):
    game = open_game(copy_home("six-games", tmp_path))
    assert (game.told, game.settings.names[0], game.settings.rules.match_target) == ([], "Zoë", 1)
    assert Autosave(game.history, "current").load().rules.preset == "hokm"
    [entry] = past_of(game).entries
    assert game.ratings.old_accuracies == {entry.match.deals[0].play: 0.75}
    [card] = game.challenges.cards
    assert (card.yours[0].taken, len(card.masters)) == ((4, 9), 5)


@pytest.mark.parametrize("name", ["eight-games", "household"])
def test_a_later_home_opens_whole(tmp_path, name):
    game = open_game(copy_home(name, tmp_path))
    assert (game.told, game.settings.game) == ([], "mendikot")
    assert game.settings.rule_sets == {"Nani’s": rules_of("double-sar", first_pickup=3)}
    career = game.career
    assert (career.cups, len(career.honours)) == (("tehran", "isfahan"), 3)
    assert "turquoise" in backs_won(career.cups)
    assert career.rivalry("camel") == (1, 1, False)
    assert game.ratings.marks.choices == 21
    assert game.challenges.cards[0].yours[0].play.startswith("trump S,5C")
    assert len(past_of(game).entries) == 4
    assert Tour(game).waiting() and Autosave(game.history, "current").load()


def test_a_second_player_opens_whole(tmp_path):
    game = open_game(copy_home("household", tmp_path))
    nani = game.for_player(game.household.named("Nani").id)
    assert (nani.settings.language, nani.career.cups) == ("ur", ("tehran",))
    assert Autosave(nani.history, "current").load().rules.preset == "troefcall"


@pytest.mark.parametrize("name", ["six-games", "eight-games"])
def test_released_files_are_imported_once_and_left_in_place(tmp_path, name):
    before = files_of(copy_home(name, tmp_path))
    first = everything(open_game(tmp_path).household)
    assert before.items() <= files_of(tmp_path).items()
    for path in before:
        path.touch()
    assert everything(open_game(tmp_path).household) == first


def test_a_cut_career_keeps_its_cups_and_the_backs_stay_won(tmp_path):
    file = copy_home("eight-games", tmp_path) / "career.json"
    file.write_bytes(file.read_bytes()[:-4])
    game = open_game(tmp_path)
    assert (game.career.cups, len(game.career.honours)) == (("tehran", "isfahan"), 3)
    assert "career.json is damaged" in game.told[0]
    assert open_game(tmp_path).told == []


def test_what_an_older_release_left_in_spare_files_is_found(tmp_path):
    copy_home("eight-games", tmp_path)
    spare = (tmp_path / "career.json").read_bytes().replace(b'"isfahan"', b'"shiraz"')
    (tmp_path / "career.spare.json").write_bytes(spare)
    (tmp_path / "current.spare.courtpiece").write_bytes(write_record(match_of(rules_of(), "00")))
    game = open_game(tmp_path)
    assert (game.career.cups[-1], len(past_of(game).entries)) == ("shiraz", 5)


@pytest.mark.parametrize(
    ("rules", "version"),
    [(rules_of("hokm"), 1), (rules_of("mendikot"), 2), (rules_of(no_trump_calls=True), 2)],
)
def test_a_record_that_the_first_release_cannot_read_has_a_higher_version(rules, version):
    match = replace(match_of(rules), id="1")
    assert json.loads(write_record(match))["version"] == version


def test_version_2_of_a_record_and_of_the_settings_stays_readable():
    [player] = (FIXTURES / "homes/household/players").iterdir()
    record = (player / "current.courtpiece").read_bytes()
    assert (json.loads(record)["version"], write_record(read_record(record))) == (2, record)
    settings = (player / "settings.json").read_bytes()
    assert (json.loads(settings)["version"], read_settings(settings)[1]) == (2, None)
