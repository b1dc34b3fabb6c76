"""All that Home shows, as plain values. It imports nothing of the game, which loads later."""

from typing import NamedTuple


class Control(NamedTuple):
    title: str
    note: str = ""
    """A line under the title."""
    spoken: str = ""
    """Its name for a screen reader, where the title alone says too little."""


class HomePage(NamedTuple):
    """Home has these controls and no others. One that is None is left out."""

    player: Control
    game: Control
    """The game of the next match, which opens the game sheet."""
    play: Control
    """The large button. It continues the match if one waits, and its note is then the score."""
    new_match: Control | None
    """Only while a match waits."""
    friends: Control
    tour: Control
    today: Control
    learn: Control
    language: Control
    settings: Control
    portrait: int
    cast: tuple[str, ...]
    """The characters on the left, opposite and on the right."""
    title: str
    """The window's."""
    change: str
    """The word on the game's control that says what it does."""
    is_newcomer: bool
    """Learn is pointed out."""
