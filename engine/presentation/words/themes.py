"""The themes of play: each one's name, its lesson, and the bad habit that it cures."""

from typing import NamedTuple

from engine.coach.themes import Theme
from engine.language.speech import phrase


class ThemeWords(NamedTuple):
    title: str
    lesson: str
    habit: str


THEMES = {
    Theme.TRICKS: ThemeWords(
        phrase("Winning the trick"),
        phrase("Play just high enough to win. If you cannot win, or partner is winning, play low."),
        phrase("Playing too high or too low for the trick"),
    ),
    Theme.SINGLETON: ThemeWords(
        phrase("Leading a singleton"),
        phrase(
            "A singleton is your only card of a suit. Lead it while you hold trumps, and you can "
            "trump the next round."
        ),
        phrase("Missing the lead of a singleton"),
    ),
    Theme.PARTNER: ThemeWords(
        phrase("Returning partner’s suit"),
        phrase(
            "Partner led that suit for a reason: winners, or a wish to trump it. Lead it back "
            "when you get in."
        ),
        phrase("Not leading the suit that partner wants"),
    ),
    Theme.TRUMPS: ThemeWords(
        phrase("Drawing trumps"),
        phrase(
            "With strong trumps, lead them, so that your winners are not trumped. With weak ones, "
            "keep them for trumping."
        ),
        phrase("Leading trumps at the wrong time"),
    ),
    Theme.RUFFS: ThemeWords(
        phrase("Who can trump?"),
        phrase(
            "Remember who has run out of which suit. Lead what partner can trump, and not what an "
            "opponent can."
        ),
        phrase("Overlooking who can trump"),
    ),
    Theme.WINNERS: ThemeWords(
        phrase("Making your winners"),
        phrase(
            "Take a top card before it can be trumped. A card that is nearly top wins once the "
            "higher ones have gone."
        ),
        phrase("Letting winners go to waste"),
    ),
    Theme.PICK_UP: ThemeWords(
        phrase("The pick-up"),
        phrase(
            "Two wins running take the pile. So watch who won the last trick: help partner to win "
            "again, and stop an opponent."
        ),
        phrase("Missing a pick-up, or allowing one"),
    ),
    Theme.HOLDING: ThemeWords(
        phrase("Holding a winner"),
        phrase(
            "With a pile, one win alone takes nothing. Keep a winner until it makes a pair, or "
            "for the last trick."
        ),
        phrase("Spending winners before they can take the pile"),
    ),
    Theme.DUCKING: ThemeWords(
        phrase("Ducking"),
        phrase(
            "You need not win every trick that you can. Let a cheap one go, and your high card "
            "may win a better one."
        ),
        phrase("Taking tricks that are better left"),
    ),
    Theme.UNBLOCKING: ThemeWords(
        phrase("Unblocking"),
        phrase(
            "Your high card can stand in the way of partner’s long suit. Play it early, so that "
            "partner stays on lead."
        ),
        phrase("Blocking partner’s suit"),
    ),
    Theme.DISCARDING: ThemeWords(
        phrase("What to discard"),
        phrase(
            "Throw from a short, weak suit that you could then trump. Keep long suits, and the "
            "small cards that guard a king."
        ),
        phrase("Discarding from the wrong suit"),
    ),
    Theme.TENS: ThemeWords(
        phrase("The tens"),
        phrase(
            "So play your tens to tricks that your team will take, and fight for any trick or "
            "pile that holds one."
        ),
        phrase("Giving tens away"),
    ),
    Theme.CALLING: ThemeWords(
        phrase("Calling and redeals"),
        phrase(
            "Make your longest suit the rung, and between equals the higher. If five low cards "
            "allow a redeal, take it unless a suit is long."
        ),
        phrase("Choosing the wrong rung"),
    ),
    Theme.HIDDEN: ThemeWords(
        phrase("Hidden Rung"),
        phrase(
            "So have the rung shown when your team is ready to take the pile, and leave it hidden "
            "when it is not."
        ),
        phrase("Mistiming the hidden rung"),
    ),
    Theme.COURTS: ThemeWords(
        phrase("Playing for the court"),
        phrase(
            "Courts decide a match before deals do. Look at the score: it may pay to risk the "
            "deal for a court, or to give it up to save one."
        ),
        phrase("Ignoring the court"),
    ),
}

RULES_FIRST = {
    Theme.HIDDEN: (
        phrase(
            "In Hidden Rung the caller lays one card face down. Its suit is the rung, and nobody "
            "else knows it."
        ),
        phrase("Until it is shown, nothing is trumped and nobody picks up, so the pile grows."),
        phrase(
            "A player who cannot follow suit may have it shown, and must then trump if they can. "
            "The caller may also show it on lead."
        ),
    ),
    Theme.TENS: (
        phrase("In Dehla Pakad tricks count for nothing. Only the four tens in them do."),
        phrase(
            "The caller’s team needs two tens to win the deal, and the other team three. All four "
            "are a court."
        ),
    ),
}
"""What a lesson says first, where its theme belongs to one game."""
