"""The cards and the words of the tutorial. Hands are listed as you, right, partner, left."""

from engine.actions import Call
from engine.cards import Card, Suit, parse_cards
from engine.house_rules.presets import PRESETS
from engine.language.speech import phrase
from engine.lessons.steps import Lesson, Spot, Step, Task, Verdict

_FIRST_HANDS = (
    "2S KH TH 8H 6H 4H 3C AD JD 8D 6D 3D 2D",
    "AS KS JS 9S 7S 7H 3H 2H 8C 6C 2C 9D 5D",
    "QS 8S 4S JH 9H 5H AC JC 9C 4C QD 7D 4D",
    "TS 6S 5S 3S AH QH KC QC TC 7C 5C KD TD",
)
_FOUR_TRICKS = parse_cards("9D 4D KD AD   3C 8C AC 5C   5H AH 4H 7H   KC 2S 6C 4C")

_TRICKS = Lesson(
    rules=PRESETS["single-sar"].rules,
    dealer=0,
    hands=_FIRST_HANDS,
    opening=(Call(Suit.SPADES),),
    play=_FOUR_TRICKS,
    steps=(
        Step(
            played=0,
            title=phrase("Your team"),
            text=phrase("You and Partner are a team. Left and Right play against you."),
            spot=Spot.TEAM,
        ),
        Step(
            played=0,
            title=phrase("Tricks"),
            text=phrase(
                "Everyone plays one card in turn, and the four cards make a trick. "
                "Right goes first, or “leads”."
            ),
            spot=Spot.LEADER,
        ),
        Task(
            played=3,
            title=phrase("Tricks"),
            text=phrase(
                "Right led a diamond, so the highest diamond wins here. Click your ace to play it."
            ),
            glowing=Card("KD"),
            answer=Card("AD"),
            correction=phrase("That diamond is lower than the king. Play your ace to beat it."),
            lifted=True,
        ),
        Verdict(
            played=4,
            title=phrase("Your trick!"),
            text=phrase("The ace is highest. Then come king, queen, jack, and 10 down to 2."),
            glowing=Card("AD"),
        ),
        Step(
            played=4,
            title=phrase("The goal"),
            text=phrase("A deal has thirteen tricks. The team that takes seven wins it."),
            spot=Spot.SCORE,
        ),
        Task(
            played=4,
            title=phrase("Leading"),
            text=phrase("Whoever wins a trick leads the next, with any card. Try your 3 of clubs."),
            answer=Card("3C"),
            correction=phrase(
                "That is a fair lead too. This time play the 3 of clubs, and watch Partner."
            ),
            lifted=True,
        ),
        Verdict(
            played=8,
            title=phrase("Teamwork"),
            text=phrase("Partner’s ace wins. A team shares its tricks, so this is yours too."),
            glowing=Card("AC"),
        ),
        Task(
            played=10,
            title=phrase("Following suit"),
            text=phrase(
                "Partner led a heart, and you must play one if you can. "
                "None beats the ace, so give up your lowest."
            ),
            glowing=Card("5H"),
            answer=Card("4H"),
            correction=phrase(
                "That follows suit, but the ace still wins. Keep your higher hearts: play the 4."
            ),
        ),
        Verdict(
            played=12,
            title=phrase("Well played"),
            text=phrase("Left wins this one, but you have kept your king."),
            glowing=Card("AH"),
        ),
        Step(
            played=12,
            title=phrase("The rung"),
            text=phrase(
                "One suit is the rung, or trump, and beats the other three. "
                "In this deal it is spades."
            ),
            spot=Spot.RUNG,
        ),
        Task(
            played=13,
            title=phrase("Trumping"),
            text=phrase(
                "You have no clubs left, so you may play any card. Which one beats the king?"
            ),
            glowing=Card("KC"),
            answer=Card("2S"),
            correction=phrase(
                "Only a club or a trump can win this trick. Play your trump, the 2 of spades."
            ),
        ),
        Verdict(
            played=16,
            title=phrase("Trumped!"),
            text=phrase("Your little 2 beats a king. Only a higher spade would have beaten it."),
            glowing=Card("2S"),
        ),
    ),
)

_PILE = Lesson(
    rules=PRESETS["double-sar"].rules,
    dealer=0,
    hands=_FIRST_HANDS,
    opening=(*_TRICKS.opening, *_FOUR_TRICKS),
    play=parse_cards("KH 2H 9H QH"),
    steps=(
        Step(
            played=16,
            title=phrase("The pile"),
            text=phrase(
                "That was Single Sar. In Double Sar, those four tricks would wait in a pile, "
                "still nobody’s."
            ),
            spot=Spot.PILE,
        ),
        Step(
            played=16,
            title=phrase("The pile"),
            text=phrase(
                "From the fifth trick on, the same player winning two in a row takes the pile."
            ),
            spot=Spot.PILE,
        ),
        Task(
            played=16,
            title=phrase("Two in a row"),
            text=phrase(
                "You won the last trick, so win this one too. "
                "The ace of hearts has gone, so lead the next best heart."
            ),
            answer=Card("KH"),
            correction=phrase(
                "Someone holds a higher card of that suit. No heart beats your king, so lead it."
            ),
        ),
        Step(
            played=20,
            title=phrase("All yours!"),
            text=phrase("You won two in a row, so your team takes all five tricks."),
            spot=Spot.OUR_TRICKS,
        ),
    ),
)

# Once hearts are called, the learner wins the first seven tricks with any cards in any order.
_COURT = Lesson(
    rules=PRESETS["single-sar"].rules,
    dealer=3,
    hands=(
        "QH AS 9H KC AH KH AD JH KS TH AC 8H KD",
        "QS 9S 6S 3S 7H 4H JC 8C 5C 2C TD 7D 4D",
        "JS 8S 5S 2S 6H 3H TC 7C 4C QD 9D 6D 3D",
        "TS 7S 4S 5H 2H QC 9C 6C 3C JD 8D 5D 2D",
    ),
    steps=(
        Task(
            played=0,
            title=phrase("Calling the rung"),
            text=phrase(
                "The player after the dealer picks the rung from five cards. "
                "That is you: call the suit you hold most of."
            ),
            answer=Call(Suit.HEARTS),
            correction=phrase(
                "Three of your five cards are hearts. More trumps win more tricks, so call hearts."
            ),
        ),
        Step(
            played=0,
            title=phrase("Courts"),
            text=phrase(
                "This is Single Sar again. A team that wins the first seven tricks "
                "makes a court, the great prize."
            ),
            spot=Spot.SCORE,
        ),
        Task(
            played=0,
            title=phrase("Go for it"),
            text=phrase("What a hand! Aces, kings and the best trumps. Lead any card you like."),
        ),
        Task(
            played=4,
            title=phrase("Six to go"),
            text=phrase("You won, so you lead again."),
        ),
        Task(
            played=8,
            title=phrase("Five to go"),
            text=phrase("Play on. If you miss a card, Last trick shows it again."),
            spot=Spot.LAST_TRICK,
        ),
        Task(
            played=12,
            title=phrase("Four to go"),
            text=phrase("Play on. In a match, Hint suggests a card and Undo takes one back."),
            spot=Spot.HELP,
        ),
        Task(
            played=16,
            title=phrase("Three to go"),
            text=phrase("Play on. In Double Sar, a court takes all thirteen tricks."),
        ),
        Task(played=20, title=phrase("Two to go"), text=phrase("They cannot stop you now.")),
        Task(played=24, title=phrase("One to go"), text=phrase("Win this, and it is a court.")),
        Step(
            played=28,
            title=phrase("You made a court!"),
            text=phrase("You are ready for a match."),
            spot=Spot.SCORE,
        ),
    ),
)

COURTS_TO_COME = {
    "first-seven": phrase("Yours is {game}, where a court is the first seven tricks, as here."),
    "all-thirteen": phrase("Yours is {game}, where a court takes all thirteen tricks."),
    "all-tens": phrase("Yours is {game}, where the tens count, and a court takes all four."),
}
LESSONS = (_TRICKS, _PILE, _COURT)
STEPS = tuple(step for lesson in LESSONS for step in lesson.steps)
