"""Why one card does better than another. A cause is offered only if the simulation bears it out."""

from collections.abc import Iterator

from engine.board import TRICKS_TO_WIN
from engine.bots.partner import Courtesy, courtesies
from engine.cards import ACE, HAND_SIZE, Card, of_suit, team_of
from engine.coach.comparison import Cause, Comparison, cards_above
from engine.coach.future import Fact
from engine.coach.why import Why
from engine.tricks import LOW_ACE, block_at, winning

_OFTEN, _SURE = 0.25, 0.995
"""A gap in the chance of something in this very trick that is worth naming, and certainty."""
_IN_A_PILE = 0.5
"""What a trick won is worth when it only joins a pile."""


def causes(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    board = two.board
    plain = [*(_on_following if board.trick else _on_lead)(two, card, other)]
    plain += _in_the_hand(two, card, other)
    weight = _IN_A_PILE if board.rules.has_pile or board.rules.plays_for_tens else 1
    yield from (cause._replace(size=cause.size * weight) for cause in plain)
    if board.rules.has_pile:
        yield from _for_the_pile(two, card, other)
    if board.rules.plays_for_tens:
        yield from _for_the_tens(two, card, other)
    sets_trump = board.after(card).trump is not board.trump
    if sets_trump and card.suit is not other.suit:
        longer = len(two.held_with(card)) - len(two.held_with(other))
        why = Why.SETS_TRUMP if longer > 0 else Why.HIGHEST_CARD
        yield two.cause(9, why, suit=card.suit, count=len(two.held_with(card)))


def _on_lead(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    view, trump, habits = two.view, two.board.trump, courtesies(two.view)
    kind = set(habits[card]) - set(habits[other])
    if (gain := two.gain(Fact.RUFFS_NOW, two.partner)) > _OFTEN:
        chances = two.chances(Fact.RUFFS_NOW, two.partner)
        yield two.cause(1.2 * gain, Why.PARTNER_MAY_TRUMP, suit=card.suit, chances=chances)
    ruffed = two.gain(Fact.RUFFS_NOW, *two.them)
    if ruffed < -_OFTEN:
        seat, chances = (
            two.likelier(Fact.RUFFS_NOW, two.instead),
            two.chances(Fact.RUFFS_NOW, *two.them),
        )
        details = {"seat": seat, "suit": other.suit, "card": other, "chances": chances}
        yield two.cause(-0.9 * ruffed, Why.AVOIDS_A_TRUMP, **details)
    elif ruffed > 2 * _OFTEN:
        yield two.cause(
            0.4 * ruffed, Why.FORCES_A_TRUMP, seat=two.likelier(Fact.RUFFS_NOW, two.after)
        )
    fewer_ruffs = -two.gain(Fact.RUFFS, *two.them)
    if card.suit is trump and other.suit is not trump:
        why = Why.RETURNS_TRUMPS if Courtesy.RETURNS_TRUMPS in kind else Why.DRAWS_TRUMPS
        yield two.cause(1.3 * fewer_ruffs, why, count=len(of_suit(view.unseen(), trump)))
    elif card.suit is not other.suit:
        yield two.cause(0.6 * fewer_ruffs, Why.DENIES_A_RUFF)
        if _may_trump_later(two, card) and not two.held_with(card):
            yield two.cause(1.5 * two.gain(Fact.RUFFS, two.me), Why.SINGLETON, suit=card.suit)
        if trump and other.suit is not trump:
            yield two.cause(0.6 * two.gain(Fact.RUFFS, two.partner), Why.LATER_RUFF)
    if other.suit is trump and card.suit is not trump:
        yield two.cause(0.8 * two.gain(Fact.RUFFS, *two.us), Why.KEEPS_TRUMPS)
    to_partner = two.gain(Fact.WINS_NOW, two.partner) - two.gain(Fact.RUFFS_NOW, two.partner)
    if card.suit is not other.suit and to_partner > 0.1:
        later = two.gain(Fact.WINS_IN, (two.partner, card.suit))
        why = Why.ANSWERS_SIGNAL if Courtesy.ANSWERS in kind else Why.LEADS_TO_PARTNER
        why = Why.RETURNS_SUIT if Courtesy.RETURNS_SUIT in kind else why
        size = (0.2 if why is Why.LEADS_TO_PARTNER else 0.5) * to_partner + later
        chances = two.chances(Fact.WINS_NOW, two.partner)
        # Partner's winning the trick is no gain where the other card would have won it too.
        if why is not Why.LEADS_TO_PARTNER or two.gain(Fact.WINS_NOW, *two.us) > 0:
            yield two.cause(size, why, suit=card.suit, chances=chances)
    if not cards_above(view, card) and two.after.of(Fact.WINS, card) > 0.6:
        chances = two.chances(Fact.WINS, card)
        yield two.cause(two.gain(Fact.WINS, card), Why.TOP_CARD, suit=card.suit, chances=chances)
    if card.suit is other.suit and two.outranks(card, other):
        chances = two.chances(Fact.WINS_NOW, *two.us)
        yield two.cause(0.5 * (chances[0] - chances[1]), Why.HIGH_ENOUGH, chances=chances)
    if two.board.power(other) == LOW_ACE and other.rank == ACE:
        yield two.cause(9, Why.ACE_WOULD_BE_LOW)


def _on_following(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    view, board, best = two.view, two.board, winning(two.board.trick)
    ours = two.chances(Fact.WINS_NOW, *two.us)
    more, is_partners = ours[0] - ours[1], best.seat == two.partner
    if view.heads(card) and more > 0.06:
        why = Why.HEADS_THE_TRICK if card.suit is board.led else Why.TRUMPS_IT
        why = Why.HIGH_ENOUGH if view.heads(other) else Why.OVERTAKES if is_partners else why
        why = Why.WINS_IT if more > _SURE and why is not Why.OVERTAKES else why
        yield two.cause(more, why, seat=best.seat, suit=board.led, chances=ours)
    if view.heads(other) and not view.heads(card):
        kept = two.after.of(Fact.WINS, other)
        if is_partners and ours[0] > 0.5:
            yield two.cause(kept + more, Why.PARTNER_IS_WINNING, seat=best.seat)
        elif (theirs := two.chances(Fact.WINS_NOW, two.partner))[0] > 0.45 and not is_partners:
            yield two.cause(0.1 + 0.6 * kept, Why.LEAVES_TO_PARTNER, chances=theirs)
        elif kept > 0.4:
            why = Why.NO_TEN_YET if _awaits_a_ten(two, card, other) else Why.DUCKS
            yield two.cause(0.6 * kept, why, card=other, chances=(kept, ours[1]))
    if card.suit is other.suit and two.outranks(other, card) and view.heads(card):
        kept, both = two.after.of(Fact.WINS, other), two.gain(Fact.WINS, card, other)
        if two.after.of(Fact.WINS_NOW, two.me) > 0.6:
            yield two.cause(0.8 * both, Why.OFTEN_ENOUGH)
        elif kept > 0.6:
            size = 0.6 * (both + two.gain(Fact.WINS_NOW, two.partner))
            yield two.cause(size, Why.TRIES_LOWER, chances=(kept, 0))
    if card.suit is other.suit is board.led and two.outranks(card, other) and more < 0.06:
        freed = two.gain(Fact.WINS_IN, (two.partner, card.suit))
        yield two.cause(freed, Why.UNBLOCKS, suit=card.suit)
    is_discard = card.suit not in (board.led, view.trump)
    if is_discard and other.suit not in (card.suit, view.trump) and _may_trump_later(two, card):
        yield two.cause(two.gain(Fact.RUFFS, two.me), Why.SHORTENS, suit=card.suit)


def _may_trump_later(two: Comparison, card: Card) -> bool:
    """Whether somebody can still lead this card's suit, and the seat has a trump for it."""
    view = two.view
    return bool(of_suit(view.unseen(), card.suit) and of_suit(view.hand, view.trump))


def _awaits_a_ten(two: Comparison, *own: Card) -> bool:
    board = two.board
    in_question = (*own, *(play.card for play in board.trick))
    is_bare = not board.rules.has_pile and not any(map(board.is_prize, in_question))
    return is_bare and any(map(board.is_prize, two.view.unseen()))


def _in_the_hand(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    """Which of the seat's own cards win more often."""
    view, on_lead = two.view, not two.board.trick
    # Nobody spends the higher card of a suit in order to keep the lower.
    if not (card.suit is other.suit and two.outranks(card, other)):
        kept = two.chances(Fact.WINS, other)
        yield two.cause(kept[0] - kept[1], Why.KEEPS_A_WINNER, card=other, chances=kept)
    for each in view.hand:
        gain, above = two.gain(Fact.WINS, each), cards_above(view, each)
        if each in (card, other) or (each.suit is view.trump and not on_lead):
            continue
        if on_lead and each.suit is card.suit and above and cards_above(view, card):
            yield two.cause(gain, Why.SETS_UP, card=each)
        elif (
            each.suit is other.suit is not card.suit
            and 0 < above <= 2
            and two.outranks(each, other)
        ):
            why = Why.WAITS_IN_SUIT if on_lead else Why.GUARDS
            yield two.cause(1.1 * gain, why, suit=each.suit, card=each)
    if not on_lead and other.suit not in (card.suit, view.trump) and len(two.held_with(other)) > 1:
        longer = two.gain(Fact.WINS_IN, (two.me, other.suit))
        yield two.cause(0.9 * longer, Why.KEEPS_LENGTH, suit=other.suit)


def _for_the_pile(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    board, stake = two.board, two.stake
    ours, theirs = (two.chances(Fact.PICKS_UP_NOW, *team) for team in (two.us, two.them))
    if ours[0] - ours[1] > _OFTEN:
        why = Why.PICKS_UP if _is_sure(two, card) else Why.MAY_PICK_UP
        why = Why.LEAVES_PICK_UP if board.trick else why
        if not board.trick or two.view.heads(other):
            yield two.cause(stake * (ours[0] - ours[1]), why, count=stake, chances=ours)
    if theirs[1] - theirs[0] > _OFTEN / 2 and board.run:
        details = {
            "seat": board.run.seat,
            "count": stake,
            "chances": (1 - theirs[0], 1 - theirs[1]),
        }
        yield two.cause(stake * (theirs[1] - theirs[0]), Why.STOPS_PICK_UP, **details)
    is_passed_up = two.gain(Fact.PICKS_UP_NOW, two.me) < -_OFTEN and stake < TRICKS_TO_WIN
    if is_passed_up and two.after.of(Fact.WINS, other) > 0.4:
        later = (
            two.after.of(Fact.COLLECTS, other) - two.instead.of(Fact.PICKS_UP_NOW, two.me) * stake
        )
        yield two.cause(later, Why.PILE_TOO_SMALL, card=other, count=stake)
    if max(ours[0] - ours[1], theirs[1] - theirs[0]) <= _OFTEN and _could_pair(two):
        yield from _for_a_run(two)
    if two.instead.of(Fact.WINS, other) > 0.4 and two.after.of(Fact.WINS, other) > 0.4:
        yield _for_keeping(two, other)


def _for_a_run(two: Comparison) -> Iterator[Cause]:
    """Nobody picks up with this trick, but its winner may with the next."""
    chances = two.chances(Fact.NEXT_PICK_UP, *two.us)
    pile = (chances[0] - chances[1]) * (two.stake + 2)
    wins_it_oneself = two.gain(Fact.WINS_NOW, two.me) > _OFTEN
    if two.gain(Fact.WINS_NOW, *two.us) > _OFTEN:
        is_mine = two.gain(Fact.NEXT_PICK_UP, two.me) > two.gain(Fact.NEXT_PICK_UP, two.partner)
        why = Why.STARTS_RUN if is_mine and wins_it_oneself else Why.DENIES_RUN
        yield two.cause(pile, why, chances=chances)
    elif wins_it_oneself and two.board.trick:
        yield two.cause(pile, Why.STARTS_RUN, chances=chances)


def _for_keeping(two: Comparison, other: Card) -> Cause:
    """The other card would win a trick now, and does more for the pile later."""
    board, size = two.board, 0.35 * two.gain(Fact.COLLECTS, other)
    if (last := two.after.of(Fact.WINS_LAST, other)) > 0.45:
        return two.cause(max(size, 0.5 * last), Why.KEEPS_FOR_LAST, card=other)
    if board.trump is None and board.after(other).trump is None:
        return two.cause(size, Why.NO_RUNG_YET, card=other)
    if board.trick_number + 1 < board.rules.first_pickup:
        return two.cause(
            size, Why.TOO_EARLY_FOR_WINNERS, card=other, count=board.rules.first_pickup
        )
    return two.cause(size, Why.HOLDS_FOR_PICK_UP, card=other)


def _for_the_tens(two: Comparison, card: Card, other: Card) -> Iterator[Cause]:
    board, size = two.board, 3 * two.gain(Fact.TENS, team_of(two.me))
    ours = two.chances(Fact.WINS_NOW, *two.us)
    if board.is_prize(other) and not board.is_prize(card) and ours[1] < 0.7:
        yield two.cause(size, Why.KEEPS_THE_TEN, card=other)
    if board.is_prize(card) and two.after.of(Fact.WINS_NOW, two.partner) > 0.6:
        yield two.cause(size, Why.TEN_TO_PARTNER, seat=two.partner)
    if board.is_prize(card) and two.after.of(Fact.WINS_NOW, two.me) > 0.8:
        yield two.cause(size, Why.BANKS_THE_TEN)
    on_table = any(board.is_prize(play.card) for play in board.trick)
    if on_table and ours[0] - ours[1] > _OFTEN:
        yield two.cause(size, Why.WINS_A_TEN, chances=ours)


def _is_sure(two: Comparison, card: Card) -> bool:
    trumps_out = of_suit(two.view.unseen(), two.board.trump)
    cannot_lose = card.suit is two.board.trump or not trumps_out
    is_top = not cards_above(two.view, card)
    return is_top and cannot_lose and two.after.of(Fact.PICKS_UP_NOW, two.me) > _SURE


def _could_pair(two: Comparison) -> bool:
    """Whether whoever wins this trick could pick up by winning the next."""
    board, number = two.board, two.board.trick_number + 1
    return number < HAND_SIZE and not block_at(board.rules, number, board.trump is not None)
