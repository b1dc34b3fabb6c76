"""How long each beat lasts and how it sounds. Times are milliseconds at normal speed."""

from collections.abc import Iterable
from enum import IntEnum, auto

from msgspec import Struct

from engine.presentation.beats import Beat, Kind

PACE = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
AUTOMATIC_PACE = 0.3
"""How much of the usual time is taken once the host plays the player's cards."""

GLIMPSE_MS = 450
"""How long a finished trick lies on the table even at instant speed."""
REACTION_MS = 2600
REPLY_MS = 1200
"""From one character's remark to the next."""
HELLO_MS = 6000
"""How long greetings stay. What is said after a deal stays until the next."""
SHOWN_CARD_MS, SHOWN_TRICK_MS = 450, 1300
"""In the coach's example."""
HOVER_MS = 130
FADE_MS = 180
DEAL_ON_MS = 4000
THROWN_IN_MS = 3000
"""How long a room shows the cards of a redeal."""
COMPLAINT_MS = 3000
CELEBRATION_MS = 3600


class Cue(IntEnum):
    """Of several that fall due together, only the latest in this list is heard."""

    DEAL = auto()
    SWEEP = auto()
    CARD = auto()
    YOUR_TURN = auto()
    SHUFFLE = auto()
    PICK_UP = auto()
    THEIR_COURT = auto()
    COURT = auto()


class Motion(Struct, frozen=True):
    travel: float = 0
    spread: float = 0
    """The time from the first card setting off to the last."""
    hold: float = 0

    @property
    def total(self) -> float:
        return self.travel + self.spread + self.hold

    def paced(self, pace: float) -> "Motion":
        return Motion(self.travel * pace, self.spread * pace, self.hold * pace)


STILL = Motion()
REWIND = Motion(300)
MOTIONS = {
    Kind.GATHER: Motion(340, 80),
    Kind.TURN_UP: Motion(170, hold=30),
    Kind.SPLIT: Motion(190),
    Kind.RIFFLE: Motion(150, 260),
    Kind.CUT: Motion(280, hold=120),
    Kind.RESTACK: Motion(240),
    Kind.TO_DEALER: Motion(260),
    Kind.BATCH: Motion(210, 70),
    Kind.SORT: Motion(300),
    Kind.ANNOUNCE: Motion(340, hold=1000),
    Kind.PLAY: Motion(320),
    Kind.PUT_BACK: Motion(320),
    Kind.WINNER: Motion(hold=750),
    Kind.EXPLAIN: Motion(hold=1500),
    Kind.SWEEP: Motion(360, 50),
    Kind.PICK_UP: Motion(440, 260, 500),
    Kind.OUR_TRIUMPH: Motion(hold=2300),
    Kind.THEIR_COURT: Motion(hold=2300),
    Kind.OPEN_HANDS: Motion(450, 200),
    Kind.REWIND: REWIND,
    Kind.REST: STILL,
}
BOT_PAUSE = Motion(hold=280)
SOLE_CARD_PAUSE = Motion(hold=350)
CUES = {
    Kind.TURN_UP: Cue.CARD,
    Kind.RIFFLE: Cue.SHUFFLE,
    Kind.RESTACK: Cue.CARD,
    Kind.BATCH: Cue.DEAL,
    Kind.PLAY: Cue.CARD,
    Kind.SWEEP: Cue.SWEEP,
    Kind.PICK_UP: Cue.PICK_UP,
    Kind.OUR_TRIUMPH: Cue.COURT,
    Kind.THEIR_COURT: Cue.THEIR_COURT,
}
FLOURISHES = {
    Kind.GATHER,
    Kind.TURN_UP,
    Kind.SPLIT,
    Kind.CUT,
    Kind.RESTACK,
    Kind.TO_DEALER,
    Kind.BATCH,
}
"""Left out under reduced motion, where they would only flicker."""


def length_of(beats: Iterable[Beat]) -> float:
    return sum(MOTIONS[beat.kind].total for beat in beats)
