"""Plays a hint's advice and its rival side by side, up to the trick where they part."""

from typing import NamedTuple

from engine.bots.search.budget import Budget
from engine.cards import SEATS
from engine.coach.example import Example, with_true_cards
from engine.coach.hint import Hint
from engine.coach.review import ending_of
from engine.deal import Deal
from engine.helpers.jobs import Job, JobSlot
from engine.helpers.signals import Signal
from engine.language.speech import tr
from engine.presentation import timing
from engine.presentation.words import advice, endings, names
from engine.session.game import Game
from engine.snapshot import Seat, Snapshot
from engine.tricks import Trick

_TRUE_LAYOUTS = 48


class Side(NamedTuple):
    title: str
    deal: Deal
    """As far as it has been shown."""
    snapshot: Snapshot
    comment: str


class Showing:
    def __init__(
        self, game: Game, hint: Hint, seats: tuple[Seat, ...], truth: Deal | None = None
    ) -> None:
        """`truth` is the position as it really was. Give it only once the deal is over."""
        assert hint.example is not None
        self._hint, self._seats, self._truth, self._guess = hint, seats, truth, hint.example
        self.seat = hint.example.start.board.turn
        self.changed = Signal[()]()
        self.began = Signal[()]()
        """It is back at the first card, with other cards."""
        self.is_true = False
        self._playing_out = JobSlot(game.runner)
        self._begin(hint.example)

    @property
    def may_show_truth(self) -> bool:
        return self._truth is not None and not self._truth.revokes

    @property
    def caveat(self) -> str:
        if self.is_true:
            return tr("These are the true cards, played on by bots. One deal proves nothing.")
        return tr("An example: one likely way that the unseen cards lie, and not the true one.")

    @property
    def reason(self) -> str:
        return advice.reason_in_full(self._snapshot(self._guess.start), self._hint)

    @property
    def has_parted(self) -> bool:
        return self.cards >= self._parting

    @property
    def pause_ms(self) -> int:
        """Before the next card, at normal speed. A finished trick stays to be read."""
        return timing.SHOWN_CARD_MS if self.cards % len(SEATS) else timing.SHOWN_TRICK_MS

    @property
    def heading(self) -> str:
        number = max(self.start.board.trick_number, -(-self.cards // len(SEATS)))
        is_there = self.cards == self._parting and not self.is_true
        sentence = tr("They part at trick {number}") if is_there else tr("Trick {number}")
        return sentence.format(number=number)

    @property
    def sides(self) -> list[Side]:
        return list(map(self._side, self._lines))

    def play_on(self) -> None:
        """By one card. The face calls it at its own pace, until the lines have parted."""
        self._go_to(self.cards + 1)

    def go_to_parting(self) -> None:
        self._go_to(self._parting)

    def can_step(self, by: int) -> bool:
        return self.cards > self._first if by < 0 else self.cards < self._last

    def step(self, by: int) -> None:
        """To the end of the trick before, or of the next."""
        tricks = self.cards // len(SEATS) + 1 if by > 0 else (self.cards - 1) // len(SEATS)
        self._go_to(len(SEATS) * tricks)

    def swap_cards(self) -> None:
        """Between the example and the true cards."""
        truth, advised, rival = self._truth, self._hint.action, self._hint.rival
        if self.is_true or truth is None or rival is None:
            self.is_true = False
            self._begin(self._guess)
        else:
            job = Job(
                lambda stop: [
                    with_true_cards(truth, advised, rival, Budget(layouts=_TRUE_LAYOUTS, stop=stop))
                ],
                self._hear_truth,
            )
            self._playing_out.start(job)

    def close(self) -> None:
        self._playing_out.cancel()

    def _hear_truth(self, example: Example) -> None:
        self.is_true = True
        self._begin(example)

    def _begin(self, example: Example) -> None:
        self.start = example.start
        after = len(example.start.actions) + 1
        self._lines = [[*end.history(), end][after:] for end in (example.advised, example.other)]
        self._first = self.cards = min(len(line[0].played) for line in self._lines)
        """How many have been played in each line."""
        self._last = max(len(line[-1].played) for line in self._lines)
        self._parting = max(self._first, len(SEATS) * example.parting)
        self.began.emit()
        self.changed.emit()

    def _go_to(self, cards: int) -> None:
        self.cards = max(self._first, min(self._last, cards))
        self.changed.emit()

    def _side(self, line: list[Deal]) -> Side:
        shown = [each for each in line if len(each.played) <= self.cards] or line[:1]
        deal, rules = shown[-1], self.start.board.rules
        snapshot, board = self._snapshot(deal), deal.board
        told = []
        if len(board.tricks) > len(self.start.board.tricks) and not board.trick:
            told.append(_of_trick(snapshot, board.tricks[-1]))
        if self.has_parted:
            ending = ending_of(line[-1], self.seat)
            end = endings.likeliest(rules, ending) if ending else tr("Redeal")
            told.append(tr("In the end: {ending}.").format(ending=end))
        title = advice.instruction(rules, line[0].actions[-1])
        return Side(title, deal, snapshot, " ".join(told))

    def _snapshot(self, deal: Deal) -> Snapshot:
        return Snapshot(view=deal.view(self.seat), seats=self._seats)


def _of_trick(snapshot: Snapshot, trick: Trick) -> str:
    if trick.taken > 1:
        yours = tr("You win with the {card}, and pick up {count} tricks.")
        theirs = tr("{name} wins with the {card}, and picks up {count} tricks.")
    elif trick.winner.card.suit is not trick.plays[0].card.suit:
        yours, theirs = tr("You trump with the {card}."), tr("{name} trumps with the {card}.")
    else:
        yours, theirs = tr("You win with the {card}."), tr("{name} wins with the {card}.")
    card = names.card_name(trick.winner.card)
    return names.about(snapshot, trick.winner.seat, yours, theirs, card=card, count=trick.taken)
