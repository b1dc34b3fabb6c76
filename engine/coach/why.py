"""The kinds of reason. Each says why an action is better than one other."""

from enum import Enum, auto

from msgspec import Struct

from engine.actions import Action
from engine.cards import Card, Suit


class Why(Enum):
    """`courtpiece-engine hint` prints these names, so none may be renamed."""

    NO_CHOICE = auto()
    LONGEST_SUIT = auto()
    HIGHEST_CARD = auto()
    POOR_FIVE = auto()
    CHANCE_TO_TRUMP = auto()
    PICKS_UP = auto()
    MAY_PICK_UP = auto()
    STOPS_PICK_UP = auto()
    SETS_TRUMP = auto()
    TEN_TO_PARTNER = auto()
    PARTNER_IS_WINNING = auto()
    TRUMPS_IT = auto()
    CHEAPEST_WINNER = auto()
    DRAWS_TRUMPS = auto()
    AVOIDS_A_TRUMP = auto()
    TOP_CARD = auto()
    PARTNER_MAY_TRUMP = auto()
    ACE_WOULD_BE_LOW = auto()
    TOO_EARLY_FOR_WINNERS = auto()
    CANNOT_WIN = auto()
    HEADS_THE_TRICK = auto()
    KEEPS_A_WINNER = auto()
    DID_BEST = auto()
    """It did best in the simulation, and no cause was found."""
    LEVEL = auto()
    ALL_ALIKE = auto()
    GOES_FOR_COURT = auto()
    SAVES_COURT = auto()
    KEEPS_THE_FIVE = auto()
    CALLS_BLIND = auto()
    HIDES_LOW = auto()
    HIDES_HIGH = auto()
    REVEALS_FOR_PILE = auto()
    REVEALS_TO_DRAW = auto()
    KEEPS_RUNG_HIDDEN = auto()
    KEEPS_OWN_TRUMP = auto()
    NO_RUNG_YET = auto()
    HOLDS_FOR_PICK_UP = auto()
    KEEPS_FOR_LAST = auto()
    LEAVES_PICK_UP = auto()
    STARTS_RUN = auto()
    DENIES_RUN = auto()
    NEXT_PILE = auto()
    SINGLETON = auto()
    SHORTENS = auto()
    RETURNS_SUIT = auto()
    RETURNS_TRUMPS = auto()
    ANSWERS_SIGNAL = auto()
    SIGNALS = auto()
    LEADS_TO_PARTNER = auto()
    FORCES_A_TRUMP = auto()
    KEEPS_TRUMPS = auto()
    SETS_UP = auto()
    GUARDS = auto()
    WAITS_IN_SUIT = auto()
    HIGH_ENOUGH = auto()
    OVERTAKES = auto()
    DUCKS = auto()
    UNBLOCKS = auto()
    KEEPS_LENGTH = auto()
    KEEPS_THE_TEN = auto()
    WINS_A_TEN = auto()
    DENIES_A_RUFF = auto()
    LATER_RUFF = auto()
    FOLLOWS_SUIT = auto()
    WINS_IT = auto()
    BANKS_THE_TEN = auto()
    LEAVES_TO_PARTNER = auto()
    POOR_THIRTEEN = auto()
    KEEPS_THE_THIRTEEN = auto()
    CALLS_NO_TRUMPS = auto()
    NEEDS_TRUMPS = auto()
    NOTHING_TO_GAIN = auto()
    NOTHING_TO_LOSE = auto()
    WORTH_THE_RISK = auto()
    NOT_WORTH_THE_RISK = auto()
    WINS_THE_DEAL = auto()
    SAVES_THE_DEAL = auto()
    LIKELIER_TRICK = auto()
    MORE_RUFFS = auto()
    FEWER_RUFFS = auto()
    MORE_IN_SUIT = auto()
    CARD_WINS_MORE = auto()
    LAST_TRICK = auto()
    WINS_WITHOUT_TRUMPS = auto()
    PILE_TOO_SMALL = auto()
    OFTEN_ENOUGH = auto()
    TRIES_LOWER = auto()
    NOT_WORTH_A_TRUMP = auto()
    NO_TEN_YET = auto()

    @property
    def key(self) -> str:
        """As `courtpiece-engine hint` spells it."""
        return "none" if self is Why.DID_BEST else self.name.lower().replace("_", "-")


class Reason(Struct, frozen=True):
    why: Why
    seat: int | None = None
    suit: Suit | None = None
    card: Card | None = None
    count: int = 0
    other: Action | None = None
    """The action that it is compared with."""
    chances: tuple[float, float] = (0, 0)
    """Of what the reason speaks of: after the action, and after the other."""
    court: Why | None = None
    """Going for a court or saving one, where that is what the action gains."""
