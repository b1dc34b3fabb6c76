"""Every drawing, by its path within the assets folder."""

from . import cloths, emblems
from .back import card_back
from .cards import RANKS, card_face
from .palette import SUIT_COLOURS, BackColours
from .phulkari_back import phulkari_back
from .pips import suit_sign
from .portraits import portraits
from .tiled_back import tiled_back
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
        "cards/back-indigo.svg": tiled_back(),
        "cards/back-saffron.svg": phulkari_back(),
        "cloths/indigo.svg": cloths.block_print(),
        "cloths/crimson.svg": cloths.brocade(),
        **{f"portraits/{index}.svg": portrait for index, portrait in enumerate(portraits())},
        "emblems/icon.svg": emblems.icon(),
        "emblems/medallion.svg": emblems.medallion(),
        "emblems/wordmark.svg": wordmark(),
        "emblems/crown.svg": emblems.crown(),
    }
