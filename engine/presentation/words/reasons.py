"""A sentence for each kind of reason. {other} is the action that the advice is compared with."""

from engine.coach.why import Why
from engine.language.speech import phrase

_CALLING = {
    Why.LONGEST_SUIT: phrase(
        "You hold more {suit} than {rival}, and length counts most in trumps."
    ),
    Why.HIGHEST_CARD: phrase(
        "Your {suit} are stronger than your {rival}, so they make the better rung."
    ),
    Why.WINS_WITHOUT_TRUMPS: phrase(
        "Your high {rival} can win without being trumps, so {suit} make the better rung."
    ),
    Why.POOR_FIVE: phrase(
        "These five are too low to win much, and a fresh five will probably be higher."
    ),
    Why.KEEPS_THE_FIVE: phrase(
        "With {count} {suit} you start better than with cards you have not seen."
    ),
    Why.POOR_THIRTEEN: phrase(
        "A fresh hand wins the deal {chance} of the time, and this one {instead}."
    ),
    Why.KEEPS_THE_THIRTEEN: phrase(
        "Even without a picture, this hand wins the deal {chance} of the time, and a fresh one "
        "{instead}."
    ),
    Why.CALLS_NO_TRUMPS: phrase(
        "In this order your cards rank high, and nobody can trump them. It wins the deal {chance} "
        "of the time, against {instead}."
    ),
    Why.NEEDS_TRUMPS: phrase(
        "With {suit} as trumps you win the deal {chance} of the time, and without trumps {instead}."
    ),
    Why.CALLS_BLIND: phrase(
        "No suit here is long or strong, so the seventh card’s is a better bet."
    ),
    Why.HIDES_LOW: phrase(
        "The hidden card is out of play for a while, so keep the {other} in hand."
    ),
    Why.HIDES_HIGH: phrase("Face down, this high trump cannot be forced out before trumps count."),
    Why.SETS_TRUMP: phrase(
        "This makes {suit} the rung, and you hold more of them than of {rival}."
    ),
    Why.CHANCE_TO_TRUMP: phrase(
        "Only a trump can win this trick for you. Asking wins it {chance} of the time, and "
        "discarding {instead}."
    ),
    Why.REVEALS_FOR_PILE: phrase(
        "Nobody can pick up until the rung is shown. Show it now, and the pile is your team’s "
        "{chance} of the time, against {instead} if you wait."
    ),
    Why.REVEALS_TO_DRAW: phrase(
        "Show the rung and lead it, before the opponents can trump your winners."
    ),
    Why.KEEPS_RUNG_HIDDEN: phrase(
        "Leave the rung hidden. The pile is then your team’s {chance} of the time, against "
        "{instead} if it is shown now."
    ),
    Why.KEEPS_OWN_TRUMP: phrase(
        "Having the rung shown would cost you a trump on a trick that is not worth it."
    ),
}
_PILE = {
    Why.PICKS_UP: phrase(
        "This is sure to win twice running and take {count} tricks. The {other} is not."
    ),
    Why.MAY_PICK_UP: phrase(
        "This picks up {count} tricks {chance} of the time, and the {other} only {instead}."
    ),
    Why.STOPS_PICK_UP: phrase(
        "{name} is about to pick up {count} tricks. This stops it {chance} of the time, and the "
        "{other} {instead}."
    ),
    Why.LEAVES_PICK_UP: phrase(
        "Partner is picking up {count} tricks, and the {other} would spoil it."
    ),
    Why.STARTS_RUN: phrase(
        "Win this trick, and one more takes the pile. It is then your team’s {chance} of the "
        "time, against {instead} after the {other}."
    ),
    Why.DENIES_RUN: phrase(
        "After the {other}, an opponent is likelier to win this trick, and then needs only one "
        "more for the pile."
    ),
    Why.NEXT_PILE: phrase(
        "After this the pile is your team’s {chance} of the time, and after the {other} {instead}."
    ),
    Why.TOO_EARLY_FOR_WINNERS: phrase(
        "There is no pick-up before trick {count}, so keep the {other} until it can help to take "
        "the pile."
    ),
    Why.NO_RUNG_YET: phrase(
        "There is no pick-up until the rung is known, so keep the {other} for then."
    ),
    Why.HOLDS_FOR_PICK_UP: phrase("Hold the {other} back: it picks up more later than it can now."),
    Why.PILE_TOO_SMALL: phrase(
        "The {other} would pick up only {count} tricks now. Kept back, it can help to take a "
        "larger pile."
    ),
    Why.KEEPS_FOR_LAST: phrase(
        "Keep the {other} for the last trick, which takes whatever is in the pile."
    ),
    Why.ACE_WOULD_BE_LOW: phrase("An ace led now would be low, so keep it a trick."),
}
_LEADING = {
    Why.PARTNER_MAY_TRUMP: phrase(
        "Partner trumps this {chance} of the time, and the {other} {instead}."
    ),
    Why.LATER_RUFF: phrase(
        "Leading this, and not the {other}, lets partner trump more often later."
    ),
    Why.AVOIDS_A_TRUMP: phrase(
        "The {other} would be trumped {instead} of the time, most likely by {name}."
    ),
    Why.DENIES_A_RUFF: phrase(
        "Leading the {other} would let the opponents win more tricks by trumping."
    ),
    Why.FORCES_A_TRUMP: phrase(
        "{name} will probably spend a trump on this, and have one fewer for later."
    ),
    Why.DRAWS_TRUMPS: phrase(
        "This draws trumps, so the opponents trump less often than if you lead the {other}."
    ),
    Why.KEEPS_TRUMPS: phrase(
        "Leading the {other} would draw trumps that your team needs for trumping."
    ),
    Why.SINGLETON: phrase(
        "This is your last card in {suit}, so you can trump that suit next time."
    ),
    Why.RETURNS_SUIT: phrase("Partner led {suit} first, so lead them back."),
    Why.RETURNS_TRUMPS: phrase(
        "Partner called and led trumps, so lead them back to draw the rest."
    ),
    Why.ANSWERS_SIGNAL: phrase("Partner’s high discard asked for {suit}."),
    Why.LEADS_TO_PARTNER: phrase(
        "Partner wins this trick {chance} of the time, against {instead} after the {other}."
    ),
    Why.TOP_CARD: phrase(
        "Take this winner while it lasts: it wins {chance} of the time now, and {instead} if the "
        "{other} goes first."
    ),
    Why.SETS_UP: phrase(
        "This draws out higher cards and sets up your {card}. The {other} does less for it."
    ),
    Why.WAITS_IN_SUIT: phrase(
        "Let others lead {suit}: your {card} wins less often if you lead the {other}."
    ),
}
_FOLLOWING = {
    Why.CANNOT_WIN: phrase("Neither beats the {card}, so keep the {other}, which is worth more."),
    Why.CHEAPEST_WINNER: phrase("You play last and this is enough to win, so keep the {other}."),
    Why.PARTNER_IS_WINNING: phrase("Partner is winning the trick so far, so spend nothing on it."),
    Why.HEADS_THE_TRICK: phrase(
        "With this your team wins the trick {chance} of the time, and with the {other} {instead}."
    ),
    Why.WINS_IT: phrase("This wins the trick, and with it the lead. The {other} does not."),
    Why.BANKS_THE_TEN: phrase(
        "Your ten wins this trick by itself, and may not get such a chance again."
    ),
    Why.TRUMPS_IT: phrase(
        "Trump it. Your team then wins the trick {chance} of the time, and only {instead} if you "
        "throw the {other}."
    ),
    Why.HIGH_ENOUGH: phrase(
        "The {other} is too easily beaten. It wins the trick for your team {instead} of the time, "
        "and this {chance}."
    ),
    Why.OVERTAKES: phrase(
        "Partner’s card is not safe. Playing over it wins the trick {chance} of the time, against "
        "{instead}."
    ),
    Why.DUCKS: phrase(
        "Let this one go. Kept back, the {other} wins a later trick {chance} of the time."
    ),
    Why.OFTEN_ENOUGH: phrase(
        "This is usually enough to win the trick, and leaves you the {other} to win another."
    ),
    Why.TRIES_LOWER: phrase(
        "Try the lower card first. Kept back, the {other} still wins a later trick {chance} of the "
        "time."
    ),
    Why.NOT_WORTH_A_TRUMP: phrase(
        "This trick is not worth a trump. Keep the {other} for when more is at stake."
    ),
    Why.NO_TEN_YET: phrase(
        "There is no ten in this trick yet, so keep the {other} to catch a ten."
    ),
    Why.LEAVES_TO_PARTNER: phrase(
        "Partner has yet to play, and wins this trick {chance} of the time. Keep the {other}."
    ),
    Why.UNBLOCKS: phrase(
        "Get this high card out of the way, so that partner can keep winning in {suit}."
    ),
    Why.KEEPS_A_WINNER: phrase(
        "Keep the {other}: it wins a trick {chance} of the time later, and {instead} now."
    ),
    Why.SHORTENS: phrase("Throwing {suit} leaves you able to trump them sooner."),
    Why.GUARDS: phrase("Keep the {other} as a guard, or your {card} may fall under a higher card."),
    Why.KEEPS_LENGTH: phrase(
        "Keep your {suit}: they go on to win more tricks than this card would."
    ),
    Why.SIGNALS: phrase("This high discard costs little, and asks partner to lead {suit}."),
    Why.TEN_TO_PARTNER: phrase(
        "Partner is likely to win this trick, so it is a good home for your ten."
    ),
    Why.KEEPS_THE_TEN: phrase("Played now, the {other} would too often go to the opponents."),
    Why.WINS_A_TEN: phrase(
        "There is a ten in this trick. With this your team wins it {chance} of the time, and with "
        "the {other} {instead}."
    ),
}
_GENERAL = {
    Why.WINS_THE_DEAL: phrase(
        "This trick can win you the deal. It does so {chance} of the time with this card, and "
        "{instead} with the {other}."
    ),
    Why.SAVES_THE_DEAL: phrase(
        "The opponents can win the deal with this trick. This stops them {chance} of the time, "
        "and the {other} {instead}."
    ),
    Why.LIKELIER_TRICK: _FOLLOWING[Why.HEADS_THE_TRICK],
    Why.MORE_RUFFS: phrase("It leaves your team more chances to trump than the {other} does."),
    Why.FEWER_RUFFS: phrase(
        "It leaves the opponents fewer chances to trump than the {other} does."
    ),
    Why.MORE_IN_SUIT: phrase(
        "Your team then wins more tricks in {suit} than it does after the {other}."
    ),
    Why.CARD_WINS_MORE: phrase(
        "Your {card} then wins a trick {chance} of the time, and after the {other} only {instead}."
    ),
    Why.LAST_TRICK: phrase(
        "The last trick takes whatever is in the pile. This leaves your team the cards to win it "
        "{chance} of the time, and the {other} {instead}."
    ),
    Why.NO_CHOICE: phrase("There is no other choice."),
    Why.ALL_ALIKE: phrase("All the cards that you can play do just the same."),
    Why.LEVEL: phrase("The best choices are level here, and this is the natural one."),
    Why.GOES_FOR_COURT: phrase("This makes the court {chance} of the time, against {instead}."),
    Why.SAVES_COURT: phrase("This saves the court {chance} of the time, against {instead}."),
    Why.NOTHING_TO_GAIN: phrase("At this score, all thirteen tricks bring the match no nearer."),
    Why.NOTHING_TO_LOSE: phrase("The court is yours whatever happens, so it costs nothing to try."),
    Why.WORTH_THE_RISK: phrase(
        "Your team wins every trick {chance} of the time. At this score, {instead} is enough."
    ),
    Why.NOT_WORTH_THE_RISK: phrase(
        "Your team wins every trick {chance} of the time. At this score, it would take {instead}."
    ),
    Why.FOLLOWS_SUIT: phrase("A revoke always comes to light, and costs the deal and a court."),
    Why.DID_BEST: phrase("This did best over the ways that the unseen cards may lie."),
}
SENTENCES = _CALLING | _PILE | _LEADING | _FOLLOWING | _GENERAL

LEVEL_WITH_CARD = phrase("There is little between this and the {other}, so play the natural card.")
COURTS = {
    Why.GOES_FOR_COURT: phrase("At this score, go for the court."),
    Why.SAVES_COURT: phrase("At this score, saving the court comes first."),
}
