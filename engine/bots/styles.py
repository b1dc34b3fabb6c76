"""The weights behind a choice of card.

They were fitted together in duplicate play, so each makes sense only beside the others of its
style. Change one only with an arena result to show for it.
"""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    minds_pile: bool
    """Without this, every trick is played as if its winner collected it at once."""

    # The prize: any pick-up, each trick or ten in it, and its being the one that wins the deal.
    pick_up: float
    per_trick: float
    per_ten: float
    decider: float = 0
    court: float = 0
    """For the first pick-up, which ends the others' hope of a court that is all that matters."""
    courtesy: float = 0
    """Turns the prices of a partner's habits into these units."""
    owed_trump: float = 0
    """A further bonus for leading trumps back, which the other weights would discourage."""

    # A win that collects nothing: the lead itself, and the part of the prize that a run promises.
    lead: float = 0
    their_run: float = 0
    partners_run: float = 0
    own_run: float = 0
    """With a sure second winner in hand; less with a doubtful one."""
    trust: float
    """How far second hand relies on partner to win the trick."""

    # A card kept in the hand. Each unseen card above it multiplies its height by the fade.
    top_card: float
    fade: float
    ruffed: float
    """The part of a plain card's worth that is lost if an opponent can trump its suit."""
    thin: float
    """The same for a suit of which few cards are left."""
    any_trump: float
    top_trump: float
    trump_fade: float
    last_trump: float = 0
    ten: float
    spare: float
    """How much cheaper a card is for each extra one held in its suit."""
    patience: float
    """How much dearer a card is when led than when played to another's lead."""

    # The suit to play from.
    short_lead: float
    short_discard: float
    partner_ruffs: float
    they_ruff: float
    trump_lead: float
    trump_lead_long: float
    trump_lead_called: float
    long_trump: float
    """For each extra card in the suit that a first discard would make trump."""


TRICK_BY_TRICK = Style(
    minds_pile=False,
    pick_up=0.5,
    per_trick=0.5,
    per_ten=2.0,
    trust=1.0,
    top_card=1.48,
    fade=0.74,
    ruffed=0.46,
    thin=0,
    any_trump=0.23,
    top_trump=1.71,
    trump_fade=0.67,
    ten=0.17,
    spare=0.06,
    patience=1.33,
    short_lead=1.42,
    short_discard=0.51,
    partner_ruffs=1.36,
    they_ruff=-1.85,
    trump_lead=-1.06,
    trump_lead_long=1.15,
    trump_lead_called=0.13,
    long_trump=1.0,
)

# Here small tricks are cheap and trumps win the big ones. So this style is glad to see opponents
# spend a trump on a ruff, and keeps its own length for the end.
FOR_THE_PILE = Style(
    minds_pile=True,
    pick_up=0.13,
    per_trick=0.77,
    per_ten=2.32,
    decider=6.36,
    lead=0.43,
    their_run=0.12,
    partners_run=0.23,
    own_run=0.35,
    trust=0.88,
    top_card=1.77,
    fade=0.44,
    ruffed=0.67,
    thin=0.67,
    any_trump=0.84,
    top_trump=1.56,
    trump_fade=0.37,
    last_trump=3.06,
    ten=0.29,
    spare=0.03,
    patience=1.1,
    short_lead=0.95,
    short_discard=0.47,
    partner_ruffs=-0.37,
    they_ruff=0.98,
    trump_lead=0.41,
    trump_lead_long=-0.73,
    trump_lead_called=0,
    long_trump=0.5,
)
