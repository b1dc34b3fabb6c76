"""The settings that change how things are drawn. Like the font, they hold for the whole process."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # Home is painted before the settings load.
    from engine.progress.settings import Settings


class Looks(NamedTuple):
    table: str = "emerald"
    back: str = "crimson"
    four_colours: bool = False
    large_indices: bool = False
    text_size: str = "normal"
    reduced_motion: bool = False

    @classmethod
    def of(cls, settings: "Settings") -> "Looks":
        return cls(*(getattr(settings, name) for name in cls._fields))


_current = Looks()


def current() -> Looks:
    return _current


def adopt(looks: Looks) -> None:
    """The shell calls this, and then restyles its screens."""
    global _current
    _current = looks
