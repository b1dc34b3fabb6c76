"""What the review says of each moment."""

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.board import Phase
from engine.cards import Card
from engine.coach.review import Verdict
from engine.outcome import Outcome
from engine.snapshot import Snapshot
from engine.words import advice, names
from engine.words.voice import tr, voice_of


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


def comment(snapshot: Snapshot, coming: Action | None, verdict: Verdict | None) -> str:
    if coming is None:
        return ""
    sentences = [_deed(snapshot, coming)]
    if verdict and verdict.reason:
        sentences += _better(snapshot, verdict)
        sentences.append(advice.reason(snapshot, verdict.reason))
    elif verdict and verdict.was_a_choice:
        sentences.append(tr("On what you knew, nothing was clearly better."))
    elif verdict:
        sentences.append(tr("There is no other choice."))
    return " ".join(sentences)


def summary(is_whole: bool, has_marks: bool, accuracy: float | None) -> str:
    if not is_whole:
        return tr("The analysis was stopped.")
    if accuracy is None:
        return tr("You had no choice to make.")
    if has_marks:
        return tr("Accuracy {share}. The costliest choices:").format(share=advice.percent(accuracy))
    return tr("Accuracy {share}. No choice cost you much.").format(share=advice.percent(accuracy))


def _better(snapshot: Snapshot, verdict: Verdict) -> list[str]:
    rules = snapshot.view.board.rules
    say = voice_of(rules)
    sentences = []
    if verdict.loss >= 0.005:
        sentences.append(
            tr("Our chance falls from {before} to {after}.").format(
                before=advice.percent(verdict.chance + verdict.loss),
                after=advice.percent(verdict.chance),
            )
        )
    if verdict.court_loss >= 0.005:
        sentence = say("It costs {share} of a court.")
        sentences.append(sentence.format(share=advice.percent(verdict.court_loss)))
    better = (
        tr("Better: {instruction}.") if verdict.cost >= 1 else tr("A little better: {instruction}.")
    )
    return [*sentences, better.format(instruction=advice.instruction(rules, verdict.best))]


def _deed(snapshot: Snapshot, action: Action) -> str:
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
        case Reveal():
            yours, theirs = say("You have the rung revealed."), say("{name} has the rung revealed.")
        case Blind():
            yours, theirs = tr("You call blind."), tr("{name} calls blind.")
        case Redeal():
            yours, theirs = tr("You take a redeal."), tr("{name} takes a redeal.")
    return names.about(snapshot, snapshot.view.board.turn, yours, theirs, thing=thing)
