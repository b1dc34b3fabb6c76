"""What is said about the tour."""

from collections.abc import Collection

from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words.characters import CHARACTERS
from engine.presentation.words.glossary import voice_of
from engine.progress.tour import STOPS, Stop, next_stop


def standing(cups: Collection[str]) -> str:
    stop = next_stop(cups)
    return tr("Next stop: {city}").format(city=tr(stop.city)) if stop else tr("Champions")


def after_a_win(stop: Stop, cups: Collection[str]) -> str:
    if coming := next_stop({*cups, stop.key}):
        onward = tr("The next stop is {city}.").format(city=tr(coming.city))
    else:
        onward = tr("You are the national champions!")
    return f"{prizes(stop)} {onward}"


def terms(rules: Rules) -> str:
    """How a round under these rules is won."""
    if rules.match_end == "points":
        sentence = tr("The first team to {points} points wins the round, with no undo or hints.")
        return sentence.format(points=rules.match_target)
    say = voice_of(rules)
    return say("A round is five deals, with no undo or hints. Courts decide it, then deals.")


def prizes(stop: Stop) -> str:
    if stop.back:
        sentence = tr("The prizes: a cup, this table for any match, and the card back {back}.")
        return sentence.format(back=back_names()[stop.back])
    sentence = tr("The prizes: a cup, this table for any match, and a stronger partner, {partner}.")
    return sentence.format(partner=tr(CHARACTERS[stop.partner].name))


def table_names() -> dict[str, str]:
    cloths = {"emerald": tr("Emerald"), "indigo": tr("Indigo"), "crimson": tr("Crimson")}
    return cloths | {stop.key: tr(stop.city) for stop in STOPS}


def back_names() -> dict[str, str]:
    return {
        "crimson": tr("Carpet"),
        "indigo": tr("Tiles"),
        "saffron": tr("Phulkari"),
        "turquoise": tr("Turquoise"),
        "truck": tr("Truck art"),
        "pearl": tr("Pearl"),
        "copper": tr("Copper"),
        "midnight": tr("Midnight"),
    }
