"""A cache for what threads share and must exist only once, such as memory that C++ reads."""

from collections.abc import Callable
from functools import cache, wraps
from threading import RLock
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Made = TypeVar("_Made")


def once(make: Callable[_Arguments, _Made]) -> Callable[_Arguments, _Made]:
    """Like `functools.cache`, which would call `make` twice if two threads came first together."""
    cached: Callable[..., _Made] = cache(make)
    lock = RLock()

    @wraps(make)
    def made(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Made:
        with lock:
            return cached(*arguments, **named)

    return made
