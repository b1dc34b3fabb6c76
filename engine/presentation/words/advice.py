"""What the coach says."""

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.cards import Card
from engine.coach.hint import Hint
from engine.coach.payoff import Aim
from engine.coach.trial import Grade
from engine.coach.why import Reason, Why
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import AT_SEVEN, card_name, order_title, player, suit_word
from engine.presentation.words.reasons import COURTS, LEVEL_WITH_CARD, SENTENCES
from engine.snapshot import Snapshot

GRADES = {
    Grade.BEST: ("!", phrase("best")),
    Grade.AS_GOOD: ("=", phrase("as good")),
    Grade.WORSE: ("?", phrase("worse")),
    Grade.MISTAKE: ("??", phrase("a mistake")),
}
"""Each has a mark that fits on the edge of a card, and a name."""

_PAYOFFS = {
    Aim.DEAL: phrase("Overall, this wins the deal {chance} of the time, against {instead}."),
    Aim.MAKING: SENTENCES[Why.GOES_FOR_COURT],
    Aim.SAVING: SENTENCES[Why.SAVES_COURT],
    Aim.SWEEPING: phrase(
        "Overall, this wins all thirteen {chance} of the time, against {instead}."
    ),
    Aim.STOPPING_SWEEP: phrase(
        "That keeps the opponents from all thirteen {chance} of the time, against {instead}."
    ),
}


def reason(snapshot: Snapshot, hint: Hint) -> str:
    """It always names the card that the advice is compared with."""
    say, given = voice_of(snapshot.view.board.rules), hint.reason
    is_card = isinstance(given.other, Card)
    sentence = LEVEL_WITH_CARD if given.why is Why.LEVEL and is_card else SENTENCES[given.why]
    told = [filled(snapshot, sentence, given)]
    if given.why is Why.DID_BEST and hint.payoff:
        told = [payoff(snapshot.view.board.rules, hint)]
    if court := COURTS.get(given.court or given.why):
        told.insert(0, say(court))
    if hint.rival and is_card and "{other}" not in sentence:
        told.insert(0, filled(snapshot, phrase("It is better than the {other}."), given))
    return " ".join(told)


def payoff(rules: Rules, hint: Hint) -> str:
    if not hint.payoff:
        return ""
    aim, chance, instead = hint.payoff
    return voice_of(rules)(_PAYOFFS[aim]).format(chance=percent(chance), instead=percent(instead))


def reason_in_full(snapshot: Snapshot, hint: Hint) -> str:
    """With what it comes to, where there is room for that."""
    told, gain = reason(snapshot, hint), payoff(snapshot.view.board.rules, hint)
    return told if gain in told else f"{told} {gain}"


def legend(hint: Hint) -> str:
    """Of the marks that it puts on the choices."""
    used = (each for grade, each in GRADES.items() if grade in hint.grades.values())
    return "   ".join(f"{mark}\N{NO-BREAK SPACE}{tr(name)}" for mark, name in used)


def graded(rules: Rules, hint: Hint) -> dict[Action, str]:
    """Every choice with its grade, from the best down."""
    order = list(Grade)
    ranked = sorted(
        hint.grades, key=lambda it: (order.index(hint.grades[it]), -hint.prospects[it].won)
    )
    return {
        action: tr("{name}: {greeting}").format(
            name=instruction(rules, action), greeting=tr(GRADES[hint.grades[action]][1])
        )
        for action in ranked
    }


def filled(snapshot: Snapshot, sentence: str, given: Reason) -> str:
    say = voice_of(snapshot.view.board.rules)
    other = given.other.card if isinstance(given.other, Hide) else given.other
    return say(sentence).format(
        name=player(snapshot, given.seat) if given.seat is not None else "",
        suit=suit_word(given.suit) if given.suit else "",
        card=card_name(given.card) if given.card else "",
        count=given.count,
        other=card_name(other) if isinstance(other, Card) else "",
        rival=suit_word(other.suit) if isinstance(other, Card | Call) else "",
        chance=percent(given.chances[0]),
        instead=percent(given.chances[1]),
    )


def instruction(rules: Rules, action: Action) -> str:
    """The action as something to do, such as "Play the ace of clubs"."""
    say = voice_of(rules)
    match action:
        case Card():
            return tr("Play the {card}").format(card=card_name(action))
        case Call(suit):
            return tr("Call {suit}").format(suit=suit_word(suit))
        case NoTrump(order):
            return tr("Call {suit}").format(suit=order_title(order))
        case Stop() | PlayOn():
            return tr(AT_SEVEN[action])
        case Hide(card):
            return tr("Hide the {card}").format(card=card_name(card) if card else "")
        case Reveal():
            return say("Reveal the rung")
        case Blind():
            return tr("Call blind")
        case Redeal():
            return tr("Take a redeal")


def percent(chance: float) -> str:
    return tr("{number}%").format(number=round(100 * chance))
