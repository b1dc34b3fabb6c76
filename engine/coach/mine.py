"""Mines `puzzles.jsonl` from self-play: `python -m engine.coach.mine [MOST_DEALS]`.

A position is screened in a few layouts that read nothing into the others' cards, and then has to
pass the coach's own trial, which does. So its answer rests on what the seat has seen, however that
is read. The puzzles that are there already are tried first, so a player's solved ones stay.
"""

import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random

import msgspec
from tqdm import trange

from engine.actions import Action
from engine.board import Board
from engine.bots import choose
from engine.bots.search.budget import Budget
from engine.bots.search.candidates import equals_of
from engine.bots.search.sampling import Method, sample
from engine.bots.worth import SCALE
from engine.cards import Card, of_suit, shuffled_hands
from engine.coach import puzzles
from engine.coach.puzzles import Puzzle, puzzle_at
from engine.coach.themes import Theme
from engine.coach.trial import worth_of
from engine.deal import Deal
from engine.house_rules.presets import PRESETS
from engine.score import Score
from engine.view import View

ENOUGH, ENOUGH_OF_A_THEME = 1000, 20
_MOST = {1: 22, 2: 30, 3: 55}
"""Of one theme, by difficulty."""
_MOST_OF_A_GAME = 25
"""Of one theme."""
_LAST_DEALS = (Score(deals=(5, 1)), Score(deals=(3, 3), courts=(0, 1)), Score(deals=(1, 5)))
_SCREENING = Method(layouts=64, solve_tricks=3, horizon=2)
_BATCH = 80


class _Collection:
    def __init__(self) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        self._counts = Counter[object]()

    def add(self, found: Iterable[Puzzle | None]) -> None:
        for puzzle in filter(None, found):
            theme = puzzle.theme
            level, game = (theme, puzzle.difficulty), (theme, puzzle.rules["preset"])
            has_room = self._counts[level] < _MOST[puzzle.difficulty]
            if has_room and self._counts[game] < _MOST_OF_A_GAME and puzzle.key not in self.puzzles:
                self.puzzles[puzzle.key] = puzzle
                self._counts.update([theme, level, game])

    @property
    def wanted(self) -> list[Theme]:
        """Any theme until there are enough, and then those that are short."""
        is_short = len(self.puzzles) < ENOUGH
        return [it for it in Theme if is_short or self._counts[it] < ENOUGH_OF_A_THEME]


def main(most_deals: int = 40_000) -> None:
    found = _Collection()
    with ProcessPoolExecutor() as pool:
        found.add(pool.map(_checked_again, puzzles.shipped()))
        for first in (progress := trange(0, most_deals, _BATCH, leave=False)):
            if not found.wanted:
                break
            progress.set_description(f"{len(found.puzzles)} found, {len(found.wanted)} themes open")
            search = partial(_puzzles_in, found.wanted)
            found.add(chain.from_iterable(pool.map(search, range(first, first + _BATCH))))
    kept = sorted(found.puzzles.values(), key=lambda it: ([*Theme].index(it.theme), it.difficulty))
    puzzles.FILE.write_bytes(msgspec.json.Encoder().encode_lines(kept))
    print(len(kept), dict(Counter(str(each.theme) for each in kept)))


def _checked_again(puzzle: Puzzle) -> Puzzle | None:
    return puzzle_at(puzzle.position(), puzzle.answer, Random(puzzle.key), Budget())


def _puzzles_in(wanted: Collection[Theme], number: int) -> list[Puzzle]:
    rng, game = Random(f"puzzles {number}"), list(PRESETS)[number % len(PRESETS)]
    score = rng.choice(_LAST_DEALS) if game == "double-sar" and rng.random() < 0.3 else Score()
    deal, found = Deal(Board.start(PRESETS[game].rules, dealer=3), shuffled_hands(rng), score), []
    while deal.outcome is None:
        view = deal.view(deal.board.turn)
        natural = choose("casual", view, rng)
        may_teach = any(theme in wanted for it in view.legal() for theme in _themes_of(view, it))
        best = _screened(view, rng) if may_teach else None
        if best and set(wanted) & set(_themes_of(view, best)) and _is_worth_asking(view, best, rng):
            found.append(puzzle_at(deal, best, rng, Budget()))
        deal = deal.apply(best or natural)
    return [each for each in found if each and each.theme in wanted]


def _themes_of(view: View, action: Action) -> Iterator[Theme]:
    """Those that an answer could have, by its look alone. It saves time on the rare ones."""
    yield Theme.COURTS
    if not isinstance(action, Card) or view.board.trump is None:
        yield from (Theme.CALLING, Theme.HIDDEN)
    if not isinstance(action, Card):
        return
    yield from (
        Theme.TRICKS,
        Theme.PARTNER,
        Theme.WINNERS,
        Theme.PICK_UP,
        Theme.HOLDING,
        Theme.TENS,
    )
    board, suit = view.board, of_suit(view.hand, action.suit)
    if not board.trick:
        yield from (Theme.TRUMPS, Theme.RUFFS)
        yield from [Theme.SINGLETON] * (len(suit) == 1)
    elif action.suit is not board.led:
        yield Theme.DISCARDING
    elif action != min(suit, key=board.height) and len(suit) <= 3:
        yield Theme.UNBLOCKING
    if board.trick and not view.heads(action) and any(map(view.heads, view.legal_cards())):
        yield Theme.DUCKING


def _screened(view: View, rng: Random) -> Action | None:
    actions, worth = [group[0] for group in equals_of(view)], worth_of(view)
    stakes = min(SCALE, worth.span(view.board))
    if len(actions) < 2 or stakes < SCALE / 10:
        return None
    tally = sample(view, actions, _SCREENING, worth, rng, Budget())
    second, best = sorted(actions, key=lambda action: tally.mean("worth", action))[-2:]
    gap = (tally.mean("worth", best) - tally.mean("worth", second)) / stakes
    return best if gap > puzzles.CLEAR else None


def _is_worth_asking(view: View, best: Action, rng: Random) -> bool:
    """Most positions in which a beginner follows suit rightly teach nothing."""
    [equals] = [group for group in equals_of(view) if best in group]
    is_plain = bool(view.board.trick) and choose("beginner", view, rng) in equals
    return not is_plain or rng.random() < 0.1


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
