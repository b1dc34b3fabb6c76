"""What each character is called, how it plays, and what it says."""

from typing import NamedTuple

from engine.language.speech import phrase


class CharacterWords(NamedTuple):
    name: str
    style: str
    boast: str
    groan: str
    excuse: str
    """For a poor card that its quirk led it to."""


CHARACTERS = {
    "owl": CharacterWords(
        phrase("Owl"),
        phrase("Forgets every card at once."),
        phrase("Oh! Was that ours?"),
        phrase("I knew that. I think."),
        phrase("I had forgotten what was gone. I always do."),
    ),
    "parrot": CharacterWords(
        phrase("Parrot"),
        phrase("Repeats its partner’s suit."),
        phrase("Ours! Ours!"),
        phrase("Oh dear! Oh dear!"),
        phrase("You led that suit, and I repeat whatever you do."),
    ),
    "hare": CharacterWords(
        phrase("Hare"),
        phrase("Cannot wait to play a winner."),
        phrase("Too quick for you!"),
        phrase("I only blinked!"),
        phrase("It was a winner, and I cannot bear to wait."),
    ),
    "camel": CharacterWords(
        phrase("Camel"),
        phrase("Hoards its trumps."),
        phrase("One more for the hump."),
        phrase("A long, dry road."),
        phrase("I hate to part with a trump."),
    ),
    "cat": CharacterWords(
        phrase("Cat"),
        phrase("Trumps whenever it can."),
        phrase("Purr."),
        phrase("I never wanted it."),
        phrase("When I can trump, my paw moves by itself."),
    ),
    "monkey": CharacterWords(
        phrase("Monkey"),
        phrase("Leads its short suits."),
        phrase("Snatched it!"),
        phrase("My gears are rattling."),
        phrase("A short suit makes my fingers itch."),
    ),
    "peacock": CharacterWords(
        phrase("Peacock"),
        phrase("Shows off its high cards."),
        phrase("Do admire it."),
        phrase("My feathers!"),
        phrase("Such a fine card had to be seen."),
    ),
    "elephant": CharacterWords(
        phrase("Elephant"),
        phrase("Never forgets its partner’s suit."),
        phrase("I shall remember this."),
        phrase("A heavy blow."),
        phrase("You led that suit once, and I never forget."),
    ),
    "fox": CharacterWords(
        phrase("Fox"),
        phrase("Lies low when it plays second."),
        phrase("All as planned."),
        phrase("Sour grapes anyway."),
        phrase("I like to lie low when I play second."),
    ),
    "falcon": CharacterWords(
        phrase("Falcon"),
        phrase("Gambles on courts."),
        phrase("From a great height!"),
        phrase("Clipped!"),
        phrase("I had my eye on a court."),
    ),
    "lion": CharacterWords(
        phrase("Lion"),
        phrase("Likes to lead trumps."),
        phrase("The lion’s share."),
        phrase("You have woken me."),
        phrase("A lion leads trumps."),
    ),
    "tortoise": CharacterWords(
        phrase("Tortoise"),
        phrase("Will not risk a court against it."),
        phrase("Slow and steady."),
        phrase("Back into my shell."),
        phrase("I was afraid of a court against us."),
    ),
}
