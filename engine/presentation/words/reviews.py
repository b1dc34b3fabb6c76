"""What the review says of each moment."""

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.board import Phase
from engine.cards import Card, team_of
from engine.coach.hint import Hint
from engine.coach.review import Verdict, ending_of
from engine.coach.trial import Grade
from engine.coach.turning_point import TurningPoint
from engine.deal import Deal
from engine.language.speech import tr
from engine.outcome import Outcome
from engine.presentation.words import advice, endings, names
from engine.presentation.words.glossary import voice_of
from engine.snapshot import Snapshot


def moment(snapshot: Snapshot, outcome: Outcome | None) -> str:
    board = snapshot.view.board
    say = voice_of(board.rules)
    if outcome and outcome.winner is None:
        return tr("Redeal")
    if outcome:
        return (
            tr("We win the deal")
            if names.is_ours(snapshot, outcome.winner)
            else tr("They win the deal")
        )
    if board.phase is Phase.CALLING:
        return say("Choosing the rung")
    return tr("Trick {number}").format(number=board.trick_number)


def comment(
    snapshot: Snapshot, coming: Action | None, verdict: Verdict | None, rival: str = ""
) -> str:
    """`rival` is the name of another who played the snapshot's seat."""
    if coming is None:
        return ""
    sentences = [_deed(snapshot, coming, rival)]
    if verdict and verdict.hint:
        is_mistake = verdict.grade is Grade.MISTAKE
        better = (
            tr("Better: {instruction}.") if is_mistake else tr("A little better: {instruction}.")
        )
        instruction = advice.instruction(snapshot.view.board.rules, verdict.best)
        sentences.append(better.format(instruction=instruction))
        sentences.append(advice.reason_in_full(snapshot, verdict.hint))
    elif verdict and verdict.was_a_choice:
        sentences.append(tr("On what you knew, nothing was clearly better."))
    elif verdict:
        sentences.append(tr("There is no other choice."))
    return " ".join(sentences)


def from_their_seat(snapshot: Snapshot, name: str, played: Action, hint: Hint) -> str:
    """Why another player did something. `snapshot` is that player's own."""
    sentences = [tr("You sit where {name} sat, and see no more.").format(name=name)]
    instruction = advice.instruction(snapshot.view.board.rules, hint.action)
    advised = tr("{instruction}.") if hint.action == played else tr("Better: {instruction}.")
    sentences.append(advised.format(instruction=instruction))
    return " ".join([*sentences, advice.reason_in_full(snapshot, hint)])


def ending(deal: Deal, seat: int) -> str:
    """The first sentence of a deal's story."""
    prospect, board, team = ending_of(deal, seat), deal.board, team_of(seat)
    if prospect is None:
        return ""
    taken = names.taken(board.rules, (board.taken[team], board.taken[1 - team]))
    return tr("{ending} ({taken}).").format(
        ending=endings.likeliest(board.rules, prospect), taken=taken
    )


def turning_point(point: TurningPoint, seat: int) -> str:
    trick, is_ours = point.trick, team_of(point.trick.winner.seat) == team_of(seat)
    if not point.is_clear:
        return tr("No one trick turned it.")
    if trick.taken > 1:
        ours = tr("It turned at trick {number}, when we picked up {count} tricks.")
        theirs = tr("It turned at trick {number}, when they picked up {count} tricks.")
    elif trick.winner.card.suit is not trick.plays[0].card.suit:
        ours = tr("It turned at trick {number}, which we trumped with the {card}.")
        theirs = tr("It turned at trick {number}, which they trumped with the {card}.")
    else:
        ours = tr("It turned at trick {number}, which we won with the {card}.")
        theirs = tr("It turned at trick {number}, which they won with the {card}.")
    return (ours if is_ours else theirs).format(
        number=point.number, count=trick.taken, card=names.card_name(trick.winner.card)
    )


def own_part(deal: Deal, worst: Verdict | None) -> str:
    if worst is None:
        return tr("No choice cost you much.")
    board = deal.history()[worst.index].board
    if board.phase is Phase.CALLING:
        return tr("Your costliest choice was the call.")
    return tr("Your costliest choice came at trick {number}.").format(number=board.trick_number)


def accuracy(now: float | None, earlier: float | None) -> str:
    """`earlier` is from the measure that went by the share of good choices."""
    sentences = (
        (tr("Accuracy {share}."), now),
        (tr("By the old measure it was {share}."), earlier),
    )
    return " ".join(
        sentence.format(share=advice.percent(share))
        for sentence, share in sentences
        if share is not None
    )


def _deed(snapshot: Snapshot, action: Action, rival: str) -> str:
    say = voice_of(snapshot.view.board.rules)
    thing = ""
    match action:
        case Card():
            yours, theirs = tr("You play the {thing}."), tr("{name} plays the {thing}.")
            thing = names.card_name(action)
        case Hide(card):
            yours, theirs = tr("You hide the {thing}."), tr("{name} hides the {thing}.")
            thing = names.card_name(card) if card else ""
        case Call(suit):
            yours, theirs = tr("You call {thing}."), tr("{name} calls {thing}.")
            thing = names.suit_word(suit)
        case NoTrump(order):
            yours, theirs = tr("You call {thing}."), tr("{name} calls {thing}.")
            thing = names.order_title(order)
        case Stop():
            yours, theirs = tr("You stop."), tr("{name} stops.")
        case PlayOn():
            yours, theirs = tr("You play on."), tr("{name} plays on.")
        case Reveal():
            yours, theirs = say("You have the rung revealed."), say("{name} has the rung revealed.")
        case Blind():
            yours, theirs = tr("You call blind."), tr("{name} calls blind.")
        case Redeal():
            yours, theirs = tr("You take a redeal."), tr("{name} takes a redeal.")
    if rival and snapshot.view.on_turn:
        return theirs.format(name=rival, thing=thing)
    return names.about(snapshot, snapshot.view.board.turn, yours, theirs, thing=thing)
