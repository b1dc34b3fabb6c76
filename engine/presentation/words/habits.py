"""A partner's habits, as the settings name them and How to play teaches them."""

from typing import NamedTuple

from engine.house_rules.habits import Habit
from engine.language.speech import phrase


class HabitWords(NamedTuple):
    title: str
    explanation: str
    lesson: str


HABITS = {
    Habit.RETURNS: HabitWords(
        phrase("Lead back my suit"),
        phrase("Partner returns the suit you led first, and trumps if you called and led them."),
        phrase(
            "Lead back the suit that partner led first. "
            "If partner called and then led trumps, lead trumps back."
        ),
    ),
    Habit.RUFFS: HabitWords(
        phrase("Give me a ruff"),
        phrase("Partner leads a suit that you can trump, and not one that an opponent can."),
        phrase(
            "Lead a suit that partner has run out of, so that partner can trump it. "
            "Avoid one that an opponent has run out of."
        ),
    ),
    Habit.PICK_UPS: HabitWords(
        phrase("Mind the pick-up"),
        phrase("Partner leaves your pick-up alone, and takes a large pile when that is sure."),
        phrase(
            "When partner is about to pick up, do not overtake. "
            "When you are sure of a pile of five or more, take it."
        ),
    ),
    Habit.SIGNALS: HabitWords(
        phrase("Signal with discards"),
        phrase(
            "A needlessly high discard asks for that suit. Partner gives and reads this signal."
        ),
        phrase(
            "To ask for a suit whose top card you hold, discard a needlessly high card of it: "
            "the seven, eight, nine or ten. The opponents see the signal too."
        ),
    ),
}
