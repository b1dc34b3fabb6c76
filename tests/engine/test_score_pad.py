"""The score pad for real cards: its scoring, its corrections and its facts."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from engine.actions import Redeal
from engine.cards import DECK, SEATS, chair_of, shuffled_hands
from engine.errors import IllegalError
from engine.house_rules import changed
from engine.match import Match
from engine.outcome import Court
from engine.presentation.score_pad import correction_of, view_of
from engine.progress.backup import save_backup
from engine.progress.database import Row
from engine.progress.home import FIRST_PLAYER, Home
from engine.progress.household import Household
from engine.progress.pad_tally import Ending, Entry, Tally
from engine.progress.restore import restore
from engine.progress.score_pad import ScorePad
from tests.support.deals import ONE_PERSON, rules_of
from tests.support.strategies import rngs, rule_mixes

NAMES = ("Ali", "Bina", "Chand", "Dua")
FIXTURE = Path(__file__).parents[1] / "fixtures" / "score-pad-v1.json"
TAPS = {
    None: Ending.WIN,
    Court.BAVNEY: Ending.ALL_THIRTEEN,
    Court.SWEEP: Ending.ALL_THIRTEEN,
    Court.REVOKE: Ending.REVOKE,
}
WIN, COURT = Ending.WIN, Ending.COURT


class Clock:
    time = datetime(2026, 3, 20, 12, tzinfo=UTC)

    def __call__(self):
        return self.time


def pad_in(folder, clock=None):
    """Seed 0 has Dua, in chair 3, deal first."""
    return ScorePad(Household(Home(folder)).store, FIRST_PLAYER, Random(0), clock or Clock())


def begun(folder, rules, *taps, clock=None):
    pad = pad_in(folder, clock)
    pad.begin(NAMES, rules)
    for tap in taps:
        pad.record(*tap)
    return pad


def shown(pad):
    return view_of(pad.evening, pad.now())


def rows(pad, page=-1):
    return shown(pad).pages[page].rows


def played_out(match, dealer, rng):
    """At random, with revokes and concessions. A pack in order makes courts and sweeps."""
    in_order = tuple(DECK[seat * 13 :][:13] for seat in rng.sample(SEATS, 4))
    match = match.dealt(dealer, in_order if rng.random() < 0.2 else shuffled_hands(rng))
    while not (deal := match.deal).outcome:
        view, team = deal.view(deal.board.turn), rng.randrange(2)
        if rng.random() < 0.01 and deal.may_concede(team):
            return match.conceded_by(team)
        actions = view.allowed() if rng.random() < 0.02 else view.legal()
        match = match.apply(Redeal() if Redeal() in actions else rng.choice(actions))
    return match


@pytest.mark.parametrize(
    ("fixed", "rare"),
    [
        ({}, COURT),
        ({"redeal": "no-picture"}, Ending.REDEAL),
        ({"sweep_points": 0, "revoke": "penalise"}, Ending.REVOKE),
        ({"collect": "each-trick", "goal": "tricks", "bavney_courts": 52}, Ending.ALL_THIRTEEN),
    ],
)
def test_the_pad_agrees_with_a_match_that_is_really_played(fixed, rare):
    tapped = set()

    @settings(max_examples=25)
    @given(rule_mixes(**fixed), rngs)
    def agrees(rules, rng):
        tally = kept_beside_a_match(changed(rules, "match_target", min(rules.match_target, 6)), rng)
        tapped.update(each.entry.ending for each in tally.lines)

    agrees()
    assert {WIN, rare} <= tapped


def kept_beside_a_match(rules, rng):
    match, dealer = Match.start(rules, ONE_PERSON), rng.choice(SEATS)
    tally = Tally(rules, chair_of(dealer, rules.direction))
    for number in range(8):
        match = replace(played_out(match, dealer, rng), elapsed_s=50 * number)
        outcome, real = match.deal.outcome, match.result
        tap = Ending.REDEAL if outcome.winner is None else TAPS.get(outcome.court, COURT)
        assert tap in tally.endings
        assert tally.caller == chair_of(match.deal.board.caller, rules.direction)
        tally = tally.after([Entry(str(number), tap, outcome.winner or 0, None, 50 * number)])
        dealer, kept = real.next_dealer, tally.last
        assert (tally.score, tally.end, kept.court) == (real.score, match.end, real.court)
        assert (kept.points_won, kept.courts_won) == (real.points_won, real.courts_won)
        assert tally.dealer == chair_of(dealer, rules.direction)
        if match.end:
            break
    return tally


@pytest.mark.parametrize(
    ("rules", "offers"),
    [
        (rules_of(), ["Won the deal", "Court"] * 2),
        (
            rules_of("hidden-rung"),
            ["Won the deal", "Court", "Won the deal", "Goon court 3 courts", "Redeal"],
        ),
        (
            rules_of("hokm"),
            ["Won the deal 1 point", "Kot 2 points", "Won the deal 1 point", "Kot 3 points"],
        ),
        (rules_of(bavney_courts=52), ["Won the deal", "Court", "Bavney 52 courts"] * 2),
        (rules_of(revoke="penalise"), ["Won the deal", "Court", "Court by revoke"] * 2),
        (rules_of(streak_court=1), ["Court by streak", "Court"] * 2),
    ],
)
def test_it_offers_only_the_endings_of_these_rules(tmp_path, rules, offers):
    view = shown(begun(tmp_path, rules))
    assert [f"{each.title} {each.worth}".strip() for each in view.offers] == offers


def test_a_redeal_is_refused_at_its_limit(tmp_path):
    pad = begun(tmp_path, rules_of("double-sar", redeal_limit=1), [Ending.REDEAL])
    assert "After a redeal" in shown(pad).reason
    with pytest.raises(IllegalError, match="do not allow"):
        pad.record(Ending.REDEAL)


@pytest.mark.parametrize(
    ("rules", "tap", "headline", "reason"),
    [
        (rules_of(), (WIN, 0), "Dua deals, and Ali calls", "team lost"),
        (rules_of(), (WIN, 1), "Ali deals, and Bina calls", "team won"),
        (rules_of(match_target=2), (COURT, 0), "Bina deals, and Chand calls", "partner"),
        (rules_of("troefcall"), (WIN, 1), "Chand deals, and Bina calls", "dealer's left"),
        (rules_of("be-ranga"), (WIN, 0), "Dua deals, and Ali leads", "Nobody calls"),
        (rules_of(), (COURT, 1), "Bina and Dua win the match", "Courts decide it, 1 to 0"),
    ],
)
def test_it_says_who_deals_and_why(tmp_path, rules, tap, headline, reason):
    view = shown(begun(tmp_path, rules, tap))
    assert (view.headline, reason in view.reason) == (headline, True)


def test_any_deal_can_be_corrected_and_the_rest_follow(tmp_path):
    pad = begun(tmp_path, rules_of("hokm"), (WIN, 0), (COURT, 0), (WIN, 1))
    first, second, _ = (each.deal for each in rows(pad))
    assert rows(pad)[-1].total == (3, 1)
    pad.correct(first, WIN, 1)  # So Ali dealt the second, and its kot was the dealer's.
    assert [(each.dealer, each.total) for each in rows(pad)] == [
        *(("Dua", (0, 1)), ("Ali", (3, 1)), ("Bina", (3, 2)))
    ]
    pad.correct_dealer(second, 3)
    assert (rows(pad)[-1].total, correction_of(pad.evening, second).dealer) == ((2, 2), 3)
    pad.insert_before(second, WIN, 0)
    assert [each.total for each in rows(pad)] == [(0, 1), (1, 1), (3, 1), (3, 2)]
    pad.strike_out(first)
    assert [each.total for each in rows(pad)] == [(1, 0), (3, 0), (3, 1)]
    assert correction_of(pad.evening, first) is None
    with pytest.raises(IllegalError, match="no longer"):
        pad.correct(first, WIN, 0)


def test_the_figure_that_decides_the_match_is_the_one_shown_large(tmp_path):
    pad = begun(tmp_path, rules_of("double-sar", match_target=3), (WIN, 0), (WIN, 0))
    assert shown(pad).overall == shown(pad).figures[0] == ("Deals", (2, 0))
    pad.record(COURT, 1)
    view = shown(pad)
    assert view.overall == view.figures[0] == ("Courts", (0, 1))
    assert (view.leaders, view.pages[0].note) == (1, "Courts decide it, 1 to 0.")


def test_a_correction_that_ends_the_match_early_loses_no_deal(tmp_path):
    pad = begun(tmp_path, rules_of(), (WIN, 0), (WIN, 1))
    before = shown(pad)
    pad.correct(rows(pad)[0].deal, COURT, 0)
    assert (shown(pad).matches.values, rows(pad)[1].title) == ((1, 0), "After the end: not counted")
    pad.correct(rows(pad)[0].deal, WIN, 0)
    assert shown(pad) == before


def test_taking_back_keeps_a_chosen_dealer_and_reopens_a_match(tmp_path):
    pad = begun(tmp_path, rules_of())
    pad.choose_dealer(1)
    start = shown(pad)
    pad.record(COURT, 1)
    pad.next_match()
    assert (len(shown(pad).pages), shown(pad).dealer) == (2, 2)
    pad.choose_dealer(0)
    pad.take_back()
    assert shown(pad) == start
    pad.record(COURT, 0)
    assert shown(pad).headline == "Ali and Chand win the match"


def test_new_rules_score_the_latest_match_again_and_no_other(tmp_path):
    pad = begun(tmp_path, rules_of(), (COURT, 0))
    pad.next_match()
    pad.record(WIN, 1)
    pad.amend(("<b>Ali", "", "Chand", "Dua"), rules_of("troefcall"), "Nani's")
    view = shown(pad)
    assert [(each.game, each.figures[0].values) for each in view.pages] == [
        *(("Single Sar", (1, 0)), ("Nani's", (0, 2)))
    ]
    assert view.teams == ["<b>Ali and Chand", "Player 2 and Dua"]
    with pytest.raises(IllegalError, match="already a player called ali"):
        pad.begin(("Ali", " ali ", "", ""), rules_of())


def test_a_match_for_minutes_follows_the_clock_even_if_it_is_put_back(tmp_path):
    clock = Clock()
    pad = begun(tmp_path, rules_of(match_end="minutes", match_target=30), (WIN, 0), clock=clock)
    clock.time -= timedelta(days=1)
    pad.correct(rows(pad)[0].deal, WIN, 1)
    clock.time += timedelta(days=1, minutes=20)
    assert shown(pad).heading.endswith("10 min left")
    clock.time += timedelta(minutes=11)
    pad.record(WIN, 1)
    assert shown(pad).matches.values == (0, 1)


def test_two_copies_write_on_one_pad_and_an_old_evening_reopens(tmp_path):
    one, other = begun(tmp_path, rules_of("hokm"), (WIN, 0)), pad_in(tmp_path)
    other.record(WIN, 1)
    one.record(COURT, 1)
    first = shown(one)
    assert (len(rows(one)), shown(other), shown(pad_in(tmp_path))) == (3, first, first)
    other.begin(NAMES, rules_of())
    assert rows(one) == []
    [earlier] = one.evenings
    one.reopen(earlier)
    assert shown(other) == first


def test_the_stored_form_opens_in_any_order_and_travels_in_a_backup(tmp_path):
    facts = json.loads(FIXTURE.read_text(encoding="utf-8"))["facts"]
    stored = [
        Row(FIRST_PLAYER, kind, json.dumps(each, separators=(",", ":"), ensure_ascii=False))
        for kind in facts
        for each in facts[kind]
    ]
    here, there = Household(Home(tmp_path / "here")), Household(Home(tmp_path / "there"))
    here.store.add_rows(reversed(stored))
    view = shown(pad_in(tmp_path / "here"))
    assert [[each.title for each in page.rows] for page in view.pages] == [
        ["Redeal", "Won the deal", "Baunie", "Kap"],
        ["Court by revoke"],
    ]
    assert (view.matches.values, view.headline) == ((0, 1), "ثنا deals, and Dua calls")

    save_backup(here, tmp_path / "backup.zip")
    for household in (there, there, here):
        restore(household, tmp_path / "backup.zip")
        assert {each for each in household.store.rows(FIRST_PLAYER) if "pad" in each.kind} == {
            *stored
        }
    assert shown(pad_in(tmp_path / "there")) == view
