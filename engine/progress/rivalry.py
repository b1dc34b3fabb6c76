"""The player's record against one character."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta, Struct

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Rivalry(Struct, frozen=True):
    """Matches against one character, from the player's side."""

    character: str
    won: _Count = 0
    lost: _Count = 0
    latest: str = ""
    """The id of the latest, so that none is counted twice."""
    won_latest: bool | None = None

    def after(self, match_id: str, won: bool) -> Rivalry:
        if self.latest == match_id:
            return self
        return Rivalry(self.character, self.won + won, self.lost + (not won), match_id, won)
