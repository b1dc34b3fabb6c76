"""What each character is called, how it plays, and what it says."""

from typing import NamedTuple

from engine.language.speech import phrase


class CharacterWords(NamedTuple):
    name: str
    style: str
    boast: str
    groan: str


CHARACTERS = {
    "owl": CharacterWords(
        phrase("Owl"),
        phrase("Forgets every card at once."),
        phrase("Oh! Was that ours?"),
        phrase("I knew that. I think."),
    ),
    "parrot": CharacterWords(
        phrase("Parrot"),
        phrase("Repeats its partner’s suit."),
        phrase("Ours! Ours!"),
        phrase("Oh dear! Oh dear!"),
    ),
    "hare": CharacterWords(
        phrase("Hare"),
        phrase("Cannot wait to play a winner."),
        phrase("Too quick for you!"),
        phrase("I only blinked!"),
    ),
    "camel": CharacterWords(
        phrase("Camel"),
        phrase("Hoards its trumps."),
        phrase("One more for the hump."),
        phrase("A long, dry road."),
    ),
    "cat": CharacterWords(
        phrase("Cat"),
        phrase("Trumps whenever it can."),
        phrase("Purr."),
        phrase("I never wanted it."),
    ),
    "monkey": CharacterWords(
        phrase("Monkey"),
        phrase("Leads its short suits."),
        phrase("Snatched it!"),
        phrase("My gears are rattling."),
    ),
    "peacock": CharacterWords(
        phrase("Peacock"),
        phrase("Shows off its high cards."),
        phrase("Do admire it."),
        phrase("My feathers!"),
    ),
    "elephant": CharacterWords(
        phrase("Elephant"),
        phrase("Never forgets its partner’s suit."),
        phrase("I shall remember this."),
        phrase("A heavy blow."),
    ),
    "fox": CharacterWords(
        phrase("Fox"),
        phrase("Lies low when it plays second."),
        phrase("All as planned."),
        phrase("Sour grapes anyway."),
    ),
    "falcon": CharacterWords(
        phrase("Falcon"),
        phrase("Gambles on courts."),
        phrase("From a great height!"),
        phrase("Clipped!"),
    ),
    "lion": CharacterWords(
        phrase("Lion"),
        phrase("Likes to lead trumps."),
        phrase("The lion’s share."),
        phrase("You have woken me."),
    ),
    "tortoise": CharacterWords(
        phrase("Tortoise"),
        phrase("Will not risk a court against it."),
        phrase("Slow and steady."),
        phrase("Back into my shell."),
    ),
}
