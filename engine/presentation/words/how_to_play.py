"""How to play, for the rules in force."""

from engine.house_rules import summary
from engine.house_rules.habits import Habit
from engine.house_rules.rules import Rules
from engine.language.speech import tr
from engine.presentation.words.glossary import voice_of
from engine.presentation.words.habits import HABITS


def sections_of(rules: Rules) -> dict[str, list[str]]:
    """The sentences under each heading."""
    say = voice_of(rules)
    return {
        tr("The basics"): _basics(rules),
        tr("The rules at this table"): summary(rules, say),
        tr("Table advice"): _advice(rules),
        tr("Playing with your partner"): [
            tr(words.lesson)
            for habit, words in HABITS.items()
            if rules.has_pile or habit is not Habit.PICK_UPS
        ],
    }


def _basics(rules: Rules) -> list[str]:
    say = voice_of(rules)
    return [
        tr(
            "A trick is one card from each player. Follow the suit that was led if you can; "
            "if not, play anything."
        ),
        say("One suit is trump, called the rung. Any card of it beats any card of another suit."),
        tr("In each suit the ace is highest. Then come king, queen, jack, and 10 down to 2."),
        tr(
            "The highest trump wins the trick, or else the highest card of the suit led. "
            "The winner leads next."
        ),
        tr("You and the player opposite are a team. Everyone gets 13 cards."),
        say("The caller, next after the dealer, leads first."),
        tr("The team that loses a deal deals the next."),
    ]


def _advice(rules: Rules) -> list[str]:
    say = voice_of(rules)
    advice = {
        say(
            "Make your longest suit the rung. Between equals, take the one with higher cards."
        ): not rules.nobody_calls,
        tr(
            "Cash aces and other top cards of plain suits before an opponent runs out of them."
        ): True,
        tr("If partner is winning the trick, play low."): True,
        tr("Out of the suit led? Spend a trump only if the other team would take the trick."): True,
        tr("Keep count of the trumps, and of who has run out of what."): True,
        tr("Hold a high trump back for a trick that matters, but do not sit on them all."): True,
        tr(
            "When an opponent has just won, do all you can to stop them winning again."
        ): rules.has_pile,
        tr("Overtake partner if that picks up the pile."): rules.has_pile,
        tr("An ace spent before trick {number} is usually wasted.").format(
            number=rules.first_pickup - 1
        ): rules.has_pile and rules.first_pickup > 2,
        say(
            "Ask for the rung when the trick is worth trumping: you must trump it if you can."
        ): rules.trump == "hidden" and rules.must_trump and not rules.forces_reveal,
        say(
            "When you are the first who cannot follow, play your longest suit: it becomes the rung."
        ): rules.nobody_calls,
        tr(
            "Play a ten when your team is likely to take the pile or the trick."
        ): rules.plays_for_tens,
        tr(
            "Without trumps, the long suit that you set up first wins the late tricks."
        ): rules.no_trump_calls,
        tr("Play on only when every card you hold is a winner."): rules.failed_sweep
        == "loses-deal",
        tr("Put another winner between two aces."): rules.has_pile and rules.ace_rule != "none",
    }
    return [sentence for sentence, applies in advice.items() if applies]
