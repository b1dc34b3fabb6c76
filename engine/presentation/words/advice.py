"""What the coach says."""

from engine.actions import Action, Blind, Call, Hide, NoTrump, PlayOn, Redeal, Reveal, Stop
from engine.cards import Card
from engine.coach.hint import Aim
from engine.coach.why import Reason, Why
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import AT_SEVEN, card_name, order_title, player, suit_word
from engine.presentation.words.reasons import COURTS, LEVEL_WITH_CARD, SENTENCES
from engine.snapshot import Snapshot

_AIMS = {
    Aim.DEAL: phrase("Figures: your chance to win the deal."),
    Aim.MAKING: phrase("Figures: your chance to make the court."),
    Aim.SAVING: phrase("Figures: your chance to save the court."),
}


def reason(snapshot: Snapshot, given: Reason) -> str:
    say = voice_of(snapshot.view.board.rules)
    is_card = isinstance(given.other, Card)
    sentence = LEVEL_WITH_CARD if given.why is Why.LEVEL and is_card else SENTENCES[given.why]
    text, court = filled(snapshot, sentence, given), COURTS.get(given.court or given.why)
    return f"{say(court)} {text}" if court else text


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


def aim(rules: Rules, given: Aim) -> str:
    return voice_of(rules)(_AIMS[given])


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
