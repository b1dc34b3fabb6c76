"""What the window and the phone both say about playing through a broker, or sealed."""

from engine.language.speech import phrase

TERMS_IN_BRIEF = phrase(
    "This game goes through a third party’s free service. It sees addresses and timing, and never "
    "cards or names."
)
NO_HOST = phrase(
    "Nobody answers. Either the host’s game is not open, or this invitation is not for it."
)
OTHER_HOST = phrase(
    "The computer at that address is not the one that invited you. Ask the host for a new link."
)
NO_SEALING = phrase(
    "Phones cannot join, because the host’s Court Piece was installed without TweetNaCl.js. "
    "Installing it again while online mends that."
)
NO_BROKER = phrase(
    "The relay service cannot be reached. It may be down, or blocked on this network."
)
INVITATION_REFUSED = phrase(
    "The broker does not accept this invitation’s login. Ask the host for a new invitation."
)
NOT_FOR_BROWSERS = phrase(
    "A browser cannot use this game’s broker. Join from the app, or ask the host for a broker "
    "whose address starts with wss://."
)
WAITING = phrase("The relay is down. The game waits for it.")
WAITING_FOR_HOST = phrase("The host’s phone is asleep or busy. The game waits for it.")

LOGIN_REFUSED = phrase("The broker {broker} refuses the user name or password.")
TOPICS_REFUSED = phrase(
    "The broker {broker} does not pass on the game’s messages. It must let this login read and "
    "write courtpiece/#."
)
GUESTS_REFUSED = phrase(
    "The broker {broker} turns your friends away. They need a guests’ login that it accepts."
)
UNTRUSTED = phrase("The certificate of the broker {broker} is not trusted.")
NO_PROXY = phrase("This computer’s proxy does not let the game through to the broker {broker}.")
