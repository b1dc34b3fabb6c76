"""Card counting: what a seat remembers, and the odds that it draws from that."""

from bisect import bisect
from math import prod

from engine.cards import DECK, HAND_SIZE, SEATS, SUITS, Card, Suit, next_seat, of_suit, partner_of
from engine.tricks import TRUMP_BONUS
from engine.view import View

_CALLERS_TRUMPS = 1.5
"""How much likelier a trump is to lie with the player who chose the suit."""


class Reading:
    """One seat's picture of the other hands. Each unseen card is placed independently."""

    def __init__(self, view: View, memory: int | None = None) -> None:
        """`memory` is how many finished tricks are remembered; by default, all of them."""
        board = view.board
        self.view = view
        self.partner = partner_of(view.seat)
        self.opponents = (next_seat(view.seat), next_seat(self.partner))

        forgotten = 0 if memory is None else max(0, len(board.tricks) - memory)
        seen = {*view.hand, view.hidden}
        self._voids: set[tuple[int, Suit]] = set()
        tricks = (*(trick.plays for trick in board.tricks[forgotten:]), board.trick)
        for number, plays in enumerate(tricks, forgotten):
            if number == board.tricks_from_five:
                self._voids.clear()
            for play in plays:
                seen.add(play.card)
                # A void can turn out false: a revoke, or the hidden card back in its hand.
                self._voids.discard((play.seat, play.card.suit))
                if play.card.suit is not plays[0].card.suit:
                    self._voids.add((play.seat, plays[0].card.suit))
        if board.rules.trump == "hidden" and board.trump_card and board.trump_card not in seen:
            self._voids.discard((board.caller, board.trump_card.suit))

        self.unseen: dict[Suit, list[int]] = {suit: [] for suit in SUITS}
        """By suit, the ranks that may be in other hands, from low to high."""
        for card in sorted(DECK, key=board.height) if board.order else DECK:
            if card not in seen:
                self.unseen[card.suit].append(board.height(card))
        self._shares = self._share_out()

    def above(self, suit: Suit, rank: int) -> int:
        """How many unseen cards of `suit` outrank `rank`."""
        ranks = self.unseen[suit]
        return len(ranks) - bisect(ranks, rank)

    def is_top(self, card: Card) -> bool:
        return not self.above(card.suit, self.view.board.height(card))

    def surplus(self, suit: Suit) -> float:
        """How many more cards of `suit` this seat holds than the average other player."""
        return len(of_suit(self.view.hand, suit)) - len(self.unseen[suit]) / 3

    def holds(self, seat: int, suit: Suit, over: int = 0) -> float:
        """The chance that `seat` has a card of `suit`, of a rank higher than `over`."""
        return 1 - (1 - self._shares[seat, suit]) ** self.above(suit, over)

    def ruffs(self, seat: int, led: Suit, over: int = 0) -> float:
        """The chance that `seat` is out of `led`, and has a trump higher than `over`."""
        trump = self.view.board.trump
        if trump is None or led is trump:
            return 0
        return (1 - self.holds(seat, led)) * self.holds(seat, trump, over)

    def beats(self, seat: int, led: Suit, power: int) -> float:
        """The chance that `seat` can beat a card of that power."""
        if power > TRUMP_BONUS:
            return self.ruffs(seat, led, over=power - TRUMP_BONUS)
        return self.holds(seat, led, over=power) + self.ruffs(seat, led)

    def survives(self, led: Suit, power: int, cards_down: int = 0) -> float:
        """The chance that no opponent who plays after this seat can beat a card of that power."""
        to_play = self.opponents[: (len(SEATS) - cards_down) // 2]
        return prod(1 - self.beats(seat, led, power) for seat in to_play)

    def ruff_risk(self, suit: Suit) -> float:
        """The chance that an opponent can trump a lead of `suit`."""
        return 1 - prod(1 - self.ruffs(seat, suit) for seat in self.opponents)

    def opponents_may_hold(self, suit: Suit) -> bool:
        return any(self.holds(seat, suit) for seat in self.opponents)

    def _share_out(self) -> dict[tuple[int, Suit], float]:
        """By seat and suit, the chance that any one unseen card of the suit is in that hand."""
        board = self.view.board
        others = (self.partner, *self.opponents)
        pull = {(seat, suit): 0.0 for seat in others for suit in SUITS}
        for seat in others:
            suits = [suit for suit in SUITS if (seat, suit) not in self._voids]
            candidates = sum(len(self.unseen[suit]) for suit in suits)
            for suit in suits:
                pull[seat, suit] = board.cards_held(seat) / max(1, candidates)
        if board.trump and board.caller in others and not board.rules.nobody_calls:
            pull[board.caller, board.trump] *= _CALLERS_TRUMPS
        # After a revoke, cards may be left that nobody admits to. They count as out of play.
        totals = {suit: sum(pull[seat, suit] for seat in others) or 1 for suit in SUITS}
        in_hands = sum(map(board.cards_held, others))
        dealt = (
            in_hands / (in_hands + len(SEATS) * (HAND_SIZE - board.cards_dealt)) if in_hands else 1
        )
        return {(seat, suit): dealt * each / totals[suit] for (seat, suit), each in pull.items()}
