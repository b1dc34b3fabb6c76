"""What a server puts up with."""

import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 4096
    messages_a_second: float = 10
    message_burst: int = 40
    unsent_messages: int = 200
    """A client that falls this far behind in reading is dropped."""
    opening_s: float = 10
    """To send the first message."""
    heartbeat_s: float = 10
    wrong_codes_a_minute: int = 10
    rooms: int = 500
    rooms_an_address: int = 20
    connections: int = 400 if sys.platform == "win32" else 2500
    """Windows can watch only 512 sockets at once, and the page's files need some."""
    connections_an_address: int = 50
    idle_turn_s: float = 45
    """A person who takes longer over a turn is warned, and their grace begins."""
    grace_s: float = 20
    correction_s: float = 15
    next_deal_s: float = 30
    """How long the others have, once one person has asked for the next deal."""
    idle_lobby_s: float = 2 * 3600
    idle_match_s: float = 24 * 3600


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, a_second: float, now: float) -> None:
        self._burst, self._rate = burst, a_second
        self._left, self._at = float(burst), now

    def left(self, now: float) -> float:
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left

    def spend(self, now: float) -> bool:
        if self.left(now) < 1:
            return False
        self._left -= 1
        return True
