"""What the characters say between deals, and what partner answers."""

import inspect
import re
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.cast import CAST
from engine.bots.search.budget import Budget
from engine.coach import account, causes
from engine.coach.review import turns_of
from engine.coach.why import Why
from engine.host import TableHost
from engine.house_rules.presets import PRESETS
from engine.presentation import banter
from engine.presentation.words import own_reasons
from engine.presentation.words.banter import Partner, Retort, Rival
from engine.progress.career import Rivalry
from engine.progress.evening import EVENING_S, Evening
from engine.progress.home import Home
from engine.progress.household import Household
from engine.session.company import Company
from engine.session.game import Game
from engine.session.partner_talk import PartnerTalk, Tone, can_talk
from engine.session.session import Update
from engine.snapshot import Event, Seat
from tests.support.deals import deal_of, match_of, random_stages, rules_of, won_by
from tests.support.runner import InTurn

SEATS = (Seat("You"), *(Seat("", "casual", character=key) for key in ("camel", "cat", "monkey")))
LONG = rules_of(match_target=99)


def game_in(folder):
    return Game(Household(Home(folder)), InTurn())


def after(*deals, rules=LONG):
    return TableHost(match_of(rules, *deals, seats=SEATS)).snapshot(0)


def test_nobody_talks_during_a_deal_or_says_a_line_twice_though_the_game_restarts(tmp_path):
    said, speakers = [], set()
    for seed, preset in enumerate([*PRESETS.values()] * 3):
        game = game_in(tmp_path)
        company = Company(game)
        *during, last = random_stages(preset.rules, Random(seed), 0)
        for deal in during[1::4]:
            snapshot = after(deal, rules=preset.rules)
            reaction = company.react(Update(1, Event.ACTED, snapshot))
            assert not (reaction and reaction.remarks) and not can_talk(game, snapshot)
        if reaction := company.react(Update(2, Event.ACTED, after(last, rules=preset.rules))):
            said += [line for _, line in reaction.remarks]
            speakers |= {seat for seat, _ in reaction.remarks}
        game.runner.flush()
    assert len(said) == len(set(said)) > 30
    assert speakers == {1, 2, 3}


def test_a_line_is_fresh_again_the_next_evening_and_a_damaged_file_does_no_harm(tmp_path):
    (tmp_path / "evening.json").write_text("{")
    times = iter([0, EVENING_S - 1, EVENING_S])
    evening = Evening(Home(tmp_path), InTurn(), lambda: next(times))
    assert [evening.fresh(["Hello"], Random()) for _ in range(3)] == ["Hello", None, "Hello"]


@pytest.mark.parametrize(
    ("deals", "rival", "partner"),
    [
        (["0" * 7], Rival.OUR_COURT, Partner.OUR_COURT),
        (["1" * 7], Rival.THEIR_GOON, Partner.THEIR_COURT),
        (["0" * 7, "1" * 7], Rival.ANSWERED_COURT, Partner.THEIR_COURT),
        (["10" * 6 + "1"], Rival.CUT_YOUR_ACE, Partner.THEIR_SQUEAK),
        (["0" + "1" * 12], Rival.YOUR_BAD_CALL, Partner.SAVED_COURT),
        (["1" + "0" * 12], Rival.THEY_DEAL_AGAIN, Partner.YOUR_GOOD_CALL),
        (["0" + "1" * 12] * 2, Rival.YOU_DEAL_AGAIN, Partner.SAVED_COURT),
        (["0" + "1" * 12] * 3, Rival.THEIR_STREAK, Partner.SAVED_COURT),
    ],
)
def test_the_first_topic_is_what_just_happened(deals, rival, partner):
    snapshot = after(*deals)
    assert next(banter.rivals_word(snapshot, snapshot.result, {})).lines == rival.value
    assert next(banter.partners_word(snapshot, snapshot.result)).lines == partner.value


def test_a_rival_greets_the_player_with_their_record():
    [new], [old] = (banter.rivals_hello(1, each) for each in (Rivalry(), Rivalry(3, 2, False)))
    assert new.lines == Rival.NEW_FACE.value
    assert old == (1, Rival.YOU_LEAD.value + Rival.THEY_WON_LAST.value, {"most": 3, "least": 2})


def test_partner_has_its_own_words_for_every_cause_of_a_card():
    used = set(re.findall(r"Why\.([A-Z_]+)", inspect.getsource(causes)))
    assert {Why[each] for each in used} - own_reasons.SENTENCES.keys() == set()


def test_an_account_admits_a_poor_card_and_names_a_quirk_only_where_it_leaned_that_way():
    rules = rules_of("double-sar", first_pickup=2)
    start = "trump H, 2S AS 3S 4S, KS"  # Seat 1 picks up, unless seat 2 trumps.
    hands = {2: "3S 2H 3H 4H 5H 2D 3D 4D 5D 6D 2C 3C 4C"}

    def told(card, character):
        deal = deal_of(f"{start} {card}", rules, hands=hands)
        turn = turns_of([*deal.history(), deal], 2)[-1]
        return account.account_of(turn, CAST[character].quirk, Budget())

    assert (told("2D", "camel").better.suit, told("2D", "camel").by_quirk) == ("H", True)
    assert not told("2D", "cat").by_quirk
    assert told("2H", "cat").reason.why is Why.STOPS_PICK_UP


@pytest.mark.parametrize("tone", Tone)
def test_the_tone_changes_only_the_first_words(tmp_path, tone):
    game = game_in(tmp_path)
    talk = PartnerTalk(game, after(won_by("1" + "0" * 12, LONG)), tone)
    game.runner.settle()
    [retort] = [each for each in Retort if talk.answer.startswith(each.value)]
    assert (retort in (Retort.THANKS, Retort.UNDESERVED)) == (tone is Tone.PRAISE)
    assert ("from my seat, the" in talk.answer) == (retort in (Retort.UNDESERVED, Retort.APOLOGY))
    game.settings = replace(game.settings, reactions=False)
    assert not can_talk(game, talk.snapshot)
