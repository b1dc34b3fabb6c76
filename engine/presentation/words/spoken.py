"""What a screen reader says of the things that others see. It all comes from one seat's view."""

from collections.abc import Iterable

from engine.cards import Card, Hand
from engine.language.speech import tr
from engine.presentation.words import status
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.names import about, card_name, ours_first, player
from engine.snapshot import Snapshot
from engine.tricks import Play, Trick

_ENDINGS = tuple(".!?…:\u06d4\u061f\u0964")
"""The last three end a sentence in Urdu, Persian and Hindi."""


def joined(sentences: Iterable[str]) -> str:
    """One utterance, with a pause after each sentence. Empty ones are left out."""
    return " ".join(each if each.endswith(_ENDINGS) else f"{each}." for each in sentences if each)


def card_played(snapshot: Snapshot, play: Play) -> str:
    yours, theirs = tr("You play the {card}"), tr("{name} plays the {card}")
    return about(snapshot, play.seat, yours, theirs, card=card_name(play.card))


def winner(snapshot: Snapshot, won: Trick) -> str:
    return about(snapshot, won.winner.seat, tr("You win the trick"), tr("{name} wins the trick"))


def shown(cards: Hand) -> str:
    return tr("Shown to all: {cards}").format(cards=_listed(cards))


def taken_back() -> str:
    return tr("The play is taken back")


def card_in_hand(card: Card, *, barred: bool) -> str:
    sentence = tr("{card}, cannot be played") if barred else "{card}"
    return sentence.format(card=card_name(card))


def position(number: int, count: int) -> str:
    return tr("Card {number} of {count}").format(number=number, count=count)


def hand(cards: Hand) -> str:
    if not cards:
        return tr("You hold no cards")
    return tr("You hold: {cards}").format(cards=_listed(cards))


def hidden_card(snapshot: Snapshot) -> str:
    """Only the seat that laid it has it in view."""
    card = snapshot.view.hidden
    return tr("Your hidden card is the {card}").format(card=card_name(card)) if card else ""


def card_in_trick(snapshot: Snapshot, play: Play) -> str:
    return tr("{name}: {card}").format(name=player(snapshot, play.seat), card=card_name(play.card))


def trick(snapshot: Snapshot) -> str:
    plays = snapshot.view.board.trick
    return joined(card_in_trick(snapshot, each) for each in plays) or tr("No card has been led")


def pile(snapshot: Snapshot) -> str:
    board = snapshot.view.board
    if not board.rules.has_pile:
        return ""
    count = tr("Tricks in the pile: {count}").format(count=len(board.pile))
    return joined([count, status.pile(snapshot)])


def trump(snapshot: Snapshot) -> str:
    return joined([*status.trump(snapshot), hidden_card(snapshot)])


def score(snapshot: Snapshot) -> str:
    board, match = snapshot.view.board, snapshot.score
    rules = board.rules
    say = voice_of(rules)
    counts = (
        (tr("Tricks: we have {0}, they have {1}"), board.collected, True),
        (tr("Tens: we have {0}, they have {1}"), board.tens, rules.plays_for_tens),
        (tr("Deals: we have {0}, they have {1}"), match.deals, True),
        (tr("Streak: we have {0}, they have {1}"), match.streak, any(match.streak)),
        (say("Courts: we have {0}, they have {1}"), match.courts, True),
        (tr("Points: we have {0}, they have {1}"), match.points, rules.match_end == "points"),
    )
    told = [line.format(*ours_first(snapshot, pair)) for line, pair, matters in counts if matters]
    return joined([*told, status.match_heading(snapshot)])


def _listed(cards: Hand) -> str:
    return ", ".join(map(card_name, cards))
