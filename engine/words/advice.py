"""What the coach says."""

from engine.actions import Action, Blind, Call, Hide, Redeal, Reveal
from engine.cards import Card
from engine.coach.reasons import Reason, Why
from engine.rules import Rules
from engine.snapshot import Snapshot
from engine.wording import phrase
from engine.words.names import card_name, player, suit_word
from engine.words.voice import tr, voice_of

_REASONS = {
    Why.NO_CHOICE: phrase("There is no other choice."),
    Why.LONGEST_SUIT: phrase("Your longest suit is {suit}: you hold {count} of them."),
    Why.HIGHEST_CARD: phrase("None of your five is higher than the {card}."),
    Why.POOR_FIVE: phrase("No suit among these five is long."),
    Why.CHANCE_TO_TRUMP: phrase("{name} is winning, and only a trump can change that for you."),
    Why.PICKS_UP: phrase("This wins twice running and takes {count} tricks."),
    Why.MAY_PICK_UP: phrase(
        "Unless it is trumped, this wins twice running and takes {count} tricks."
    ),
    Why.STOPS_PICK_UP: phrase("This stops {name} from picking up {count} tricks."),
    Why.SETS_TRUMP: phrase("This makes {suit} the rung, and leaves you {count} of them."),
    Why.TEN_TO_PARTNER: phrase("{name} is winning, so this is a good moment for your ten."),
    Why.PARTNER_IS_WINNING: phrase("{name} is winning the trick already."),
    Why.TRUMPS_IT: phrase("You are out of {suit}, and this trump beats all that is on the table."),
    Why.CHEAPEST_WINNER: phrase("You play last, and this is your lowest card that wins."),
    Why.DRAWS_TRUMPS: phrase(
        "No higher trump is left, and this draws the others. Still out: {count}."
    ),
    Why.AVOIDS_A_TRUMP: phrase("{name} is out of {suit} and may trump your {card}."),
    Why.TOP_CARD: phrase("Nobody else holds a higher card in {suit}."),
    Why.PARTNER_MAY_TRUMP: phrase("{name} is out of {suit} and may trump this for you."),
    Why.ACE_WOULD_BE_LOW: phrase("An ace led now would be low, so keep it a trick."),
    Why.TOO_EARLY_FOR_WINNERS: phrase(
        "There is no pick-up before trick {count}, so keep your winners."
    ),
    Why.CANNOT_WIN: phrase("None of your cards can win this trick, so play a low one."),
    Why.HEADS_THE_TRICK: phrase("This beats the card that {name} played."),
    Why.KEEPS_A_WINNER: phrase("This keeps your {card} for a later trick."),
    Why.DID_BEST: phrase("No choice did clearly better over the ways the unseen cards may lie."),
}


def reason(snapshot: Snapshot, given: Reason) -> str:
    say = voice_of(snapshot.view.board.rules)
    return say(_REASONS[given.why]).format(
        name=player(snapshot, given.seat) if given.seat is not None else "",
        suit=suit_word(given.suit) if given.suit else "",
        card=card_name(given.card) if given.card else "",
        count=given.count,
    )


def instruction(rules: Rules, action: Action) -> str:
    """The action as something to do, such as "Play the ace of clubs"."""
    say = voice_of(rules)
    match action:
        case Card():
            return tr("Play the {card}").format(card=card_name(action))
        case Call(suit):
            return tr("Call {suit}").format(suit=suit_word(suit))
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
