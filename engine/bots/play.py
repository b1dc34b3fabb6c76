"""Choosing a card: what it does for this trick and for the hand, less what it is worth kept."""

from math import exp

from engine.bots.partner import Courtesy, courtesies, favour_of
from engine.bots.quirks import PLAIN, Quirk
from engine.bots.reading import Reading
from engine.bots.stakes import Stakes
from engine.bots.styles import Style
from engine.cards import HAND_SIZE, SEATS, SUITS, Card, Hand, Suit, of_suit, team_of
from engine.tricks import Play, winning

_SURE = 0.9
"""A card this likely to hold the trick is treated as a sure winner."""

_ALL_THE_STAKES = 30
"""In the units of a style."""


def choose_card(reading: Reading, style: Style, quirk: Quirk = PLAIN) -> Card:
    legal = reading.view.legal_cards()
    return legal[0] if len(legal) == 1 else _Judge(reading, style).best_of(legal, quirk)


class _Judge:
    """Weighs the cards of one turn."""

    def __init__(self, reading: Reading, style: Style) -> None:
        self.reading = reading
        self.style = style
        self.view = reading.view
        self.board = reading.view.board
        self.stakes = Stakes(reading, style)
        self.to_beat = winning(self.board.trick) if self.board.trick else None

    def best_of(self, cards: Hand, quirk: Quirk) -> Card:
        # Obvious blunders are ruled out first, so that no set of weights can choose one.
        for blunder in (self._concedes, self._robs_partner, self._wastes_trump):
            cards = tuple(card for card in cards if not blunder(card)) or cards
        shape = {suit: self._shape(suit) for suit in SUITS if of_suit(cards, suit)}
        habits = courtesies(self.view) if self.style.courtesy else {}

        def merit(card: Card) -> tuple[float, int, int]:
            value = self._gain(card) + shape[card.suit] - self._worth_kept(card)
            found = habits.get(card, [])
            value += self.style.courtesy * favour_of(found)
            value += self.style.owed_trump * (Courtesy.RETURNS_TRUMPS in found)
            value += _ALL_THE_STAKES * quirk.liking(self.view, card)
            return round(value, 9), self._naturalness(card), -SUITS.index(card.suit)

        return max(cards, key=merit)

    def _concedes(self, card: Card) -> bool:
        """Whether `card`, the last of the trick, lets the opponents collect something."""
        if len(self.board.trick) < len(SEATS) - 1 or not self.stakes.count_for_the_deal:
            return False
        winner = winning((*self.board.trick, self._play(card)))
        return winner.seat in self.reading.opponents and self.stakes.collects(winner)

    def _robs_partner(self, card: Card) -> bool:
        """Whether `card` takes the trick from partner's sure winner, for no gain."""
        theirs, mine = self.to_beat, self._play(card)
        if theirs is None or theirs.seat != self.reading.partner or mine.power < theirs.power:
            return False
        gains = self.stakes.won_with(mine, card) > self.stakes.won_with(theirs, card)
        return not gains and self._looks_sure(theirs)

    def _looks_sure(self, play: Play) -> bool:
        """It is very likely to win, or it is a top card and the next player may still follow."""
        reading, suit = self.reading, play.card.suit
        is_top = suit is self.board.led and not reading.above(suit, play.power)
        may_follow = reading.holds(reading.opponents[0], suit) > 0
        return (is_top and may_follow) or self._survives(play) > _SURE

    def _wastes_trump(self, card: Card) -> bool:
        """Whether `card` is a trump thrown on another suit's trick that it cannot win."""
        if self.to_beat is None or card.suit is self.board.led:
            return False
        return card.suit is self.view.trump and self.board.power(card) < self.to_beat.power

    def _naturalness(self, card: Card) -> int:
        """Among equal cards, people cash winners from the top and otherwise play the lowest."""
        height = self.board.height(card)
        return height if not self.board.trick and self.reading.is_top(card) else -height

    def _gain(self, card: Card) -> float:
        """The expected value of this trick if `card` is played to it."""
        best = winning((*self.board.trick, self._play(card)))
        if_held = self.stakes.won_with(best, card)
        if team_of(best.seat) != team_of(self.view.seat):
            return self._with_rescue(if_held, best, card)
        if_beaten = self.stakes.won_later_by(self.reading.opponents[0], card)
        holds = self._survives(best)
        return holds * if_held + (1 - holds) * self._with_rescue(if_beaten, best, card)

    def _with_rescue(self, if_lost: float, best: Play, card: Card) -> float:
        """Second hand can leave a trick to partner, who may have the top card or a ruff."""
        led, reading = self.board.led, self.reading
        if led is None or len(self.board.trick) > 1:
            return if_lost
        under_top = max(reading.unseen[led], default=1) - 1
        chance = self.style.trust * reading.beats(reading.partner, led, max(best.power, under_top))
        return chance * self.stakes.won_later_by(reading.partner, card) + (1 - chance) * if_lost

    def _shape(self, suit: Suit) -> float:
        """What playing any card of `suit` does for the rest of the deal."""
        board, style, trump = self.board, self.style, self.view.trump
        if self._sets_trump(suit):
            return style.long_trump * self.reading.surplus(suit)
        if suit is trump:
            return 0 if board.trick else self._drawing_trumps(suit)
        can_ruff_later = not (trump or board.order) or bool(of_suit(self.view.hand, trump))
        held = of_suit(self.view.hand, suit)
        shortness = can_ruff_later / len(held)
        if board.trick:
            # A void is not worth throwing winners away for.
            return 0 if all(map(self.reading.is_top, held)) else style.short_discard * shortness
        return (
            style.short_lead * shortness
            + style.partner_ruffs * self.reading.ruffs(self.reading.partner, suit)
            + style.they_ruff * self.reading.ruff_risk(suit)
        )

    def _drawing_trumps(self, trump: Suit) -> float:
        if self.board.trump is None or not self.reading.opponents_may_hold(trump):
            return 0
        style = self.style
        we_called = team_of(self.board.caller) == team_of(self.view.seat)
        return (
            style.trump_lead
            + style.trump_lead_long * self.reading.surplus(trump)
            + style.trump_lead_called * we_called
        )

    def _worth_kept(self, card: Card) -> float:
        """What `card` can be expected to earn if it stays in the hand."""
        board, style, reading = self.board, self.style, self.reading
        above = reading.above(card.suit, board.height(card))
        if card.suit is self.view.trump:
            height = style.trump_fade**above
            worth = style.any_trump + style.top_trump * height
            for_the_end = style.last_trump * height * self._pile_to_come()
        else:
            worth = style.top_card * style.fade**above * self._escapes_ruff(card.suit)
            for_the_end = 0
        worth *= exp(-style.spare * reading.surplus(card.suit))
        if not board.trick:
            worth *= style.patience
        is_prize = board.is_prize(card)
        return worth + for_the_end + style.ten * is_prize

    def _pile_to_come(self) -> float:
        """A high trump can win the pile later, unless it is about to be picked up now."""
        going_now = self.to_beat is not None and self.stakes.collects(self.to_beat)
        tricks = 1 if going_now else len(self.board.pile) + 1
        return tricks / (HAND_SIZE - len(self.board.tricks))

    def _escapes_ruff(self, suit: Suit) -> float:
        """The part of a plain winner's worth that is left, given that it may be trumped."""
        reading, style, trump = self.reading, self.style, self.board.trump
        if self.board.order or (trump and not reading.opponents_may_hold(trump)):
            return 1
        rounds_left = 1 + len(reading.unseen[suit]) / 3
        return (1 - style.ruffed * reading.ruff_risk(suit)) * (1 - style.thin / rounds_left)

    def _survives(self, play: Play) -> float:
        led = self.board.led or play.card.suit
        return self.reading.survives(led, play.power, cards_down=len(self.board.trick))

    def _sets_trump(self, suit: Suit) -> bool:
        board = self.board
        undecided = board.trump is None and board.rules.nobody_calls
        return undecided and board.led not in (None, suit)

    def _play(self, card: Card) -> Play:
        trump_known = self.board.trump is not None or self._sets_trump(card.suit)
        return Play(self.view.seat, card, self.board.power(card), trump_known)
