"""How the game tells a face that something has happened, without knowing that face."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

_Values = TypeVarTuple("_Values")


class Signal(Generic[*_Values]):
    def __init__(self) -> None:
        self._listeners: dict[object, Callable[[*_Values], object]] = {}

    def connect(self, listener: Callable[[*_Values], object]) -> Callable[[], object]:
        """Returns the function that disconnects it again."""
        key = object()
        self._listeners[key] = listener
        return lambda: self._listeners.pop(key, None)

    def emit(self, *values: *_Values) -> None:
        for key, listener in list(self._listeners.items()):
            if key in self._listeners:  # An earlier listener may have disconnected it.
                listener(*values)
