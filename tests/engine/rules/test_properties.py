"""What holds in random play under any mix of options."""

import json
from itertools import count

from hypothesis import given, settings
from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.actions import Hide, Redeal
from engine.board import Phase
from engine.cards import DECK, HAND_SIZE, SEATS, Card, Suit
from engine.cli.bot_protocol import read_request
from engine.errors import IllegalError
from engine.host import TableHost
from engine.house_rules import changed, write_rules
from engine.record import read_record, write_record
from engine.snapshot import Request, Seat
from tests.support.deals import match_of, random_stages
from tests.support.strategies import rngs, rule_mixes

PEOPLE = tuple(Seat(name) for name in "ABCD")


@settings(max_examples=150)
@given(rule_mixes(), rngs)
def test_cards_and_tricks_are_conserved(rules, rng):
    for deal in random_stages(rules, rng)[1:]:
        board = deal.board
        if isinstance(board.last_action, Redeal):
            continue
        hands = [deal.view(seat).hand for seat in SEATS]
        cards = [*sum(hands, ()), *(play.card for play in board.plays()), deal.hidden]
        cards += [card for hand in deal.dealt for card in hand[board.cards_dealt :]]
        assert sorted(filter(None, cards)) == sorted(DECK)
        assert [board.cards_held(seat) for seat in SEATS] == list(map(len, hands))
        assert sum(board.collected) + len(board.pile) == len(board.tricks) <= HAND_SIZE
        tens = [sum(len(each.tens) for each in tricks) for tricks in (board.pile, board.tricks)]
        assert sum(board.tens) + tens[0] == tens[1]


@settings(max_examples=150)
@given(rule_mixes(revoke="prevent"), rngs)
def test_every_deal_ends_and_stopping_early_changes_no_result(rules, rng):
    deal = random_stages(rules, rng)[-1]
    assert deal.board.phase is Phase.OVER
    assert not any(deal.view(seat).allowed() for seat in SEATS)
    if deal.outcome.winner is None:
        return
    in_full = deal.history()[-1]
    in_full = replace(in_full, board=replace(in_full.board, rules=changed(rules, "stop", "never")))
    in_full = in_full.apply(deal.actions[-1])
    while not in_full.outcome:
        in_full = in_full.apply(rng.choice(in_full.view(in_full.board.turn).legal()))
    assert (in_full.outcome, sum(in_full.board.collected)) == (deal.outcome, HAND_SIZE)


def do_anything(host, rng):
    """One thing that the host offers: mostly an action, now and then a revoke or a request."""
    view = host.match.deal.view(host.match.deal.board.turn)
    if view.on_turn and not host.match.deal.revokes and rng.random() < 0.9:
        actions = view.allowed() if rng.random() < 0.1 else view.legal()
        return host.act(view.seat, host.think() if host.moves_next else rng.choice(actions))
    snapshots = list(map(host.snapshot, SEATS))
    offers = [
        (host.request, seat, request)
        for seat in SEATS
        for request in Request
        if request in snapshots[seat].requests and (request is not Request.UNDO or seat == 0)
    ]
    if not any(each.trick_waits for each in snapshots):
        offers += [(host.act, view.seat, action) for action in view.legal()]
    do, seat, what = rng.choice(offers)
    return do(seat, what)


@settings(max_examples=40)
@given(rule_mixes(), rngs)
def test_replay_equals_live_play(rules, rng):
    host = TableHost(match_of(rules, seats=PEOPLE), rng, clock=count(step=0.7).__next__)
    for _ in range(rng.randrange(150)):
        if not host.is_over:
            do_anything(host, rng)
    assert read_record(write_record(host.match)) == host.match


def with_secrets_moved(deal, seat, rng):
    """The same public play, with every card that `seat` has not seen dealt somewhere else."""
    view = deal.view(seat)
    shown = {deal.board.trump_card, *view.hand, view.hidden, *deal.played}
    if isinstance(deal.board.last_action, Redeal):
        shown.update(deal.dealt[deal.board.caller][: deal.board.cards_dealt])
    secret = [card for card in DECK if card not in shown]
    swap = dict(zip(secret, rng.sample(secret, len(secret)), strict=True))
    dealt = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.dealt)
    actions = tuple(
        Hide(swap.get(each.card, each.card)) if isinstance(each, Hide) else each
        for each in deal.actions
    )
    return dealt, actions


@settings(max_examples=150)
@given(rule_mixes(), rngs)
def test_a_snapshot_is_the_same_wherever_the_unseen_cards_lie(rules, rng):
    stages = random_stages(rules, rng)[:-1]
    seat = rng.choice(SEATS)
    for deal in (stages[0], rng.choice(stages[:9]), rng.choice(stages)):
        for _ in range(5):
            dealt, actions = with_secrets_moved(deal, seat, rng)
            try:
                twin = match_of(rules, replace(deal, dealt=dealt, actions=actions))
            except IllegalError:
                continue  # The play so far rules this layout out.
            if not twin.result and twin.deal.revokes == deal.revokes:
                assert TableHost(twin).snapshot(seat) == TableHost(match_of(rules, deal)).snapshot(
                    seat
                )


def cards_in(value):
    """Every card and suit that can be reached from `value`."""
    if isinstance(value, Card | Suit):
        return {value}
    if isinstance(value, Struct):
        value = astuple(value)
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | frozenset) else set()


@given(rule_mixes(), rngs)
def test_a_snapshot_holds_no_card_or_trump_that_the_seat_has_not_seen(rules, rng):
    stages = random_stages(rules, rng)[:-1]
    for deal in (*stages[:2], rng.choice(stages)):
        host, board = TableHost(match_of(rules, deal)), deal.board
        for seat in SEATS:
            size = 5 if rules.starts_from_five and not board.tricks_from_five else 13
            seen = {*deal.dealt[seat][:size], *deal.played, board.trump_card, board.trump}
            if board.phase is Phase.CALLING:
                seen = set(deal.dealt[seat][: rules.call_from]) if seat == board.caller else set()
            assert cards_in(host.snapshot(seat)) <= seen
        assert not (board.face_down and (board.trump or board.trump_card))


@given(rule_mixes(), rngs)
def test_the_bot_protocol_rebuilds_exactly_the_seats_view(rules, rng):
    stages = random_stages(rules, rng)[:-1]
    for deal in (stages[0], stages[-1], *rng.choices(stages, k=3)):
        board, seat = deal.board, deal.board.turn
        actions = [
            chosen if isinstance(chosen, Hide) and seat == board.caller else heard
            for chosen, heard in zip(deal.actions, board.actions, strict=True)
        ]
        size = board.cards_dealt
        request = {
            "rules": write_rules(rules),
            "dealer": board.dealer,
            "seat": seat,
            "hand": " ".join(deal.dealt[seat][:size]),
            "actions": list(map(str, actions)),
            "score": {},
        }
        assert read_request(json.dumps(request).encode()) == deal.view(seat)
