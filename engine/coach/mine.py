"""Mines `puzzles.jsonl` from self-play: `python -m engine.coach.mine [DEALS]`.

A position is screened in a few layouts that read nothing into the others' cards, and then has to
pass again in fresh ones that do. So its answer rests on what the seat has seen, however it is read.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

import msgspec
from tqdm import trange

from engine.actions import Action
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import SCALE, worth_in_match
from engine.cards import shuffled_hands
from engine.coach import puzzles
from engine.coach.puzzles import Puzzle
from engine.coach.themes import Theme
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.score import Score
from engine.view import View

_GAMES = ("hokm", "double-sar", "hidden-rung", "hokm", "dehla-pakad", "double-sar", "be-ranga")
_LAST_DEALS = (Score(deals=(5, 1)), Score(deals=(3, 3), courts=(0, 1)), Score(deals=(1, 5)))
_MOST_OF_A_KIND = 11
"""Of one theme at one difficulty."""
_SCREENING = Method(layouts=128, solve_tricks=3)


def main(deals: int = 1000) -> None:
    found: list[Puzzle] = []
    kinds: Counter[tuple[Theme, int]] = Counter()
    for number in trange(deals, unit="deal", leave=False):
        for puzzle in _puzzles_in(number):
            kinds[kind := (puzzle.theme, puzzle.difficulty)] += 1
            if kinds[kind] <= _MOST_OF_A_KIND:
                found.append(puzzle)
    found.sort(key=lambda each: (list(Theme).index(each.theme), each.difficulty))
    puzzles.FILE.write_bytes(msgspec.json.Encoder().encode_lines(found))
    print(len(found), dict(Counter(str(each.theme) for each in found)))


def _puzzles_in(number: int) -> Iterator[Puzzle]:
    rng, game = Random(f"puzzles {number}"), _GAMES[number % len(_GAMES)]
    game = "single-sar" if game == "hokm" and number % 2 else game
    score = rng.choice(_LAST_DEALS) if game == "double-sar" and rng.random() < 0.3 else Score()
    deal = Deal(Board.start(PRESETS[game].rules, dealer=3), shuffled_hands(rng), score)
    while deal.outcome is None:
        view = deal.view(deal.board.turn)
        best = _screened(view, rng)
        if best and _is_worth_asking(view, best, rng):
            yield from filter(None, [puzzles.puzzle_at(deal, best, rng, Budget())])
        deal = deal.apply(best or choose("casual", view, rng))


def _screened(view: View, rng: Random) -> Action | None:
    actions = [group[0] for group in equals_of(view)]
    worth = worth_in_match(view)
    stakes = worth.span(view.board)
    if len(actions) < 2 or stakes < SCALE / 10:
        return None
    tally = sample(view, actions, _SCREENING, worth, rng, Budget())
    second, best = sorted(actions, key=lambda action: tally.mean("worth", action))[-2:]
    gap = (tally.mean("worth", best) - tally.mean("worth", second)) / stakes
    return best if gap > 1.5 * puzzles.CLEAR else None


def _is_worth_asking(view: View, best: Action, rng: Random) -> bool:
    """Most positions in which a beginner follows suit rightly teach nothing."""
    [equals] = [group for group in equals_of(view) if best in group]
    is_plain = bool(view.board.trick) and choose("beginner", view, rng) in equals
    return not is_plain or rng.random() < 0.1


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
