"""A damaged installation plays on sensibly, and says what is wrong."""

from random import Random

import pytest

from engine.bots import SEARCHING, choose
from engine.bots.search.budget import Budget
from tests.support.deals import deal_of
from tests.support.kernel import needs_kernel, policy_cut_to

VIEW = deal_of("trump H, AS 2S", hands={2: "KS 3S"}).view(2)


@needs_kernel
@pytest.mark.parametrize("size", [None, 0, 1001, 1000])
def test_without_its_policy_expert_plays_as_without_the_kernel(size, tmp_path, monkeypatch, caplog):
    def choices():
        return [choose("expert", VIEW, Random(seed), Budget(layouts=4)) for seed in range(3)]

    with policy_cut_to(size, tmp_path):
        damaged = choices()
    monkeypatch.setenv("COURTPIECE_NO_KERNEL", "1")
    assert damaged == choices() == ["3S"] * 3
    [warning] = caplog.messages
    assert "policy.bin is missing or damaged" in warning


def test_a_search_that_fails_leaves_the_card_to_casual(monkeypatch):
    monkeypatch.setitem(SEARCHING, "expert", lambda *_: 1 / 0)
    assert choose("expert", VIEW, Random(0)) == "3S" != VIEW.legal()[0]
