"""What `master`'s call gains on that of `tips`: `python -m tests.benchmarks.strength_of_calls`.

Two calls seldom differ, and then by little, so a match would need a great many deals to show it.
Here both calls are played out in the same fresh layouts, which the search has not seen.
"""

from random import Random

from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import Worth
from engine.cards import shuffled_hands
from engine.cli.arena import estimate
from engine.deal import Deal
from engine.house_rules.presets import PRESETS

SEED, HANDS, THINK_MS = 2027, 400, 50
CARD_PLAY = {"the policy": Method(500), "tips": Method(500, plays_tips=True)}


def gain(view, call, advised, method, rng):
    """In the caller's chance of winning the deal."""
    if call == advised:
        return 0
    tally = sample(view, [call, advised], method, Worth(), rng, Budget())
    return tally.mean("won", call) - tally.mean("won", advised)


def main():
    for name in ("single-sar", "double-sar", "hidden-rung", "dehla-pakad"):
        rng, gains = Random(f"{SEED} {name}"), {player: [] for player in CARD_PLAY}
        for _ in range(HANDS):
            view = Deal(Board.start(PRESETS[name].rules, dealer=3), shuffled_hands(rng)).view(0)
            calls = [choose(level, view, rng, Budget(THINK_MS)) for level in ("master", "tips")]
            for player, method in CARD_PLAY.items():
                gains[player].append(gain(view, *calls, method, rng))
        for player, by_hand in gains.items():
            found = estimate(by_hand)
            print(f"{name}, played by {player}: {found.mean:+.2%} ± {found.margin:.2%}", flush=True)


if __name__ == "__main__":
    main()
