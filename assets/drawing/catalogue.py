"""Every drawing, by its path within the assets folder."""

from . import emblems
from .back import card_back
from .cards import RANKS, card_face
from .palette import SUIT_COLOURS, BackColours
from .pips import suit_sign
from .portraits import portraits
from .wordmark import wordmark


def deck(suit_colours: dict[str, str], back_colours: BackColours) -> dict[str, str]:
    files = {"cards/back.svg": card_back(back_colours)}
    for suit, colour in suit_colours.items():
        files[f"suits/{suit}.svg"] = suit_sign(suit, colour)
        files |= {f"cards/{rank}{suit}.svg": card_face(rank, suit, colour) for rank in RANKS}
    return files


def drawings() -> dict[str, str]:
    return {
        **deck(SUIT_COLOURS, BackColours()),
        **{f"portraits/{index}.svg": portrait for index, portrait in enumerate(portraits())},
        "emblems/icon.svg": emblems.icon(),
        "emblems/medallion.svg": emblems.medallion(),
        "emblems/wordmark.svg": wordmark(),
        "emblems/crown.svg": emblems.crown(),
    }
