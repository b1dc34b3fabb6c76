"""What each setting is called and what it offers. Both faces build their settings from this."""

from collections.abc import Collection
from typing import NamedTuple

from engine.cards import Suit
from engine.language.catalogue import LANGUAGES
from engine.language.speech import tr
from engine.presentation.words import names
from engine.presentation.words.habits import HABITS
from engine.presentation.words.tour import back_names, table_names
from engine.progress.settings import SUIT_ORDERS, habit_key


class Preference(NamedTuple):
    title: str
    explanation: str
    options: dict[str, str] = {}  # noqa: RUF012
    """Their names, by value. A switch or a number has none."""


def preferences(won: Collection[str] = ()) -> dict[str, Preference]:
    """By their fields in `Settings`. `won` has the tour's tables and backs to offer."""
    orders = {
        order: tr(", ").join(names.suit_title(Suit(suit)) for suit in order)
        for order in SUIT_ORDERS
    }
    owned = ("crimson", "indigo", "saffron", "emerald", *won)
    speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
    return {
        "reactions": Preference(
            tr("The bots react"), tr("With a look during a deal, and with a word after it.")
        ),
        "suit_order": Preference(
            tr("Suit order"), tr("From left to right, with high cards first."), orders
        ),
        "trumps_first": Preference(
            tr("Trumps first"), tr("Once the rung is known, it moves to the left.")
        ),
        "clicks_to_play": Preference(
            tr("Playing a card"),
            tr("With two, the first click only lifts it. Dragging always plays."),
            {"one": tr("One click"), "two": tr("Two clicks")},
        ),
        "play_sole_card": Preference(
            tr("Play a sole legal card"), tr("When there is no choice, the card is played for you.")
        ),
        "undo": Preference(
            tr("Undo"),
            tr("A fair one never goes back past the rest of the deal, a reveal or the open hands."),
            {"free": tr("Free"), "fair": tr("Fair"), "none": tr("No undo")},
        ),
        "tracker": Preference(
            tr("Card tracker"),
            tr("Shows the cards gone, the trumps out, and who has run out of what."),
        ),
        **{
            habit_key(habit): Preference(tr(words.title), tr(words.explanation))
            for habit, words in HABITS.items()
        },
        "speed": Preference(
            tr("Speed"),
            tr("A click on the table hurries any animation."),
            speeds | {"instant": tr("Instant")},
        ),
        "show_hands": Preference(
            tr("Show all hands after the deal"), tr("See what everybody was dealt.")
        ),
        "deal_on": Preference(
            tr("Deal on automatically"), tr("The next deal starts a few seconds after the result.")
        ),
        "language": Preference(
            tr("Language"),
            tr("Urdu, Hindi and Persian are model-translated, and may hold mistakes."),
            {"system": tr("As the system"), **LANGUAGES},
        ),
        "sound": Preference(
            tr("Sounds"), tr("For the shuffle, cards, pick-ups, your turn and courts.")
        ),
        "volume": Preference(tr("Volume"), tr("From 0 to 100.")),
        "table": Preference(
            tr("Table"),
            tr("Baize, block print, brocade, or a place that you won on the tour."),
            {key: name for key, name in table_names().items() if key in owned},
        ),
        "back": Preference(
            tr("Card back"),
            tr("More can be won on the tour."),
            {key: name for key, name in back_names().items() if key in owned},
        ),
        "full_screen": Preference(tr("Full screen"), tr("F11 switches it too.")),
        "four_colours": Preference(
            tr("Four-colour deck"), tr("Diamonds are blue and clubs are green.")
        ),
        "large_indices": Preference(
            tr("Large-index deck"), tr("Ranks and suits that can be read across a room.")
        ),
        "text_size": Preference(
            tr("Text size"),
            tr("The window grows to fit it."),
            {"normal": tr("Standard"), "large": tr("Large"), "larger": tr("Larger")},
        ),
        "reduced_motion": Preference(
            tr("Reduced motion"),
            tr("Nothing flies, flips or fades. Each trick still waits to be read."),
        ),
    }
