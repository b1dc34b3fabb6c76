"""An example's cards fit all that its seat has seen."""

from itertools import count, islice, pairwise
from random import Random

import pytest

from engine.actions import Reveal
from engine.bots.search.sampling import Method
from engine.bots.search.stories import stories
from engine.coach.example import position_in
from engine.coach.trial import worth_of
from tests.support.deals import random_stages, rules_of, view_on_turn


def after_reveals(is_wanted):
    """The views of those who play next after a revealer's card."""
    for seed in count():
        stages = random_stages(rules_of("hidden-rung", redeal="never"), Random(seed), revoking=0)
        for revealed, played in pairwise(stages):
            board = revealed.board
            is_asked = isinstance(board.last_action, Reveal) and board.trick and not played.outcome
            if is_asked and is_wanted(board, played.actions[-1]):
                yield view_on_turn(played)


REVEALS = {
    "the caller follows with the hidden card": lambda board, card: card.suit is board.led,
    "the revealer has no trump": lambda board, card: board.trump not in (card.suit, board.led),
}


@pytest.mark.parametrize("has_kernel", [True, False])
@pytest.mark.parametrize("kind", REVEALS)
def test_layouts_fit_what_a_reveal_has_shown(kind, has_kernel, monkeypatch):
    if not has_kernel:
        monkeypatch.setenv("COURTPIECE_NO_KERNEL", "1")
    for view in islice(after_reveals(REVEALS[kind]), 3):
        [told] = stories(view, view.legal()[:1], Method(layouts=20), worth_of(view), Random(0))
        assert {position_in(view, it.in_full()[0]).board == view.board for it in told} == {True}
