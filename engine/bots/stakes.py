"""What the trick on the table is worth to a seat's team, depending on who wins it."""

import math
from functools import cached_property

from engine.board import TRICKS_TO_WIN
from engine.bots.reading import Reading
from engine.bots.styles import Style
from engine.bots.worth import worth_in_match
from engine.cards import ACE, HAND_SIZE, SUITS, TEN, Card, team_of
from engine.outcome import TEAMS, target_of
from engine.tricks import Play, block_of

_TRICKS_A_PICK_UP = 5


class Stakes:
    """Values are for this seat's team, so a win by an opponent is worth less than nothing."""

    def __init__(self, reading: Reading, style: Style) -> None:
        self._reading = reading
        self._style = style
        self._view = reading.view
        self._board = board = reading.view.board
        pile = board.pile if style.minds_pile else ()
        self._for_tens = board.rules.plays_for_tens
        self._tricks = len(pile) + 1
        self._tens = sum(len(trick.tens) for trick in pile) + sum(
            play.card.rank == TEN for play in board.trick
        )

    def won_with(self, winner: Play, card: Card) -> float:
        """The value of `winner` taking the trick, to which this seat gives `card`."""
        return self._value(winner.seat, card, self._pick_up_chance(winner))

    def won_later_by(self, seat: int, card: Card) -> float:
        """The same for a seat that has yet to play. It did not lead, so it is on no run."""
        # `card` stands in for that seat's own, whose rank matters only to a run's second win.
        return self.won_with(Play(seat, card, 0, self._board.trump is not None), card)

    def collects(self, winner: Play) -> bool:
        """Whether `winner` would take all that lies on the table, as this trick ends."""
        board = self._board
        if not self._style.minds_pile or board.trick_number == HAND_SIZE:
            return True
        on_a_run = board.run is not None and board.run.seat == winner.seat
        return on_a_run and not board.run_block(winner.card)

    @property
    def count_for_the_deal(self) -> bool:
        """False if the tens are the goal and none lies on the table."""
        return not self._for_tens or self._tens > 0

    def _value(self, seat: int, card: Card, pick_up_chance: float) -> float:
        prize = pick_up_chance * self._prize(team_of(seat), card)
        return prize + self._style.lead if team_of(seat) == team_of(self._view.seat) else -prize

    def _prize(self, team: int, card: Card) -> float:
        """What `team` gains by collecting all that lies on the table."""
        board, style = self._board, self._style
        if self._for_tens:
            have, count, each = board.tens[team], self._tens + (card.rank == TEN), style.per_ten
        else:
            have, count, each = board.collected[team], self._tricks, style.per_trick
        wins_deal = have < target_of(board, team) <= have + count
        prize = style.pick_up + each * count + style.decider * wins_deal
        if not style.court:
            return prize
        # A team that needs the court gains little by collecting early.
        needs_court = self._courts[team] if board.rules.has_pile else 0
        return (1 - needs_court) * prize + style.court * self._threat(1 - team) * bool(count)

    def _threat(self, team: int) -> float:
        """How much the team's court matters now: its share of the stakes, and how near it is."""
        board = self._board
        whole = {"first-seven": TRICKS_TO_WIN, "all-tens": len(SUITS)}.get(board.rules.court)
        steps: float = max(0, (whole or HAND_SIZE) - board.taken[team] - 1)
        if board.rules.has_pile:
            steps = (HAND_SIZE - board.trick_number) / _TRICKS_A_PICK_UP
        return self._courts[team] * math.pow(0.5, steps)

    @cached_property
    def _courts(self) -> list[float]:
        """By team, its court's share of all that is still at stake."""
        board, worth = self._board, worth_in_match(self._view)
        return [worth.court_left(board, team) / (worth.span(board) or 1) for team in TEAMS]

    def _pick_up_chance(self, winner: Play) -> float:
        """1 if `winner` collects at once, or else the weight of the run that it starts."""
        board, style = self._board, self._style
        if self.collects(winner):
            return 1
        if block_of(board.rules, board.trick_number + 1, winner, None):
            return 0
        if winner.seat == self._view.seat:
            return style.own_run * self._follow_up(winner.card)
        return style.partners_run if winner.seat == self._reading.partner else style.their_run

    def _follow_up(self, first: Card) -> float:
        """The chance of winning the next trick too, with the best card left after `first`."""
        board = self._board
        no_second_ace = (
            first.rank == ACE
            and board.rules.ace_rule != "none"
            and board.trick_number + 1 < HAND_SIZE
        )
        return max(
            (
                chance
                for card, chance in self._lead_chances.items()
                if card != first and not (no_second_ace and card.rank == ACE)
            ),
            default=0,
        )

    @cached_property
    def _lead_chances(self) -> dict[Card, float]:
        return {
            card: self._reading.survives(card.suit, self._board.height(card))
            for card in self._view.hand
        }
