"""Holds a bundle to `pins.txt`, so that an installer never takes in a library by surprise."""

from collections.abc import Iterable
from importlib import metadata

from project import PINS, SetupError


def check(distributions: Iterable[str]) -> None:
    pinned = {_canonical(line) for line in PINS.read_text("utf-8").splitlines()}
    found = (f"{name}=={metadata.version(name)}" for name in distributions)
    if strays := sorted(each for each in found if _canonical(each) not in pinned):
        raise SetupError(f"these would be bundled, but {PINS.name} lacks them: {', '.join(strays)}")


def _canonical(requirement: str) -> str:
    return requirement.strip().lower().replace("_", "-")
