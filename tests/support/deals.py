"""Deals and matches from a few written words. Unless told otherwise seat 3 deals and seat 0 calls.

deal_of("trump H, AS 2S 3S 4S")              the hands are made to fit the cards played
deal_of("trump H, 2S", hands={1: "AS 3S"})   and to start with these cards
won_by("0012", rules_of("double-sar"))       these seats win the first four tricks
match_of(rules_of("hokm"), "0" * 7, "1")     a finished deal, and one under way
"""

import re

from msgspec.structs import replace

from engine.actions import Blind, Call, Hide, PlayOn, Reveal, parse_action
from engine.board import Board
from engine.cards import DECK, HAND_SIZE, SEATS, Card, Suit, next_seat, parse_cards, shuffled_hands
from engine.deal import Deal
from engine.house_rules import read_rules
from engine.house_rules.rules import Rules
from engine.match import Match
from engine.snapshot import Seat

SINGLE_SAR = Rules()
ONE_PERSON = (Seat("You"), Seat("East", "tips"), Seat("North", "tips"), Seat("West", "tips"))


def rules_of(preset="single-sar", **overrides):
    return read_rules({"preset": preset, **overrides})


def actions_of(script):
    return [parse_action(each) for each in re.findall(r"(?:trump |hide |play )?[\w-]+", script)]


def played(deal, script):
    """A deal, or a match, after these actions."""
    for action in actions_of(script):
        deal = deal.apply(action)
    return deal


def deal_of(script="", rules=SINGLE_SAR, *, hands=None, dealer=3, redeals=0):
    """The deal after `script`. `hands` gives, by seat, the first cards that it was dealt.

    The cards left over are shared out so that whoever fails to follow suit really is void,
    unless `hands` says otherwise.
    """
    board = Board.start(rules, dealer, redeals)
    held = [list(parse_cards((hands or {}).get(seat, ""))) for seat in SEATS]
    voids = _hand_out(board, actions_of(script), held)
    _fill(held, voids)
    assert sorted(card for hand in held for card in hand) == sorted(DECK), "a card is used twice"
    return played(Deal(board, tuple(map(tuple, held))), script)


def won_by(winners, rules=SINGLE_SAR, *, dealer=3):
    """A deal whose tricks go to these seats in turn, as far as they go or until play stops.

    Hearts are called. The tens fall in tricks 3, 6, 9 and 12, and the aces in trick 13.
    A team with the first seven plays on, if there are more winners.
    """
    rounds = [
        [Card(rank + suit) for rank in ranks]
        for suit in "SDCH"
        for ranks in ("5432", "9876", "KQJT")
    ]
    rounds.append(parse_cards("AH AS AD AC"))
    by_seat = [
        [cards[(seat - int(winner)) % 4] for seat in SEATS]
        for cards, winner in zip(rounds, winners.ljust(HAND_SIZE, "0"), strict=True)
    ]
    deal = Deal(Board.start(rules, dealer), tuple(zip(*by_seat, strict=True)))
    deal = deal.apply(Call(Suit.HEARTS))
    while not deal.outcome and len(deal.board.tricks) < len(winners):
        if deal.board.awaits_choice:
            deal = deal.apply(PlayOn())
        deal = deal.apply(by_seat[len(deal.board.tricks)][deal.board.turn])
    return deal


def match_of(rules, *deals, seats=ONE_PERSON):
    """A match of these deals. Each is a `Deal`, or the winners of its tricks as for `won_by`."""
    match = Match(rules, seats, id="0" * 32, started="2026-01-01T12:00:00Z")
    for deal in deals:
        if isinstance(deal, str):
            deal = won_by(deal, rules, dealer=match.result.next_dealer if match.deal else 3)
        match = match.dealt(deal.board.dealer, deal.dealt)
        for action in deal.actions:
            match = match.apply(action)
    return match


def random_stages(rules, rng, revoking=0.03):
    """Every stage of a shuffled deal under random play, the finished one included."""
    stages = [Deal(Board.start(rules, rng.choice(SEATS)), shuffled_hands(rng))]
    while not (deal := stages[-1]).outcome:
        view = deal.view(deal.board.turn)
        choices = view.allowed() if rng.random() < revoking else view.legal()
        stages.append(deal.apply(rng.choice(choices)))
    return stages


def view_on_turn(deal):
    return deal.view(deal.board.turn)


def with_unseen_cards_shuffled(deal, rng):
    """The same deal for the seat on turn, with the cards that it cannot see moved about."""
    view = view_on_turn(deal)
    unseen = [card for card in view.unseen() if card != deal.board.trump_card]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    dealt = tuple(tuple(swap.get(card, card) for card in deal.dealt[seat]) for seat in SEATS)
    return replace(deal, dealt=dealt, hidden=swap.get(deal.hidden, deal.hidden))


def _hand_out(board, actions, held):
    """Give each card of the script to the seat that plays it. Returns the voids that it needs."""
    caller, hidden = next_seat(board.dealer), None
    voids = [set() for _ in SEATS]
    for action in actions:
        card = action.card if isinstance(action, Hide) else action
        if isinstance(card, Card) and not any(card in hand for hand in held):
            held[board.turn].append(card)
        if isinstance(action, Reveal) or (isinstance(action, Card) and card.suit is not board.led):
            voids[board.turn].add(board.led)
        match action:
            case Hide(hidden):
                action = Hide()
            case Reveal():
                action = Reveal(hidden or DECK[0])
            case Blind():
                action = Blind(held[caller][6])
        board = board.after(action)
    return voids


def _fill(held, voids):
    spare = [card for card in DECK if not any(card in hand for hand in held)]
    for card in sorted(spare, key=lambda card: -sum(card.suit in out for out in voids)):
        able = [seat for seat in SEATS if len(held[seat]) < HAND_SIZE]
        seat = min(able, key=lambda seat: (card.suit in voids[seat], len(held[seat])))
        held[seat].append(card)


def on_the_brink(then=""):
    """Seat 0 has won six tricks, and the ace of trumps would pick up seven."""
    six = "AS 2S 3S 4S, KS 5S 6S 7S, QS 8S 9S TS, AD 2D 3D 4D, KD 5D 6D 7D, QD 8D 9D TD"
    rules = rules_of("double-sar", first_pickup=7)
    return deal_of(f"trump H, {six}, {then}", rules, hands={0: "AH 2C 3C 4C 5C 6C 7C"})
