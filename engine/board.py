"""A deal as all four players see it. It follows from the public actions, and holds no hand."""

from __future__ import annotations

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.cards import (
    FIRST_BATCH,
    HAND_SIZE,
    SEATS,
    TEN,
    Card,
    Order,
    Suit,
    height_of,
    next_seat,
    team_of,
)
from engine.house_rules.rules import Rules
from engine.tricks import (
    LOW_ACE,
    Block,
    Play,
    Trick,
    block_of,
    finish_trick,
    leads_low_ace,
    power_of,
)

ByTeam = tuple[int, int]
TRICKS_TO_WIN = 7


def added(pair: ByTeam, team: int, amount: int) -> ByTeam:
    return (pair[0], pair[1] + amount) if team else (pair[0] + amount, pair[1])


class Phase(Enum):
    CALLING = auto()
    PLAYING = auto()
    OVER = auto()


class Board(Struct, frozen=True):
    rules: Rules
    dealer: int
    redeals: int
    """How many were taken in a row just before this deal."""
    phase: Phase
    turn: int
    actions: tuple[Action, ...] = ()
    trump: Suit | None = None
    """None until everybody knows it."""
    trump_card: Card | None = None
    """The card that showed trump: called blind, revealed, or the first off suit."""
    face_down: bool = False
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    collected: ByTeam = (0, 0)
    tens: ByTeam = (0, 0)
    order: Order | None = None
    """Set by a call of no trumps, after which `trump` stays None."""
    played_on: bool | None = None
    """What the team that won the first seven tricks chose, once it has."""

    @classmethod
    def start(cls, rules: Rules, dealer: int, redeals: int = 0) -> Board:
        phase = Phase.PLAYING if rules.nobody_calls else Phase.CALLING
        return cls(rules, dealer, redeals, phase, turn=next_seat(dealer))

    @property
    def caller(self) -> int:
        return next_seat(self.dealer)

    @property
    def allows_redeal(self) -> bool:
        """For a caller whose cards are poor enough."""
        return self.rules.redeal != "never" and not 0 < self.rules.redeal_limit <= self.redeals

    @property
    def trick_number(self) -> int:
        return len(self.tricks) + 1

    @property
    def led(self) -> Suit | None:
        return self.trick[0].card.suit if self.trick else None

    @property
    def last_action(self) -> Action | None:
        return self.actions[-1] if self.actions else None

    @property
    def must_trump(self) -> bool:
        """The player on turn has just had the hidden card revealed, and owes a trump for it."""
        return isinstance(self.last_action, Reveal) and self.rules.must_trump

    @property
    def awaits_choice(self) -> bool:
        """The player on turn must stop or play on."""
        return (
            self.rules.play_on == "by-choice"
            and self.played_on is None
            and len(self.tricks) == max(self.collected) == TRICKS_TO_WIN
            and self.phase is Phase.PLAYING
        )

    @property
    def cards_dealt(self) -> int:
        """To each seat, so far."""
        if self.rules.starts_from_five:
            return HAND_SIZE if self.tricks_from_five else FIRST_BATCH
        is_first_batch = self.phase is Phase.CALLING or (
            len(self.actions) == 1 and isinstance(self.actions[0], Redeal)
        )
        return self.rules.call_from if is_first_batch else HAND_SIZE

    @property
    def tricks_from_five(self) -> int:
        """How many were played before the rest of the cards came. 0 until they have."""
        if self.rules.starts_from_five:
            for number, trick in enumerate(self.tricks, 1):
                if trick.plays[-1].trump_known or number == FIRST_BATCH:
                    return number
        return 0

    def height(self, card: Card) -> int:
        """Its rank in the order in force."""
        return card.rank if self.order is None else height_of(card, self.order)

    @property
    def pile(self) -> tuple[Trick, ...]:
        return self.tricks[sum(self.collected) :]

    @property
    def taken(self) -> ByTeam:
        """What each team has of that which wins the deal: tricks, or tens."""
        return self.tens if self.rules.plays_for_tens else self.collected

    def prizes_in(self, trick: Trick) -> tuple[Card, ...]:
        """Its cards that count by themselves."""
        return trick.tens if self.rules.plays_for_tens else ()

    def is_prize(self, card: Card) -> bool:
        return card.rank == TEN and self.rules.plays_for_tens

    @property
    def run(self) -> Play | None:
        """The last win, if its trick is still in the pile: the first of a possible pair."""
        return self.tricks[-1].winner if self.tricks and not self.tricks[-1].taken else None

    def run_block(self, second: Card | None = None) -> Block | None:
        """What would stop the player on a run from picking up by winning this trick."""
        run = self.run
        return block_of(self.rules, self.trick_number, run, second) if run else None

    def plays(self) -> list[Play]:
        """Every card played so far, in order."""
        return [*(play for trick in self.tricks for play in trick.plays), *self.trick]

    def cards_held(self, seat: int) -> int:
        """The size of a hand. A card that lies face down is out of it."""
        return self.cards_dealt - self.cards_gone(seat)

    def cards_gone(self, seat: int) -> int:
        """Played, or laid face down."""
        played = len(self.tricks) + any(play.seat == seat for play in self.trick)
        return played + (self.face_down and seat == self.caller)

    def voids(self) -> list[set[Suit]]:
        """By seat, the suits it has shown out of. The caller may yet hold a hidden card of one."""
        shown: list[set[Suit]] = [set() for _ in SEATS]
        for plays in (*(trick.plays for trick in self.tricks[self.tricks_from_five :]), self.trick):
            for play in plays[1:]:
                if play.card.suit is not plays[0].card.suit:
                    shown[play.seat].add(plays[0].card.suit)
        return shown

    def power(self, card: Card) -> int:
        """The power that `card` would have if it were played now."""
        if (led := self.led) is not None:
            return power_of(card, led, self._trump_after(card), self.order)
        lowered = self.tricks and leads_low_ace(
            self.rules, self.trick_number, self.tricks[-1].winner.card, card
        )
        return LOW_ACE if lowered else self.height(card)

    def after(self, action: Action) -> Board:
        """The board once the player on turn has taken `action`, as the table heard it."""
        board = replace(self, actions=(*self.actions, action))
        match action:
            case Card():
                return board._played(action)
            case Call(suit):
                return replace(board, phase=Phase.PLAYING, trump=suit)
            case NoTrump(order):
                return replace(board, phase=Phase.PLAYING, order=order)
            case Stop() | PlayOn():
                return replace(board, played_on=action == PlayOn())
            case Hide():
                return replace(board, phase=Phase.PLAYING, face_down=True)
            case Blind(Card() as card) | Reveal(Card() as card):
                return replace(
                    board, phase=Phase.PLAYING, trump=card.suit, trump_card=card, face_down=False
                )
            case Redeal():
                return board.ended()
        raise ValueError(f"{action} shows a card, and must carry it")

    def ended(self) -> Board:
        return replace(self, phase=Phase.OVER)

    def _trump_after(self, card: Card) -> Suit | None:
        sets_trump = self.trump is None and self.rules.nobody_calls
        return card.suit if sets_trump and self.led not in (None, card.suit) else self.trump

    def _played(self, card: Card) -> Board:
        trump = self._trump_after(card)
        plays = (*self.trick, Play(self.turn, card, self.power(card), bool(trump or self.order)))
        board = self if trump is self.trump else replace(self, trump=trump, trump_card=card)
        if len(plays) < len(SEATS):
            return replace(board, trick=plays, turn=next_seat(self.turn))
        trick = finish_trick(self.rules, self.tricks, plays)
        team = team_of(trick.winner.seat)
        tens = sum(len(each.tens) for each in (*self.pile, trick)) if trick.taken else 0
        return replace(
            board,
            trick=(),
            tricks=(*self.tricks, trick),
            turn=trick.winner.seat,
            collected=added(self.collected, team, trick.taken),
            tens=added(self.tens, team, tens),
        )
