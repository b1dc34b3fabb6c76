"""All that one seat may know, and what it may do. Bots and the window get nothing else."""

from enum import Enum

from msgspec import Struct

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.board import Board, Phase
from engine.cards import (
    DECK,
    HAND_SIZE,
    JACK,
    KING,
    NINE,
    SUITS,
    TEN,
    Card,
    Hand,
    Order,
    Suit,
    of_suit,
)
from engine.house_rules.habits import ALL_HABITS, Habit
from engine.language.speech import phrase
from engine.score import Score
from engine.tricks import winning


class Refusal(Enum):
    """Why an action is not allowed."""

    DEAL_OVER = phrase("The deal is already over.")
    NOT_ON_TURN = phrase("It is another player's turn.")
    CHOOSE_TRUMP = phrase("The rung must be chosen first.")
    NOT_IN_HAND = phrase("That card is not in the player's hand.")
    FOLLOW_SUIT = phrase("The player can follow suit, and must.")
    PLAY_TRUMP = phrase("Whoever has the rung revealed must play a trump if they hold one.")
    NO_REDEAL = phrase("The rules allow no redeal here.")
    NOT_NOW = phrase("The rules do not allow that at this point.")
    REVEAL_FIRST = phrase("A player who cannot follow suit must have the rung revealed first.")
    STOP_OR_PLAY_ON = phrase("The player must first choose to stop or to play on.")


class View(Struct, frozen=True):
    board: Board
    seat: int
    hand: Hand
    """In the order dealt. Only the caller looks before trump is chosen."""
    hidden: Card | None = None
    """The card that this seat has laid face down, while it lies there."""
    score: Score = Score()
    """The score of the match before this deal."""
    is_lone: bool = False
    """The deal is part of no match, so only winning it counts."""
    elapsed_s: float | None = None
    """How long a match for minutes has lasted, where that is known."""
    habits: frozenset[Habit] = ALL_HABITS

    @property
    def on_turn(self) -> bool:
        return self.board.turn == self.seat and self.board.phase is not Phase.OVER

    @property
    def trump(self) -> Suit | None:
        """Trump as far as this seat knows. It is in force only once `board.trump` is set."""
        return self.hidden.suit if self.hidden else self.board.trump

    def unseen(self) -> Hand:
        """The cards that this seat does not hold and has not seen played."""
        seen = {*self.hand, self.hidden, *(play.card for play in self.board.plays())}
        return tuple(card for card in DECK if card not in seen)

    def known_actions(self) -> tuple[Action, ...]:
        """The board's actions, with the hidden card named if this seat laid it."""
        board = self.board
        if self.seat == board.caller and board.actions[:1] == (Hide(),):
            return (Hide(self.hidden or board.trump_card), *board.actions[1:])
        return board.actions

    def heads(self, card: Card) -> bool:
        """Whether `card` beats all that is on the table."""
        return self.board.power(card) > winning(self.board.trick).power

    def legal_cards(self) -> Hand:
        board = self.board
        if not self.on_turn or board.phase is Phase.CALLING or board.awaits_choice:
            return ()
        if board.face_down and board.rules.forces_reveal and self._may_reveal():
            return ()
        return of_suit(self.hand, board.trump if board.must_trump else board.led) or self.hand

    def legal(self) -> tuple[Action, ...]:
        """Every action that keeps to the rules."""
        if self.on_turn and self.board.phase is Phase.CALLING:
            return self._calls()
        if self.on_turn and self.board.awaits_choice:
            return (Stop(), PlayOn())
        if self._may_redeal():
            return (*self.legal_cards(), Redeal())
        return (*self.legal_cards(), Reveal()) if self._may_reveal() else self.legal_cards()

    def allowed(self) -> tuple[Action, ...]:
        """The legal actions and, where the table lets a person revoke, the revokes."""
        legal = self.legal()
        board = self.board
        if board.rules.revoke == "prevent" or board.must_trump or not self.legal_cards():
            return legal
        return (*legal, *(card for card in self.hand if card not in legal))

    def refusal(self, action: Action) -> Refusal | None:
        if action in self.allowed():
            return None
        if self.board.phase is Phase.OVER:
            return Refusal.DEAL_OVER
        if not self.on_turn:
            return Refusal.NOT_ON_TURN
        match action:
            case Card() if self.board.phase is Phase.CALLING:
                return Refusal.CHOOSE_TRUMP
            case (Card() as card) | Hide(Card() as card) if card not in self.hand:
                return Refusal.NOT_IN_HAND
            case Card() if self.board.awaits_choice:
                return Refusal.STOP_OR_PLAY_ON
            case Card() if not self.legal_cards():
                return Refusal.REVEAL_FIRST
            case Card():
                return Refusal.PLAY_TRUMP if self.board.must_trump else Refusal.FOLLOW_SUIT
            case Redeal():
                return Refusal.NO_REDEAL
        return Refusal.NOT_NOW

    def _calls(self) -> tuple[Action, ...]:
        rules = self.board.rules
        calls: list[Action] = []
        calls += map(Hide, self.hand) if rules.trump == "hidden" else map(Call, SUITS)
        if rules.no_trump_calls:
            calls += map(NoTrump, Order)
        if rules.blind_call:
            calls.append(Blind())
        if self._may_redeal():
            calls.append(Redeal())
        return tuple(calls)

    def _may_redeal(self) -> bool:
        rules = self.board.rules
        is_due = len(self.board.actions) == (rules.redeal == "no-picture-in-13")
        if not (is_due and self.on_turn and self.board.allows_redeal):
            return False
        match rules.redeal:
            case "never":
                return False
            case "no-card-above-ten":
                return all(card.rank <= TEN for card in self.hand)
            case "no-card-above-nine":
                return all(card.rank <= NINE for card in self.hand)
            case "no-picture" | "no-picture-in-13":
                return not any(JACK <= card.rank <= KING for card in self.hand)

    def _may_reveal(self) -> bool:
        board = self.board
        if not board.face_down or not self.on_turn:
            return False
        chooses_to = not board.trick and not board.rules.forces_reveal
        if self.seat == board.caller and (chooses_to or board.trick_number == HAND_SIZE):
            return True
        return bool(board.trick) and not of_suit(self.hand, board.led)
