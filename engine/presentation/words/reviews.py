"""What the review says of each moment."""

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.board import Phase
from engine.cards import Card
from engine.coach.hint import Hint
from engine.coach.review import TurningPoint, Verdict
from engine.language.speech import tr
from engine.outcome import Outcome
from engine.presentation.words import advice, names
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
    if verdict and verdict.reason:
        sentences += _better(snapshot, verdict)
        sentences.append(advice.reason(snapshot, verdict.reason))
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
    return " ".join([*sentences, advice.reason(snapshot, hint.reason)])


def turning_point(point: TurningPoint) -> str:
    return tr(
        "The deal turned at trick {number}: our chance went from {before} to {after}."
    ).format(
        number=point.trick_number,
        before=advice.percent(point.before),
        after=advice.percent(point.after),
    )


def summary(is_whole: bool, has_marks: bool) -> str:
    if not is_whole:
        return tr("The analysis was stopped.")
    return tr("Your costliest choices:") if has_marks else tr("No choice cost you much.")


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


def _better(snapshot: Snapshot, verdict: Verdict) -> list[str]:
    rules = snapshot.view.board.rules
    say = voice_of(rules)
    changes = []
    if verdict.prospects:
        had, missed = verdict.prospects
        if verdict.loss >= 0.005:
            changes.append((tr("Our chance falls from {before} to {after}."), missed.won, had.won))
        making = missed.court_for - had.court_for
        if verdict.court_loss >= 0.01 and 2 * making > verdict.court_loss:
            sentence = say("Our chance of a court falls from {before} to {after}.")
            changes.append((sentence, missed.court_for, had.court_for))
        elif verdict.court_loss >= 0.01:
            sentence = say("Their chance of a court rises from {before} to {after}.")
            changes.append((sentence, missed.court_against, had.court_against))
    sentences = [
        sentence.format(before=advice.percent(before), after=advice.percent(after))
        for sentence, before, after in changes
    ]
    better = (
        tr("Better: {instruction}.") if verdict.cost >= 1 else tr("A little better: {instruction}.")
    )
    return [*sentences, better.format(instruction=advice.instruction(rules, verdict.best))]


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
