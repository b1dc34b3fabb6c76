"""What the panels say about the position."""

from math import ceil

from engine.actions import Blind, Redeal, Reveal
from engine.board import Board, Phase
from engine.cards import ACE, HAND_SIZE, of_suit, team_of
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words import captions
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import (
    about,
    card_name,
    game_name,
    is_ours,
    order_meaning,
    order_title,
    ours_first,
    player,
    suit_title,
    suit_word,
)
from engine.score import Score, progress
from engine.snapshot import Request, Snapshot
from engine.tricks import Block, block_at
from engine.view import Refusal, View


def prompt(snapshot: Snapshot) -> str:
    """Whose turn it is, and what the player has to do."""
    view, board = snapshot.view, snapshot.view.board
    say = voice_of(board.rules)
    if Request.CORRECT in snapshot.requests:
        return say("You did not follow suit. Left to stand, it costs a court.")
    if snapshot.trick_waits:
        return tr("One moment…")
    if board.phase is Phase.OVER:
        return ""
    if snapshot.automatic:
        return tr("Playing out the deal")
    if board.awaits_choice:
        deciding = tr("{name} is deciding whether to play on")
        return "" if view.on_turn else deciding.format(name=player(snapshot, board.turn))
    if not view.on_turn:
        calling = board.phase is Phase.CALLING
        sentence = say("{name} is choosing the rung") if calling else tr("{name} to play")
        return sentence.format(name=player(snapshot, board.turn))
    if board.phase is Phase.CALLING:
        hides = board.rules.trump == "hidden"
        return say("Choose a card to lay face down: its suit is the rung") if hides else ""
    return _own_turn(view)


def _own_turn(view: View) -> str:
    board = view.board
    say = voice_of(board.rules)
    if not view.hand:
        return say("The last trick: turn up your rung")
    if board.led and not view.legal_cards():
        return say("You have no {suit}, so the rung must be revealed").format(
            suit=suit_word(board.led)
        )
    if Redeal() in view.legal():
        return tr("No picture card: lead, or take a redeal")
    if board.must_trump and board.trump and of_suit(view.hand, board.trump):
        return say("You asked for the rung, so you must play {suit}").format(
            suit=suit_word(board.trump)
        )
    if board.must_trump:
        return tr("You hold no trump, so play any card")
    if board.led is None:
        return tr("Your lead")
    if of_suit(view.hand, board.led):
        return tr("Your turn: follow {suit}").format(suit=suit_word(board.led))
    if Reveal() in view.legal():
        sentence = say("No {suit}: discard, or reveal and trump")
    elif board.trump is None and board.rules.nobody_calls:
        sentence = say("You have no {suit}: the suit you play becomes the rung")
    else:
        sentence = tr("You have no {suit}: play any card")
    return sentence.format(suit=suit_word(board.led))


def complaint(view: View, refusal: Refusal) -> str:
    """Why the card that the player tried cannot be played."""
    board = view.board
    if refusal is Refusal.FOLLOW_SUIT and board.led:
        sentence = tr("You still hold {suit}, so you must follow suit")
        return sentence.format(suit=suit_word(board.led))
    return voice_of(board.rules)(refusal.value)


def trump(snapshot: Snapshot) -> tuple[str, str]:
    """The suit, and how it came to be trump."""
    board = snapshot.view.board
    say = voice_of(board.rules)
    if board.order:
        return order_title(board.order), order_meaning(board.order)
    if board.trump is None:
        if board.rules.nobody_calls:
            return say("No rung yet"), tr("The first card off suit sets it")
        if board.face_down:
            yours, theirs = tr("You laid it face down"), tr("{name} laid it face down")
            return say("Hidden rung"), about(snapshot, board.caller, yours, theirs)
        yours, theirs = say("You are the caller"), say("{name} is the caller")
        return say("No rung yet"), about(snapshot, board.caller, yours, theirs)
    seat = board.caller
    if board.rules.nobody_calls:
        seat = next(play.seat for play in board.plays() if play.card == board.trump_card)
        yours, theirs = say("Rung, set by you"), say("Rung, set by {name}")
    elif board.rules.trump == "hidden":
        yours, theirs = say("Rung, hidden by you"), say("Rung, hidden by {name}")
    elif isinstance(board.actions[0], Blind):
        yours, theirs = say("Rung, called blind by you"), say("Rung, called blind by {name}")
    else:
        yours, theirs = say("Rung, called by you"), say("Rung, called by {name}")
    return suit_title(board.trump), about(snapshot, seat, yours, theirs)


def about_to_pick_up(board: Board) -> int | None:
    """The seat that takes the pile by winning this trick, where only one seat can."""
    is_open = board.phase is Phase.PLAYING and board.trick_number < HAND_SIZE
    return board.run.seat if is_open and board.run and not board.run_block() else None


def pile_side(snapshot: Snapshot) -> str:
    """Whose the pile would be: "us", "them", or nobody's yet."""
    taker = about_to_pick_up(snapshot.view.board)
    return "" if taker is None else "us" if is_ours(snapshot, team_of(taker)) else "them"


def trick_number(board: Board) -> str:
    """Of the trick on the table. After the deal, of the last one played."""
    number = len(board.tricks) + (board.phase is not Phase.OVER or bool(board.trick))
    return tr("Trick {number}").format(number=max(1, number))


def pile(snapshot: Snapshot) -> str:
    """Who could take the pile next."""
    board = snapshot.view.board
    if board.phase is Phase.OVER:
        return ""
    if board.trick_number >= HAND_SIZE:
        return tr("The last trick takes it")
    if board.run is None:
        return _to_a_new_pair(board)
    if block := board.run_block():
        return captions.block(board.rules, block)
    if board.rules.ace_rule == "no-pickup" and board.run.card.rank == ACE:
        yours = tr("You take it by winning this trick, but not with an ace")
        theirs = tr("{name} takes it by winning this trick, but not with an ace")
    else:
        yours = tr("You take it by winning this trick")
        theirs = tr("{name} takes it by winning this trick")
    return about(snapshot, board.run.seat, yours, theirs)


def _to_a_new_pair(board: Board) -> str:
    """What winning this trick and the next would do."""
    rules, second = board.rules, board.trick_number + 1
    is_trump_known = all(play.trump_known for play in board.trick) and bool(board.trump)
    block = block_at(rules, second, is_trump_known)
    if second == HAND_SIZE or block is Block.TWELFTH:
        return tr("The last trick takes it")
    if block:
        return captions.block(rules, block)
    if rules.ace_rule == "no-pickup":
        return tr("Win two in a row to take it, but not with two aces")
    return tr("Win two in a row to take it")


def rule_note(snapshot: Snapshot) -> str:
    """The house rule that has just changed the play. It stays up for a trick, at any speed."""
    board = snapshot.view.board
    last = board.tricks[-1] if board.tricks else None
    recent = (*(last.plays if last else ()), *board.trick)
    notes = []
    if board.trump_card and (not last or not last.plays[0].trump_known):
        say = voice_of(board.rules)
        notes.append(say("The {card} made the rung.").format(card=card_name(board.trump_card)))
    if any(play.is_low_ace for play in recent):
        notes.append(tr("A second ace running is low."))
    if last and last.block:
        sentence = tr("Trick {number} was a second win. {rule}.")
        rule = captions.block(board.rules, last.block)
        notes.append(sentence.format(number=len(board.tricks), rule=rule))
    return "\n".join(notes)


def match_heading(snapshot: Snapshot) -> str:
    return tr("{game} · {progress}").format(
        game=game_name(snapshot.view.board.rules, snapshot.rules_name),
        progress=match_progress(snapshot),
    )


def match_score(snapshot: Snapshot) -> str:
    rules, score = snapshot.view.board.rules, snapshot.score
    say = voice_of(rules)
    if rules.match_end == "points":
        return tr("Points {0} – {1}").format(*ours_first(snapshot, score.points))
    pairs = (*ours_first(snapshot, score.deals), *ours_first(snapshot, score.courts))
    return say("Deals {0} – {1}, courts {2} – {3}").format(*pairs)


def match_progress(snapshot: Snapshot) -> str:
    return progress_text(snapshot.view.board.rules, snapshot.view.score, snapshot.elapsed_s)


def progress_text(rules: Rules, score: Score, elapsed_s: float) -> str:
    """For the deal that begins at `score`."""
    say = voice_of(rules)
    target, number = rules.match_target, sum(score.deals) + 1
    match rules.match_end:
        case "courts":
            sentence = say("first court wins") if target == 1 else say("first to {target} courts")
        case "points":
            sentence = tr("first point wins") if target == 1 else tr("first to {target} points")
        case "deals":
            sentence = tr("deal {number} of {target}") if number <= target else tr("deciding deal")
        case "minutes":
            number = ceil(target - progress(rules, score, elapsed_s))
            sentence = tr("{number} min left") if number > 0 else tr("time is up")
    return sentence.format(number=number, target=target)


def role(snapshot: Snapshot, seat: int) -> str:
    board = snapshot.view.board
    say = voice_of(board.rules)
    if seat == board.caller and not board.rules.nobody_calls:
        return say("Caller")
    return tr("Dealer") if seat == board.dealer else ""
