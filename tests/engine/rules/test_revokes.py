"""Rulings on failing to follow suit. In most of these seat 1 holds back the nine of spades."""

import pytest

from engine.errors import IllegalError
from engine.host import TableHost
from engine.outcome import Court
from engine.snapshot import Request
from tests.support.deals import deal_of, match_of, rules_of

PENALISE = rules_of(revoke="penalise", goon_courts=3)
HIDDEN = rules_of("hidden-rung", revoke="penalise")
REVOKED = "trump H, AS 2D 3S 4S"


def revoking(script, rules=PENALISE):
    return deal_of(script, rules, hands={1: "9S 2H"})


def test_a_revoke_is_allowed_but_never_legal():
    view = revoking("trump H, AS").view(1)
    assert "2H" in view.allowed()
    assert "2H" not in view.legal()


def test_it_goes_unnoticed_until_a_card_of_that_suit_is_played():
    assert revoking(f"{REVOKED}, AC 2C 3C 4C, KS").outcome is None


def test_the_deal_ends_on_that_card_with_a_court_for_the_others():
    deal = revoking(f"{REVOKED}, KS 9S")
    assert (deal.outcome.winner, deal.outcome.court) == (0, Court.REVOKE)
    assert (len(deal.board.trick), deal.board.collected) == (2, (1, 0))
    assert match_of(PENALISE, deal).result.score.courts == (1, 0)


def test_a_trick_is_not_collected_if_its_last_card_exposes_a_revoke():
    deal = revoking("trump H, 2S 2D AS 4S, KS 5S 6S 9S")
    assert (deal.outcome.court, deal.board.collected) == (Court.REVOKE, (1, 0))


def test_a_revoke_by_the_callers_team_gives_a_goon_court():
    deal = deal_of("trump H, AS 2S 2D 4S, KS 5S 9S", PENALISE, hands={2: "9S"})
    assert match_of(PENALISE, deal).result.score.courts == (0, 3)


def test_the_one_exposed_is_penalised_not_the_earliest():
    deal = deal_of("trump H, AS 2D 3D 4S, KS 4D 8S", PENALISE, hands={1: "9S", 2: "8S"})
    assert (deal.outcome.winner, deal.outcome.revoke.seat) == (1, 2)


def test_at_the_end_the_earliest_unexposed_revoke_is_penalised():
    # Seat 2 revokes before seat 1 does, and then its team wins the first seven tricks.
    deal = deal_of(
        "trump H, AS 2S 2D 3S, KS 3D 4D 4S, "
        "AH 2H 3H 4H, KH 5H 6H 7H, QH 8H 9H TH, AC 2C 3C 4C, KC 5C 6C 7C",
        PENALISE,
        hands={1: "9S", 2: "8S"},
    )
    assert (len(deal.revokes), deal.outcome.revoke) == (3, deal.revokes[0])
    assert (deal.outcome.winner, deal.outcome.court) == (1, Court.REVOKE)


def test_revealing_still_needs_a_real_void():
    with pytest.raises(IllegalError):
        revoking("hide 7H, AS reveal", HIDDEN)


def test_the_asker_must_still_trump():
    with pytest.raises(IllegalError, match="must play a trump"):
        deal_of("hide 7H, AS reveal 2D", HIDDEN, hands={1: "2H"})


@pytest.mark.parametrize(
    ("rules", "script", "correctable"),
    [
        pytest.param(PENALISE, "trump H, AS 2D", True, id="at once"),
        pytest.param(PENALISE, REVOKED, True, id="while the whole trick lies there"),
        pytest.param(PENALISE, f"{REVOKED}, AC", False, id="not after the next lead"),
        pytest.param(HIDDEN, "hide 7H, AS 2D 3S", True, id="while trump stays hidden"),
        pytest.param(HIDDEN, "hide 7H, AS 2D reveal", False, id="not after a later reveal"),
        pytest.param(HIDDEN, "hide 7H, reveal 7H 2D", True, id="after an earlier reveal"),
        pytest.param(
            rules_of("be-ranga", revoke="penalise"), "AS 2D", False, id="not if it set trump"
        ),
    ],
)
def test_when_it_can_be_corrected(rules, script, correctable):
    deal = revoking(script, rules)
    assert deal.revokes
    assert (deal.correctable(1) is not None) == correctable
    assert deal.correctable(0) is None


@pytest.mark.parametrize("is_a_revoke", [True, False])
def test_among_friends_a_trick_waits_alike_after_a_revoke_and_an_honest_discard(is_a_revoke):
    hands = {0: "5S 2D"} if is_a_revoke else {0: "2D"}
    deal = deal_of("trump H, 2S 3S 4S 2D", rules_of(revoke="penalise"), hands=hands, dealer=0)
    host = TableHost(match_of(deal.board.rules, deal.history()[-1]), assists=False)
    host.is_discreet = True
    host.act(0, deal.actions[-1])
    assert bool(host.match.deal.revokes) == is_a_revoke
    assert all(host.snapshot(seat).trick_waits for seat in range(4))
    assert host.snapshot(0).requests == ({Request.CORRECT} if is_a_revoke else set())
    host.release_trick()
    assert not host.snapshot(1).trick_waits
