"""What players, suits, cards, levels, games and choices are called."""

from engine.actions import Action, Blind, PlayOn, Redeal, Reveal, Stop
from engine.cards import ACE, JACK, KING, QUEEN, Card, Order, Suit, team_of
from engine.helpers.player_text import tidy_name
from engine.house_rules import same_game
from engine.house_rules.presets import PRESETS
from engine.house_rules.rules import Rules
from engine.language.speech import phrase, tr
from engine.presentation.places import place_of
from engine.presentation.words.characters import CHARACTERS
from engine.snapshot import Request, Snapshot

PLACE_NAMES = (phrase("You"), phrase("Right"), phrase("Partner"), phrase("Left"))

CHOICES: dict[Action | Request, str] = {
    Reveal(): phrase("Reveal the rung"),
    Blind(): phrase("Call blind"),
    Redeal(): phrase("Redeal"),
    Request.CORRECT: phrase("Correct"),
    Request.LET_STAND: phrase("Continue"),
    Request.CLAIM: phrase("Claim the rest"),
    Request.PLAY_FOR_ME: phrase("Play the rest for me"),
    Request.NEXT_DEAL: phrase("Next deal"),
}
"""What their buttons say."""

AT_SEVEN = {Stop(): phrase("Stop"), PlayOn(): phrase("Play on")}

_ORDERS = {
    Order.SARAS: (phrase("Saras"), phrase("No trumps: aces are high")),
    Order.NARAS: (phrase("Naras"), phrase("No trumps: twos are high, aces low")),
    Order.TAK_NARAS: (phrase("Tak-naras"), phrase("No trumps: ace, then 2, 3, down to king")),
}
_SUITS = {
    Suit.SPADES: (phrase("Spades"), phrase("spades")),
    Suit.HEARTS: (phrase("Hearts"), phrase("hearts")),
    Suit.DIAMONDS: (phrase("Diamonds"), phrase("diamonds")),
    Suit.CLUBS: (phrase("Clubs"), phrase("clubs")),
}
_HONOURS = {
    ACE: phrase("ace of {suit}"),
    KING: phrase("king of {suit}"),
    QUEEN: phrase("queen of {suit}"),
    JACK: phrase("jack of {suit}"),
}
_LEVELS = {
    "beginner": phrase("Beginner"),
    "casual": phrase("Casual"),
    "expert": phrase("Expert"),
    "master": phrase("Master"),
}


def player(snapshot: Snapshot, seat: int) -> str:
    name = " ".join(snapshot.seats[seat].name.split())
    if name and name not in PLACE_NAMES:
        return name[:40]
    if character := CHARACTERS.get(snapshot.seats[seat].character):
        return tr(character.name)
    return tr(PLACE_NAMES[place_of(snapshot.view, seat)])


def about(snapshot: Snapshot, seat: int, yours: str, theirs: str, **values: object) -> str:
    """One of two sentences: `yours` for the player's own seat, or `theirs` with its {name}."""
    sentence = yours if seat == snapshot.view.seat else theirs
    return sentence.format(name=player(snapshot, seat), **values)


def is_ours(snapshot: Snapshot, team: int | None) -> bool:
    return team == team_of(snapshot.view.seat)


def ours_first(snapshot: Snapshot, by_team: tuple[int, int]) -> tuple[int, int]:
    return by_team if is_ours(snapshot, 0) else (by_team[1], by_team[0])


def suit_title(suit: Suit) -> str:
    return tr(_SUITS[suit][0])


def suit_word(suit: Suit) -> str:
    return tr(_SUITS[suit][1])


def order_title(order: Order) -> str:
    return tr(_ORDERS[order][0])


def order_meaning(order: Order) -> str:
    return tr(_ORDERS[order][1])


def card_name(card: Card) -> str:
    sentence = tr(_HONOURS[card.rank]) if card.rank in _HONOURS else tr("{rank} of {suit}")
    return sentence.format(rank=card.rank, suit=suit_word(card.suit))


def level_name(level: str) -> str:
    return tr(_LEVELS.get(level, level))


def bot_title(level: str) -> str:
    return tr("{level} bot").format(level=level_name(level))


def game_name(rules: Rules, rules_name: str = "") -> str:
    """A set of rules that was saved by name goes by that."""
    return tidy_name(rules_name) or tr(PRESETS[rules.preset].name)


def has_house_rules(rules: Rules) -> bool:
    """Whether the game departs from its preset in more than its length."""
    return not same_game(rules, PRESETS[rules.preset].rules)


def game_title(rules: Rules) -> str:
    title = tr("{game}, with house rules") if has_house_rules(rules) else "{game}"
    return title.format(game=game_name(rules))


def goal_title(rules: Rules) -> str:
    return tr("Tens") if rules.plays_for_tens else tr("Tricks")


def taken(rules: Rules, ours_first: tuple[int, int]) -> str:
    sentence = tr("Tens {we} – {they}") if rules.plays_for_tens else tr("Tricks {we} – {they}")
    return sentence.format(we=ours_first[0], they=ours_first[1])


def pair_text(ours: object, theirs: object) -> str:
    """Ours is read first, whichever way the language runs."""
    return tr("{ours} – {theirs}").format(ours=ours, theirs=theirs)
