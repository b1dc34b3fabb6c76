"""A server's limits and time-outs."""

import sys
from dataclasses import dataclass
from time import monotonic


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
    wrong_codes_a_minute: int = 30
    new_rooms_a_minute: int = 120
    """From one address."""
    rooms: int = 2000
    """Only those with somebody in them count, here and for an address."""
    rooms_an_address: int = 100
    connections: int = 400 if sys.platform == "win32" else 8000
    """Windows can watch only 512 sockets at once, and the page's files need some."""
    connections_an_address: int = 400
    spare_connections: int = 50
    """Beyond those limits, for guests who may yet show a seat's token."""
    disk_mb: float = 1000
    """For rooms at rest. Beyond it the oldest go."""
    waiting: int = 4
    """People at one room's door."""
    owner_away_s: float = 30
    """Then somebody who is present owns the room."""
    idle_turn_s: float = 45
    """A person who takes longer over a turn is warned, and `grace_s` later a bot plays."""
    grace_s: float = 20
    correction_s: float = 4
    next_deal_s: float = 30
    """How long the others have, once one person has asked for the next deal."""
    idle_lobby_s: float = 2 * 3600
    idle_match_s: float = 7 * 24 * 3600
    sweep_s: float = 10
    """How often rooms with nobody in them are put to rest, and old ones closed."""


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._rate = burst, a_second
        self._left, self._at = float(burst), monotonic()

    def left(self) -> float:
        now = monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left

    def is_whole(self) -> bool:
        return self.left() >= self._burst

    def spend(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True
