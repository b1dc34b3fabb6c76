"""The plays that are worth learning. Puzzles, lessons and a player's costly habits go by them."""

from enum import StrEnum

from engine.coach.why import Reason, Why


class Theme(StrEnum):
    TRICKS = "tricks"
    SINGLETON = "singleton"
    PARTNER = "partner"
    TRUMPS = "trumps"
    RUFFS = "ruffs"
    WINNERS = "winners"
    PICK_UP = "pick-up"
    HOLDING = "holding"
    DUCKING = "ducking"
    UNBLOCKING = "unblocking"
    DISCARDING = "discarding"
    TENS = "tens"
    CALLING = "calling"
    HIDDEN = "hidden"
    COURTS = "courts"


_WHYS = {
    Theme.TRICKS: "HEADS_THE_TRICK WINS_IT TRUMPS_IT HIGH_ENOUGH OVERTAKES CHEAPEST_WINNER "
    "CANNOT_WIN PARTNER_IS_WINNING WINS_THE_DEAL SAVES_THE_DEAL OFTEN_ENOUGH",
    Theme.SINGLETON: "SINGLETON",
    Theme.PARTNER: "RETURNS_SUIT RETURNS_TRUMPS ANSWERS_SIGNAL LEADS_TO_PARTNER SIGNALS "
    "LEAVES_TO_PARTNER",
    Theme.TRUMPS: "DRAWS_TRUMPS KEEPS_TRUMPS FORCES_A_TRUMP",
    Theme.RUFFS: "PARTNER_MAY_TRUMP LATER_RUFF AVOIDS_A_TRUMP DENIES_A_RUFF",
    Theme.WINNERS: "TOP_CARD SETS_UP WAITS_IN_SUIT KEEPS_A_WINNER ACE_WOULD_BE_LOW",
    Theme.PICK_UP: "PICKS_UP MAY_PICK_UP STOPS_PICK_UP LEAVES_PICK_UP STARTS_RUN DENIES_RUN "
    "NEXT_PILE",
    Theme.HOLDING: "TOO_EARLY_FOR_WINNERS NO_RUNG_YET HOLDS_FOR_PICK_UP KEEPS_FOR_LAST "
    "PILE_TOO_SMALL",
    Theme.DUCKING: "DUCKS TRIES_LOWER NOT_WORTH_A_TRUMP",
    Theme.UNBLOCKING: "UNBLOCKS",
    Theme.DISCARDING: "SHORTENS GUARDS KEEPS_LENGTH",
    Theme.TENS: "TEN_TO_PARTNER KEEPS_THE_TEN WINS_A_TEN BANKS_THE_TEN NO_TEN_YET",
    Theme.CALLING: "LONGEST_SUIT HIGHEST_CARD POOR_FIVE KEEPS_THE_FIVE CALLS_BLIND SETS_TRUMP "
    "POOR_THIRTEEN KEEPS_THE_THIRTEEN CALLS_NO_TRUMPS NEEDS_TRUMPS WINS_WITHOUT_TRUMPS",
    Theme.HIDDEN: "HIDES_LOW HIDES_HIGH CHANCE_TO_TRUMP REVEALS_FOR_PILE REVEALS_TO_DRAW "
    "KEEPS_RUNG_HIDDEN KEEPS_OWN_TRUMP",
    Theme.COURTS: "GOES_FOR_COURT SAVES_COURT NOTHING_TO_GAIN NOTHING_TO_LOSE WORTH_THE_RISK "
    "NOT_WORTH_THE_RISK",
}
_THEME_OF = {Why[name]: theme for theme, names in _WHYS.items() for name in names.split()}


def theme_of(reason: Reason) -> Theme | None:
    """None where nothing was at stake, or no cause was found."""
    return _THEME_OF.get(reason.why)
