"""Every duration of the table, in milliseconds at normal speed."""

from msgspec import Struct

from engine.presentation.beats import Kind

PACE = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}
AUTOMATIC_PACE = 0.3
"""How much of the usual time is taken once the host plays the player's cards."""

FRAME_MS = 14
GLIMPSE_MS = 450
"""How long a finished trick lies on the table even at instant speed."""
REACTION_MS = 2600
HOVER_MS = 130
FADE_MS = 180
DEAL_ON_MS = 4000
COMPLAINT_MS = 3000
CELEBRATION_MS = 3600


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
