"""What the table says as things happen."""

from engine.cards import HAND_SIZE, Order, Suit
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import about, card_name, order_title, suit_word
from engine.snapshot import Snapshot
from engine.tricks import Block, Trick


def shuffle(snapshot: Snapshot) -> str:
    return about(snapshot, snapshot.view.board.dealer, tr("You shuffle"), tr("{name} shuffles"))


def cut(snapshot: Snapshot) -> str:
    return about(snapshot, snapshot.view.board.caller, tr("You cut"), tr("{name} cuts"))


def deal(snapshot: Snapshot) -> str:
    return about(snapshot, snapshot.view.board.dealer, tr("You deal"), tr("{name} deals"))


def call(snapshot: Snapshot, suit: Suit) -> str:
    yours, theirs = tr("You call {suit}"), tr("{name} calls {suit}")
    return about(snapshot, snapshot.view.board.caller, yours, theirs, suit=suit_word(suit))


def no_trumps(snapshot: Snapshot, order: Order) -> str:
    yours, theirs = tr("You call {suit}"), tr("{name} calls {suit}")
    return about(snapshot, snapshot.view.board.caller, yours, theirs, suit=order_title(order))


def seeking_the_ace(snapshot: Snapshot) -> str:
    say = voice_of(snapshot.view.board.rules)
    return say("The first ace makes the caller")


def first_ace(snapshot: Snapshot) -> str:
    say = voice_of(snapshot.view.board.rules)
    yours = say("You have the first ace, and are the caller")
    theirs = say("{name} has the first ace, and is the caller")
    return about(snapshot, snapshot.view.board.caller, yours, theirs)


def at_seven(snapshot: Snapshot) -> str:
    board = snapshot.view.board
    say = voice_of(board.rules)
    if board.played_on:
        yours, theirs = tr("You play on for all thirteen"), tr("{name} plays on for all thirteen")
    else:
        yours, theirs = say("You stop and take the court"), say("{name} stops and takes the court")
    return about(snapshot, board.turn, yours, theirs)


def hide(snapshot: Snapshot) -> str:
    say = voice_of(snapshot.view.board.rules)
    yours, theirs = say("You lay the rung face down"), say("{name} lays the rung face down")
    return about(snapshot, snapshot.view.board.caller, yours, theirs)


def blind(snapshot: Snapshot, suit: Suit) -> str:
    yours = tr("You call blind, and your seventh card makes it {suit}")
    theirs = tr("{name} calls blind, and the seventh card makes it {suit}")
    return about(snapshot, snapshot.view.board.caller, yours, theirs, suit=suit_word(suit))


def reveal(snapshot: Snapshot, suit: Suit) -> str:
    say = voice_of(snapshot.view.board.rules)
    yours = say("You have the rung revealed: it is {suit}!")
    theirs = say("{name} has the rung revealed: it is {suit}!")
    return about(snapshot, snapshot.view.board.turn, yours, theirs, suit=suit_word(suit))


def redeal(snapshot: Snapshot) -> str:
    yours = tr("You show your five cards and take a redeal")
    theirs = tr("{name} shows five poor cards and takes a redeal")
    if snapshot.view.board.cards_dealt == HAND_SIZE:
        yours = tr("You show a hand with no picture and take a redeal")
        theirs = tr("{name} shows a hand with no picture and takes a redeal")
    return about(snapshot, snapshot.view.board.caller, yours, theirs)


def notable_card(snapshot: Snapshot) -> str:
    """What a house rule made of the card just played, if anything."""
    board = snapshot.view.board
    play = board.trick[-1]
    if play.is_low_ace:
        return tr("A second ace running is low: it ranks below the two")
    if board.rules.nobody_calls and play.card == board.trump_card:
        say = voice_of(board.rules)
        yours, theirs = (
            say("Your {card} sets the rung!"),
            say("{name} sets the rung with the {card}!"),
        )
        return about(snapshot, play.seat, yours, theirs, card=card_name(play.card))
    return ""


def trick_won(snapshot: Snapshot, trick: Trick) -> str:
    if trick.block:
        return block(snapshot.view.board.rules, trick.block)
    return about(snapshot, trick.winner.seat, tr("You win the trick"), tr("{name} wins the trick"))


def pick_up(snapshot: Snapshot, trick: Trick) -> str:
    yours, theirs = tr("You pick up {count} tricks"), tr("{name} picks up {count} tricks")
    return about(snapshot, trick.winner.seat, yours, theirs, count=trick.taken)


def block(rules: Rules, rule: Block) -> str:
    match rule:
        case Block.TOO_EARLY:
            return tr("No pick-up before trick {number}").format(number=rules.first_pickup)
        case Block.TWELFTH:
            return tr("No pick-up on the twelfth trick")
        case Block.TWO_ACES:
            return tr("No pick-up with two aces")
        case Block.BEFORE_TRUMP:
            say = voice_of(rules)
            return say("No pick-up until both wins come after the rung is known")


def revoke_found(snapshot: Snapshot) -> str:
    assert snapshot.result is not None and snapshot.result.revoke is not None
    revoke = snapshot.result.revoke
    return about(
        snapshot,
        revoke.seat,
        tr("You held {suit} in trick {number}, and did not follow suit."),
        tr("{name} held {suit} in trick {number}, and did not follow suit."),
        suit=suit_word(revoke.suit),
        number=revoke.trick_number,
    )
