"""What a fair shuffle predicts, and the range that it allows nineteen times in twenty."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import ceil, comb, exp, floor, lgamma, log, sqrt
from statistics import NormalDist
from typing import Annotated

from msgspec import Meta, Struct

_TAIL = 0.025
_MOST_HANDS_EXACT = 40
"""Beyond this, the bell curve is as good as the exact sum."""

_Cards = Annotated[int, Meta(ge=0, le=13)]


class Draw(Struct, frozen=True, array_like=True, gc=False):
    """A hand's share of some wanted cards: `sure` ones, and those among `drawn` from a pool."""

    sure: _Cards
    drawn: _Cards
    wanted: _Cards
    pool: Annotated[int, Meta(ge=13, le=52)]


class Tally(Struct, frozen=True):
    """A count, beside what chance predicts for it."""

    seen: int
    expected: float
    low: int
    high: int

    @property
    def is_usual(self) -> bool:
        return self.low <= self.seen <= self.high


Holding = tuple[int, Draw]
"""How many a hand held, and how it came by them."""


@cache
def chances(draw: Draw) -> tuple[float, ...]:
    """The chance of holding 0, 1, 2 and so on: the hypergeometric law."""
    others, hands = draw.pool - draw.wanted, comb(draw.pool, draw.drawn)
    ways = (
        comb(draw.wanted, count) * comb(others, draw.drawn - count)
        for count in range(min(draw.drawn, draw.wanted) + 1)
    )
    return (0.0,) * draw.sure + tuple(each / hands for each in ways)


def total(holdings: Counter[Holding]) -> Tally:
    """The wanted cards in all these hands together."""
    seen, mean, variance = 0, 0.0, 0.0
    for (held, draw), hands in holdings.items():
        law = list(enumerate(chances(draw)))
        usual = sum(count * chance for count, chance in law)
        seen += hands * held
        mean += hands * usual
        variance += hands * sum((count - usual) ** 2 * chance for count, chance in law)
    if holdings.total() > _MOST_HANDS_EXACT:
        reach = NormalDist().inv_cdf(1 - _TAIL) * sqrt(variance) - 0.5
        return Tally(seen, mean, floor(mean - reach), ceil(mean + reach))
    return Tally(seen, mean, *_middle(_sum_of(chances(draw) for _, draw in holdings.elements())))


def hands_holding(holdings: Counter[Holding], counts: range) -> Tally:
    """The hands whose number of wanted cards is among `counts`.

    The range is binomial: exact if the hands were drawn alike, and a little wide if not.
    """
    seen = sum(hands for (held, _), hands in holdings.items() if held in counts)
    mean = sum(
        hands * sum(chances(draw)[counts.start : counts.stop])
        for (_, draw), hands in holdings.items()
    )
    return Tally(seen, mean, *_binomial_middle(holdings.total(), mean))


def _sum_of(laws: Iterable[Sequence[float]]) -> list[float]:
    summed = [1.0]
    for law in laws:
        before, summed = summed, [0.0] * (len(summed) + len(law) - 1)
        for so_far, first in enumerate(before):
            for more, second in enumerate(law):
                summed[so_far + more] += first * second
    return summed


def _binomial_middle(tries: int, mean: float) -> tuple[int, int]:
    if not 0 < mean < tries:
        return round(mean), round(mean)
    hit, miss, reach = log(mean / tries), log(1 - mean / tries), 6 * sqrt(mean) + 6
    likely = range(max(0, floor(mean - reach)), min(tries, ceil(mean + reach)) + 1)
    orders = lgamma(tries + 1)
    low, high = _middle(
        exp(orders - lgamma(n + 1) - lgamma(tries - n + 1) + n * hit + (tries - n) * miss)
        for n in likely
    )
    return likely[low], likely[high]


def _middle(law: Iterable[float]) -> tuple[int, int]:
    """The narrowest bounds that leave no more than `_TAIL` on either side."""
    up_to = list(accumulate(law))
    return sum(each <= _TAIL for each in up_to), sum(each < 1 - _TAIL for each in up_to)
