"""Who wins a trick, and when it picks up the pile."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from engine.cards import ACE, HAND_SIZE, TEN, Card, Order, Suit, height_of
from engine.house_rules.rules import Rules

LOW_ACE = 1
TRUMP_BONUS = 20


class Block(Enum):
    """The rule that stopped two wins in a row from picking up."""

    TOO_EARLY = auto()
    TWELFTH = auto()
    BEFORE_TRUMP = auto()
    TWO_ACES = auto()


class Play(Struct, frozen=True):
    seat: int
    card: Card
    power: int
    """The highest wins. It is fixed when the card is played, so a later reveal cannot raise it."""
    trump_known: bool

    @property
    def is_low_ace(self) -> bool:
        return self.power == LOW_ACE


class Trick(Struct, frozen=True):
    plays: tuple[Play, ...]
    winner: Play
    taken: int
    """How many tricks the winner's team collected as this one ended."""
    block: Block | None = None

    @property
    def tens(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays if play.card.rank == TEN)


def power_of(card: Card, led: Suit, trump: Suit | None, order: Order | None = None) -> int:
    if card.suit is led:
        return height_of(card, order)
    return card.rank + TRUMP_BONUS if card.suit is trump else 0


def winning(plays: Sequence[Play]) -> Play:
    return max(plays, key=lambda play: play.power)


def leads_low_ace(rules: Rules, number: int, won_with: Card, lead: Card) -> bool:
    """Whether `lead`, to trick `number`, ranks below the two after a win with `won_with`."""
    return (
        rules.ace_rule == "second-is-low"
        and rules.has_pile
        and lead.rank == won_with.rank == ACE
        and number < HAND_SIZE
    )


def block_at(rules: Rules, number: int, trump_was_known: bool) -> Block | None:
    """What stops any two wins in a row, the second at trick `number`, from picking up."""
    if number == HAND_SIZE:
        return None
    if not trump_was_known:
        return Block.BEFORE_TRUMP
    if number < rules.first_pickup:
        return Block.TOO_EARLY
    if number == 12 and not rules.pickup_on_twelfth:
        return Block.TWELFTH
    return None


def block_of(rules: Rules, number: int, first: Play, second: Card | None) -> Block | None:
    """What stops `first` and then a win of trick `number` with `second` from picking up."""
    block = block_at(rules, number, first.trump_known)
    are_aces = second is not None and first.card.rank == second.rank == ACE
    if not block and are_aces and rules.ace_rule == "no-pickup" and number < HAND_SIZE:
        return Block.TWO_ACES
    return block


def finish_trick(rules: Rules, earlier: Sequence[Trick], plays: tuple[Play, ...]) -> Trick:
    winner = winning(plays)
    number = len(earlier) + 1
    at_stake = number - sum(trick.taken for trick in earlier)
    if not rules.has_pile or number == HAND_SIZE:
        return Trick(plays, winner, at_stake)
    if not earlier or earlier[-1].taken or earlier[-1].winner.seat != winner.seat:
        return Trick(plays, winner, 0)
    block = block_of(rules, number, earlier[-1].winner, winner.card)
    return Trick(plays, winner, 0 if block else at_stake, block)
