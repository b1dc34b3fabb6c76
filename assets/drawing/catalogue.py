"""Every drawing, by its path within the assets folder."""

from . import cloths, emblems, tour
from .back import card_back
from .bots import bots
from .cards import RANKS, card_face
from .palette import SUIT_COLOURS, BackColours
from .phulkari_back import phulkari_back
from .pips import suit_sign
from .places import places
from .portraits import portraits
from .tiled_back import tiled_back
from .truck_back import truck_back
from .wordmark import wordmark

_PRIZE_BACKS = {
    "turquoise": BackColours("#2aa7ad", "#0d5560", "#fff3d0", "#1b2659"),
    "pearl": BackColours("#f6ecd6", "#d8c39a", "#8c1c33", "#ec8a9a"),
    "copper": BackColours("#a8562a", "#5a2610", "#ffd9a8", "#1f6f66"),
    "midnight": BackColours("#15131c", "#000000", "#f8d25c", "#642a6b"),
}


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
        "cards/back-truck.svg": truck_back(),
        **{f"cards/back-{name}.svg": card_back(each) for name, each in _PRIZE_BACKS.items()},
        **{f"bots/{name}.svg": portrait for name, portrait in bots().items()},
        "emblems/map.svg": tour.tour_map(),
        "emblems/cup.svg": tour.cup(),
        "emblems/medal.svg": tour.medal(is_earned=True),
        "emblems/no-medal.svg": tour.medal(is_earned=False),
        "cloths/indigo.svg": cloths.block_print(),
        "cloths/crimson.svg": cloths.brocade(),
        **{f"cloths/{name}.svg": scene for name, scene in places().items()},
        **{f"portraits/{index}.svg": portrait for index, portrait in enumerate(portraits())},
        "emblems/icon.svg": emblems.icon(),
        "emblems/medallion.svg": emblems.medallion(),
        "emblems/wordmark.svg": wordmark(),
        "emblems/crown.svg": emblems.crown(),
    }
