"""A reason for a card, as partner tells it afterwards. `reasons` has the same as advice."""

from engine.coach.why import Why
from engine.language.speech import phrase

_SHARED = {
    (Why.NO_CHOICE,): phrase("It was the only card that I could play."),
    (Why.ALL_ALIKE,): phrase("Every card that I could play did just the same."),
    (Why.LEVEL,): phrase("From my seat there was little to choose between them."),
    (Why.DID_BEST,): phrase(
        "I could not see the other hands, and over the ways that they might lie, it did well "
        "enough."
    ),
    (Why.GOES_FOR_COURT,): phrase(
        "It gave us the better chance of a court: {chance} against {instead}."
    ),
    (Why.SAVES_COURT,): phrase(
        "It gave us the better chance to save the court: {chance} against {instead}."
    ),
    (Why.SETS_TRUMP, Why.HIGHEST_CARD): phrase(
        "That card made {suit} the rung, and I was better off in them."
    ),
    (Why.KEEPS_RUNG_HIDDEN,): phrase(
        "With the rung still hidden, the pile was likelier to be ours."
    ),
    (Why.KEEPS_OWN_TRUMP,): phrase(
        "Asking for the rung would have cost me a trump, and the trick was not worth one."
    ),
    (Why.PICKS_UP,): phrase("It was sure to pick up {count} tricks."),
    (Why.MAY_PICK_UP,): phrase(
        "I was trying for the pile. This picked it up {chance} of the time, and the {other} "
        "only {instead}."
    ),
    (Why.STOPS_PICK_UP,): phrase(
        "{name} was about to pick up {count} tricks, and I tried to stop it."
    ),
    (Why.LEAVES_PICK_UP,): phrase(
        "You were picking up {count} tricks, and I kept out of your way."
    ),
    (Why.STARTS_RUN,): phrase("If I won that trick, one more would take the pile."),
    (Why.DENIES_RUN,): phrase(
        "I did not want them to win that trick, and be one away from the pile."
    ),
    (Why.NEXT_PILE,): phrase(
        "It made the pile ours {chance} of the time, and the {other} {instead}."
    ),
    (Why.TOO_EARLY_FOR_WINNERS, Why.NO_RUNG_YET): phrase(
        "Nobody could pick up yet, so I saved the {other} for the pile."
    ),
    (Why.HOLDS_FOR_PICK_UP, Why.PILE_TOO_SMALL): phrase(
        "I held the {other} back, to pick up more with it later."
    ),
    (Why.LAST_TRICK,): phrase("I was playing for the last trick, which takes the pile."),
    (Why.KEEPS_FOR_LAST,): phrase(
        "I was saving the {other} for the last trick, which takes the pile."
    ),
    (Why.ACE_WOULD_BE_LOW,): phrase("An ace led just then would have been low."),
    (Why.PARTNER_MAY_TRUMP, Why.LATER_RUFF): phrase("I was trying to give you a chance to trump."),
    (Why.AVOIDS_A_TRUMP,): phrase("I feared that {name} would trump the {other}."),
    (Why.DENIES_A_RUFF,): phrase("Leading the {other} would have let them trump more often."),
    (Why.FORCES_A_TRUMP,): phrase("I wanted to make {name} spend a trump."),
    (Why.DRAWS_TRUMPS,): phrase("I was drawing their trumps, so that they could trump less."),
    (Why.KEEPS_TRUMPS,): phrase("We needed our trumps for trumping, so I did not lead one."),
    (Why.SINGLETON, Why.SHORTENS): phrase(
        "I was getting rid of my {suit}, so that I could trump them."
    ),
    (Why.RETURNS_SUIT,): phrase("You led {suit} first, so I led them back."),
    (Why.RETURNS_TRUMPS,): phrase("You called and led trumps, so I led them back."),
    (Why.ANSWERS_SIGNAL,): phrase("I took your high discard as asking for {suit}."),
    (Why.SIGNALS,): phrase("That high discard was to ask you for {suit}."),
    (Why.LEADS_TO_PARTNER,): phrase(
        "I was leading towards you. I put your chance of the trick at {chance}."
    ),
    (Why.LEAVES_TO_PARTNER,): phrase(
        "You had yet to play, so I left the trick to you and kept the {other}."
    ),
    (Why.TOP_CARD,): phrase("It was the top card, and I played it while it could still win."),
    (Why.SETS_UP,): phrase("I was drawing out higher cards, to set up my {card}."),
    (Why.WAITS_IN_SUIT,): phrase("My {card} stood a better chance if somebody else led {suit}."),
    (Why.CANNOT_WIN,): phrase("The {other} would not have beaten the {card} either, so I kept it."),
    (Why.CHEAPEST_WINNER,): phrase("I played last, and it was enough to win."),
    (Why.PARTNER_IS_WINNING,): phrase("Your card was winning, so I spent nothing on the trick."),
    (Why.WINS_THE_DEAL, Why.SAVES_THE_DEAL): phrase(
        "The deal hung on that trick, so I went for it."
    ),
    (Why.MORE_IN_SUIT,): phrase("It promised us more tricks in {suit}."),
    (Why.CARD_WINS_MORE,): phrase("It gave my {card} a better chance."),
    (Why.MORE_RUFFS,): phrase("It left us more chances to trump."),
    (Why.FEWER_RUFFS,): phrase("It left them fewer chances to trump."),
    (Why.HEADS_THE_TRICK, Why.TRUMPS_IT, Why.HIGH_ENOUGH, Why.LIKELIER_TRICK): phrase(
        "It made the trick ours {chance} of the time, and the {other} only {instead}."
    ),
    (Why.WINS_IT,): phrase("It won the trick and the lead, and the {other} would not have."),
    (Why.OVERTAKES,): phrase("Your card did not look safe, so I played over it."),
    (
        Why.DUCKS,
        Why.KEEPS_A_WINNER,
        Why.OFTEN_ENOUGH,
        Why.TRIES_LOWER,
        Why.NOT_WORTH_A_TRUMP,
        Why.NO_TEN_YET,
    ): phrase("I kept the {other}, to win a later trick with it."),
    (Why.UNBLOCKS,): phrase("I got it out of your way, so that you could keep winning in {suit}."),
    (Why.GUARDS,): phrase("I needed the {other} to guard my {card}."),
    (Why.KEEPS_LENGTH,): phrase("I kept my {suit}, which promised more tricks."),
    (Why.TEN_TO_PARTNER,): phrase("The trick looked like yours, so I gave you my ten."),
    (Why.KEEPS_THE_TEN,): phrase("The {other} would too often have gone to them."),
    (Why.WINS_A_TEN,): phrase("There was a ten in that trick, and I went after it."),
    (Why.BANKS_THE_TEN,): phrase("My ten could win by itself, and I took the chance."),
}
SENTENCES = {why: sentence for whys, sentence in _SHARED.items() for why in whys}

_SEARCHED = phrase("I tried it against a few guesses at the other hands, and they misled me.")
LIMITS = {
    "beginner": phrase("I think only of the trick on the table."),
    "casual": phrase("I go by rules of thumb, and this time they misled me."),
    "expert": _SEARCHED,
    "master": _SEARCHED,
}
"""How a bot of each level comes to play a worse card."""
