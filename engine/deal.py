"""A whole deal: the board, and the four hands that only the table host may see."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from engine.actions import Action, Blind, Hide, Redeal, Reveal, Stop
from engine.board import Board, Phase
from engine.cards import BLIND_CARD, SEATS, Card, Hand, next_seat, team_of
from engine.errors import IllegalError
from engine.outcome import Court, Outcome, Revoke, outcome_of, outcome_of_conceding, winner_so_far
from engine.score import Score
from engine.tricks import Play
from engine.view import Refusal, View


class Deal(Struct, frozen=True):
    board: Board
    dealt: tuple[Hand, ...]
    score: Score = Score()
    """The score of the match before this deal."""
    actions: tuple[Action, ...] = ()
    """As the players chose them, which is how a record keeps them."""
    played: frozenset[Card] = frozenset()
    hidden: Card | None = None
    revokes: tuple[Revoke, ...] = ()
    outcome: Outcome | None = None

    def view(self, seat: int) -> View:
        board = self.board
        is_caller = seat == board.caller
        dealt = self.dealt[seat][: board.cards_dealt]
        is_uncalled = not board.rules.nobody_calls and not (
            board.trump or board.order or board.face_down
        )
        if is_uncalled and not is_caller:
            return View(board, seat, (), score=self.score)
        hand = tuple([card for card in dealt if card not in self.played and card != self.hidden])
        return View(board, seat, hand, self.hidden if is_caller else None, self.score)

    def apply(self, action: Action) -> Deal:
        """The deal once the player on turn has taken `action`."""
        board = self.board
        view = self.view(board.turn)
        if refusal := view.refusal(action):
            raise IllegalError(refusal.value)
        deal = replace(self, actions=(*self.actions, action))
        match action:
            case Card():
                return deal._played(view, action)
            case Hide(card):
                return replace(deal, board=board.after(Hide()), hidden=card)
            case Reveal():
                return replace(deal, board=board.after(Reveal(self.hidden)), hidden=None)
            case Blind():
                seventh = self.dealt[board.caller][BLIND_CARD]
                return replace(deal, board=board.after(Blind(seventh)))
            case Redeal():
                return replace(deal, board=board.after(Redeal(view.hand)), outcome=Outcome(None))
            case Stop():
                stopped = board.after(action)
                return replace(deal, board=stopped.ended(), outcome=outcome_of(stopped))
        return replace(deal, board=board.after(action))

    def may_concede(self, team: int) -> bool:
        """Once the cards are being played, and until `team` has won."""
        return self.board.phase is Phase.PLAYING and winner_so_far(self.board) != team

    def conceded_by(self, team: int) -> Deal:
        if not self.may_concede(team):
            raise IllegalError(Refusal.NOT_NOW.value)
        outcome = outcome_of_conceding(self.board, team)
        if any(team_of(each.seat) == team for each in self.revokes):  # Conceding hides no revoke.
            outcome = replace(outcome, court=outcome.court or Court.REVOKE)
        return replace(self, board=self.board.ended(), outcome=outcome)

    def history(self) -> list[Deal]:
        """The deal as it stood before each of its actions."""
        board = self.board
        stages = [
            Deal(Board.start(board.rules, board.dealer, board.redeals), self.dealt, self.score)
        ]
        for action in self.actions[:-1]:
            stages.append(stages[-1].apply(action))
        return stages[: len(self.actions)]

    def correctable(self, seat: int) -> Revoke | None:
        """The revoke of `seat` that lies in the trick on the table, if it may be taken back."""
        board = self.board
        just_ended = isinstance(board.last_action, Card) and not board.trick
        if self.outcome and board.trick:
            return None
        for revoke in self.revokes:
            if (revoke.seat, revoke.trick_number) == (seat, board.trick_number - just_ended):
                shown_since = self.history()[revoke.action_index].board.trump is not board.trump
                return None if shown_since else revoke
        return None

    def _played(self, view: View, card: Card) -> Deal:
        board = self.board
        deal = replace(self, played=self.played | {card})
        for revoke in self.revokes:
            if (revoke.seat, revoke.suit) == (view.seat, card.suit):
                return replace(deal, board=_interrupted(board, card))._penalised(revoke)
        if board.led and card not in view.legal_cards():
            revoke = Revoke(view.seat, board.led, board.trick_number, len(board.actions))
            deal = replace(deal, revokes=(*self.revokes, revoke))
        deal = replace(deal, board=board.after(card))
        outcome = None if deal.board.trick else outcome_of(deal.board)
        if outcome is None:
            return deal
        if deal.revokes:
            return deal._penalised(deal.revokes[0])
        return replace(deal, board=deal.board.ended(), outcome=outcome)

    def _penalised(self, revoke: Revoke) -> Deal:
        outcome = Outcome(team_of(next_seat(revoke.seat)), Court.REVOKE, revoke)
        return replace(self, board=self.board.ended(), outcome=outcome)


def _interrupted(board: Board, card: Card) -> Board:
    """The deal ends on `card`, so its trick stays on the table and nobody collects it."""
    if len(board.trick) < len(SEATS) - 1:
        return board.after(card)
    play = Play(board.turn, card, board.power(card), bool(board.trump or board.order))
    return replace(board, actions=(*board.actions, card), trick=(*board.trick, play))
