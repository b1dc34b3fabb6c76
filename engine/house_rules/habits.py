"""What a bot has agreed with its partner. `engine/bots/partner.py` keeps to it."""

from enum import StrEnum


class Habit(StrEnum):
    RETURNS = "returns"
    """Lead back partner's suit, and trumps when partner called and led them."""
    RUFFS = "ruffs"
    """Give partner a ruff, and avoid leading into an opponent's."""
    PICK_UPS = "pick-ups"
    """Leave partner's pick-up alone, and take a sure large one."""
    SIGNALS = "signals"
    """An unnecessarily high discard asks for its suit."""


ALL_HABITS = frozenset(Habit)
