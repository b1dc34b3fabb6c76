"""What each honour is called, and what earns it."""

from engine.language.speech import phrase
from engine.progress.honours import Honour

HONOURS = {
    Honour.COURT: (phrase("First court"), phrase("Make a court.")),
    Honour.GOON_COURT: (phrase("Goon court"), phrase("Make a court as the dealer’s team.")),
    Honour.BAVNEY: (phrase("Bavney"), phrase("Go on from a court to all thirteen tricks.")),
    Honour.FOUR_TENS: (phrase("All four tens"), phrase("Catch every ten, in a game for the tens.")),
    Honour.LAST_TRICK_SAVE: (
        phrase("By a whisker"),
        phrase("Save a court at the last possible trick."),
    ),
    Honour.PICK_UP_OF_TEN: (phrase("An armful"), phrase("Pick up ten tricks or more at once.")),
    Honour.WHOLE_PILE: (phrase("The whole heap"), phrase("Pick up all thirteen tricks at once.")),
    Honour.SMALL_PICK_UP: (
        phrase("Small change"),
        phrase("Pick up five tricks with two cards below the eight."),
    ),
    Honour.TWO_BEATS_ACE: (phrase("Giant killer"), phrase("Trump an opponent’s ace with the two.")),
    Honour.SIX_RUNNING: (phrase("On a run"), phrase("Win six tricks in a row yourself.")),
    Honour.LAST_WORD: (
        phrase("The last word"),
        phrase("Decide the deal by winning its last trick."),
    ),
    Honour.BACK_FROM_FIVE: (phrase("Never say die"), phrase("Win a deal from five tricks behind.")),
    Honour.NO_TRUMPS: (phrase("Bare hands"), phrase("Win a deal without being dealt a trump.")),
    Honour.NO_ACES: (
        phrase("Who needs aces?"),
        phrase("Win a deal in which the others have every ace."),
    ),
    Honour.BLIND_WIN: (phrase("Eyes shut"), phrase("Call blind, and win the deal.")),
    Honour.FIVE_DEALS: (phrase("Five in a row"), phrase("Win five deals running in one match.")),
    Honour.TWO_COURTS: (phrase("Twice crowned"), phrase("Make two courts in one match.")),
    Honour.CLEAN_SHEET: (
        phrase("Clean sheet"),
        phrase("Win every deal in a match of five or more."),
    ),
    Honour.COMEBACK: (phrase("Comeback"), phrase("Win a match from three deals behind.")),
    Honour.MASTERS_BEATEN: (
        phrase("Master of masters"),
        phrase("Beat two Master bots over five deals or more."),
    ),
}
