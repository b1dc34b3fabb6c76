"""Makes the sounds in this folder: `python assets/sounds/synthesise.py`.

Cards are shaped noise. The tunes are a plucked string, on the five notes of raag Bhupali.
"""

import wave
from array import array
from collections.abc import Iterable, Iterator
from math import cos, exp, pi, sin
from pathlib import Path
from random import Random

RATE = 24_000
SA, RE, GA, PA, DHA = (293.66 * ratio for ratio in (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3))

Signal = list[float]


def sounds() -> Iterator[tuple[str, Signal, float]]:
    """Each file's name, its signal, and its peak as a share of full scale."""
    rng = Random(52)
    for take, pitch in enumerate((1.0, 0.86, 1.14, 0.94), 1):
        yield f"card-{take}", card(rng, pitch), 0.5
    for take, pitch in enumerate((1.0, 0.88, 1.1), 1):
        yield f"deal-{take}", deal(rng, pitch), 0.28
    yield "sweep-1", slide(rng, 0.3, 1300), 0.17
    yield "shuffle-1", shuffle(rng), 0.4
    yield (
        "pick_up-1",
        mixed([(0, 0.6, slide(rng, 0.4, 1100)), *tune([SA, GA, PA], 0.08, 0.5)]),
        0.36,
    )
    yield "your_turn-1", mixed(tune([PA, 2 * SA], 0.09, 0.4)), 0.2
    yield "court-1", court(), 0.55
    yield "their_court-1", mixed(tune([PA, GA, RE, SA], 0.17, 0.7)), 0.34


def card(rng: Random, pitch: float) -> Signal:
    """A brush through the air, the snap of the edge, and the dull knock of the table."""
    knock = [sin(2 * pi * 165 * pitch * t) * _struck(t, 0.002, 0.016) for t in _times(0.1)]
    brush, snap = slide(rng, 0.05, 2200 * pitch), tick(rng, 1500 * pitch, 0.012)
    return mixed([(0, 0.35, brush), (0.025, 1, snap), (0.025, 0.3, knock)])


def deal(rng: Random, pitch: float) -> Signal:
    flicks = [(0.03 * each, 1 - 0.15 * each, tick(rng, 1900 * pitch, 0.008)) for each in range(4)]
    return mixed([(0, 0.4, slide(rng, 0.16, 1700 * pitch)), *flicks])


def shuffle(rng: Random) -> Signal:
    """A riffle that gathers speed, and the two halves pushed together."""
    parts = [(0.36, 0.5, slide(rng, 0.2, 1400))]
    for each in range(26):
        share = each / 25
        start = 0.38 * share**0.85 + rng.uniform(0, 0.004)
        strength = (0.4 + 0.6 * sin(pi * share)) * rng.uniform(0.7, 1)
        parts.append((start, strength, tick(rng, rng.uniform(1600, 2600), 0.004)))
    return mixed(parts)


def court() -> Signal:
    run = tune([SA, RE, GA, PA, DHA], 0.08, 0.5)
    chord = [(0.45 + 0.02 * n, 0.8, pluck(note, 1.2)) for n, note in enumerate((SA, PA, 2 * SA))]
    return mixed([*run, *chord])


def tune(notes: list[float], step: float, ring: float) -> list[tuple[float, float, Signal]]:
    return [(step * index, 1, pluck(note, ring)) for index, note in enumerate(notes)]


def pluck(hertz: float, seconds: float) -> Signal:
    """The higher partials are fainter, and die sooner."""
    return [
        sum(
            sin(2 * pi * hertz * partial * t)
            * _struck(t, 0.005, seconds / (4 + 2 * partial))
            / partial**1.8
            for partial in range(1, 6)
        )
        for t in _times(seconds)
    ]


def tick(rng: Random, hertz: float, decay: float) -> Signal:
    return [each * _struck(t, 0.0008, decay) for t, each in _noise(rng, 7 * decay, hertz)]


def slide(rng: Random, seconds: float, hertz: float) -> Signal:
    return [each * sin(pi * (t / seconds) ** 0.7) ** 2 for t, each in _noise(rng, seconds, hertz)]


def mixed(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Each part is its start in seconds, its strength and its signal."""
    total: Signal = []
    for start, strength, signal in parts:
        first = round(start * RATE)
        total += [0.0] * (first + len(signal) - len(total))
        for index, each in enumerate(signal, first):
            total[index] += strength * each
    return total


def write(path: Path, signal: Signal, peak: float) -> None:
    """The end fades to nothing, so that it does not click."""
    scale, fade = peak * 32767 / max(map(abs, signal)), 0.02 * RATE
    samples = (
        round(each * scale * min(1, (len(signal) - number) / fade))
        for number, each in enumerate(signal, 1)
    )
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(array("h", samples).tobytes())


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def _struck(t: float, attack: float, decay: float) -> float:
    return (1 - exp(-t / attack)) * exp(-t / decay)


def _noise(rng: Random, seconds: float, hertz: float) -> Iterator[tuple[float, float]]:
    """A wide band round `hertz`, from a biquad filter, with the hiss above it smoothed away."""
    turn = 2 * pi * hertz / RATE
    width = sin(turn) / 1.4
    x1 = x2 = y1 = y2 = smooth = 0.0
    for t in _times(seconds):
        x = rng.uniform(-3, 3)
        y = (width * (x - x2) + 2 * cos(turn) * y1 - (1 - width) * y2) / (1 + width)
        x1, x2, y1, y2 = x, x1, y, y1
        smooth += 0.5 * (y - smooth)
        yield t, smooth


if __name__ == "__main__":
    for name, signal, peak in sounds():
        write(Path(__file__).with_name(f"{name}.wav"), signal, peak)
