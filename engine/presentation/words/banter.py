"""What the characters say between deals, by occasion. "Our" and "you" are the player's side.

A line is not translated but written afresh for each language: a joke or a proverb of its own
tables that suits the occasion, with the same placeholders.
"""

from enum import Enum

from engine.language.speech import phrase


class Rival(Enum):
    """An opponent's lines."""

    NEW_FACE = (
        phrase("A new face! Sit down. We bots never bite."),
        phrase("Welcome. Whoever loses makes the tea."),
        phrase("They tell me you can play. They tell me many things."),
        phrase("I was freshly wound this morning, just for you."),
    )
    YOU_LEAD = (
        phrase("You lead me {most} to {least}. I have been practising."),
        phrase("{most} to {least} for you. Not that I am counting."),
    )
    THEY_LEAD = (
        phrase("I lead you {most} to {least}. Come for another lesson?"),
        phrase("{most} to {least} for me. I do admire your courage."),
    )
    ALL_SQUARE = (
        phrase("We meet again, all square."),
        phrase("{most} each. Today we settle it."),
    )
    YOU_WON_LAST = (
        phrase("I have not forgotten our last match."),
        phrase("Last time I let you win. It is called hospitality."),
    )
    THEY_WON_LAST = (
        phrase("Back so soon? Last time was such fun."),
        phrase("I kept your chair warm, and the last score sheet too."),
    )
    THEIR_REVENGE = (
        phrase("Revenge at last!"),
        phrase("That was for last time."),
    )
    OUR_REVENGE = (
        phrase("So you have your revenge."),
        phrase("You have a long memory. I thought only bots did."),
    )
    THEIR_MATCH = (
        phrase("A lovely match. Do come and lose again."),
        phrase("No hard feelings? I have none. I am a bot."),
        phrase("I shall be telling this one all week."),
    )
    OUR_MATCH = (
        phrase("The match is yours. I blame the chair."),
        phrase("Well won. You cannot leave without a rematch."),
        phrase("I shall have my springs looked at."),
    )
    REVOKED = (
        phrase("We all saw that card, you know."),
        phrase("Following suit is an old custom here."),
    )
    CONCEDED = (
        phrase("Giving up? I had such cards left!"),
        phrase("A wise retreat."),
    )
    ANSWERED_COURT = (
        phrase("A court for a court!"),
        phrase("Here is your court back. It did not fit."),
    )
    THEIR_GOON = (
        phrase("On your side’s own call! Shall I frame it?"),
        phrase("A court, and we were only the dealers."),
    )
    THEIR_COURT = (
        phrase("A court! Somebody hand round the sweets."),
        phrase("Were you playing too? I hardly noticed."),
        phrase("Write that one down in large letters."),
        phrase("We shall tell nobody. Only the whole street."),
    )
    OUR_COURT = (
        phrase("Who shuffled these? I want a word."),
        phrase("Let us agree that this never happened."),
        phrase("With those cards, a toaster would have made a court."),
        phrase("Not so loud. The neighbours will hear."),
    )
    THEIR_PILE = (
        phrase("{count} tricks in one go. Thank you for stacking them."),
        phrase("I shall need a cart for those {count} tricks."),
        phrase("You built that pile so nicely, too."),
    )
    OUR_PILE = (
        phrase("{count} tricks! I had plans for that pile."),
        phrase("You might have left us a little of the pile."),
        phrase("I looked away, and the pile was gone."),
    )
    CUT_YOUR_ACE = (
        phrase("Was that your ace?"),
        phrase("A handsome ace, that. Such a short life."),
        phrase("Bring more aces. We have more trumps."),
    )
    CUT_THEIR_ACE = (
        phrase("My ace! I had been polishing it all deal."),
        phrase("Trumping an ace! Is there no respect for elders?"),
    )
    THEIR_STREAK = (
        phrase("That is {count} in a row. Shall we play with our eyes shut?"),
        phrase("{count} running. I could get used to this."),
    )
    THEIR_SQUEAK = (
        phrase("By one trick! I was never worried."),
        phrase("So near. Shall I fetch you some water?"),
    )
    OUR_SQUEAK = (
        phrase("One trick! Count them again."),
        phrase("You got through by a whisker."),
    )
    YOUR_BAD_CALL = (
        phrase("Do call {suit} again. They suit us."),
        phrase("Thank you for {suit}. How did you know?"),
        phrase("Next time, look at your cards before you call."),
    )
    YOU_DEAL_AGAIN = (
        phrase("Your deal again. You do it so well."),
        phrase("Keep shuffling. It is good for the wrists."),
        phrase("Have you thought of dealing for a living?"),
    )
    THEY_DEAL_AGAIN = (
        phrase("Must I deal again? My joints need oil."),
        phrase("I came to play, and all I do is deal."),
    )
    THEIR_DEAL = (
        phrase("Too easy. Are you warmed up yet?"),
        phrase("Some hold cards, and some play them."),
        phrase("Go on, blame the cards."),
        phrase("Put that one on our account."),
        phrase("Your tea has gone cold, and so has your luck."),
        phrase("Like clockwork. Well, we are clockwork."),
    )
    OUR_DEAL = (
        phrase("Enjoy it. The night is young."),
        phrase("Luck. Beautiful luck, but luck."),
        phrase("We were only studying your style."),
        phrase("Did somebody forget to wind my partner?"),
        phrase("One deal does not make a champion."),
        phrase("Nicely played. It hurts me to say so."),
    )


class Partner(Enum):
    """Partner's lines."""

    HELLO = (
        phrase("You lead, I follow, and we both blame the cards."),
        phrase("Let them talk, partner. We shall play."),
        phrase("No winking, partner. I have no eyelids."),
        phrase("Oiled, wound and on your side."),
    )
    OUR_MATCH = (
        phrase("What a pair we make!"),
        phrase("The match is ours. You may have my share of the sweets."),
        phrase("Same seats next time, partner."),
    )
    THEIR_MATCH = (
        phrase("I would still pick you, partner."),
        phrase("One more match. I know their tricks now."),
        phrase("Let them have their day."),
    )
    OUR_COURT = (
        phrase("A court, partner! Look at their faces."),
        phrase("If I had a drum, I would beat it."),
        phrase("That one goes in the family history."),
        phrase("Every spring in me is singing."),
    )
    THEIR_COURT = (
        phrase("Chin up. We shall return it with interest."),
        phrase("Say nothing, partner. Just look dignified."),
        phrase("That one dented my paint."),
    )
    SAVED_COURT = (
        phrase("We lost, but it was no court. Breathe."),
        phrase("Just the one, and it saved our honour."),
    )
    CUT_PARTNERS_ACE = (
        phrase("That ace you trumped was mine, you know."),
        phrase("My own partner, trumping my own ace!"),
    )
    YOUR_PILE = (
        phrase("{count} tricks in one swoop! Well timed."),
        phrase("The way you lifted that pile!"),
        phrase("You waited, and the pile came to you."),
    )
    OUR_SQUEAK = (
        phrase("That was close. My spring nearly snapped."),
        phrase("Seven is all we needed. More would be showing off."),
    )
    THEIR_SQUEAK = (
        phrase("One trick short. I shall lie awake over it."),
        phrase("We gave them a fright, at least."),
    )
    YOUR_GOOD_CALL = (
        phrase("Calling {suit} was just right, partner."),
        phrase("You chose {suit}, and the rest was easy."),
        phrase("You may call for me any day."),
    )
    OWN_BAD_CALL = (
        phrase("I called {suit}. It looked so promising."),
        phrase("My call, my fault. Put it on my bill."),
    )
    OUR_DEAL = (
        phrase("That is the way, partner!"),
        phrase("They have gone very quiet over there."),
        phrase("One more like that, please."),
        phrase("I shall take a little of the credit."),
        phrase("Do not change seats. Do not even sneeze."),
        phrase("Two heads, and only one of them tin."),
    )
    THEIR_DEAL = (
        phrase("Never mind. Fresh cards, fresh luck."),
        phrase("Let them laugh. It makes them careless."),
        phrase("We were being polite. That stops now."),
        phrase("Have a sip of tea. I shall have some oil."),
        phrase("I have already forgotten that deal."),
        phrase("The pack owes us one."),
    )


class Retort(Enum):
    """Partner's first words when praised or scolded."""

    THANKS = (
        phrase("Thank you! My dials are blushing."),
        phrase("You noticed!"),
        phrase("I learnt it from you."),
        phrase("Say it louder, so that they can hear."),
    )
    UNDESERVED = (
        phrase("You are kind, but I do not deserve it."),
        phrase("I wish I could accept that."),
    )
    DEFENCE = (
        phrase("Hear me out first."),
        phrase("It is easy now, with all the cards face up."),
        phrase("Scold away, but I would play it again."),
        phrase("Gently! I rattle."),
    )
    APOLOGY = (
        phrase("I was hoping you had not seen that."),
        phrase("Guilty, partner."),
        phrase("Even a bot has its off days."),
    )
