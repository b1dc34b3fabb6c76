"""What the window and the phone both say about playing through a broker, or sealed."""

from engine.wording import phrase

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
