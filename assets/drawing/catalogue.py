"""Every drawing, by its path within the assets folder."""

from .cards import RANKS, SIZE, card_face
from .palette import CRIMSON, GOLD, IVORY, SUIT_COLOURS
from .pips import pip, suit_sign
from .svg import circle, document, panel


def drawings() -> dict[str, str]:
    files = {
        "cards/back.svg": document(*SIZE, panel(SIZE, 0, 16, IVORY), panel(SIZE, 11, 8, CRIMSON)),
        "emblems/icon.svg": document(256, 256, pip("S", GOLD, 128, 128, 220)),
        "emblems/medallion.svg": document(600, 600, circle(300, 300, 290, "none", GOLD, 2)),
        "emblems/wordmark.svg": document(600, 140, panel((600, 140), 20, 8, "none", GOLD)),
        "emblems/crown.svg": document(200, 160, circle(100, 80, 60, GOLD)),
    }
    for suit, colour in SUIT_COLOURS.items():
        files[f"suits/{suit}.svg"] = suit_sign(suit, colour)
        files |= {f"cards/{rank}{suit}.svg": card_face(rank, suit, colour) for rank in RANKS}
    for seat in range(8):
        files[f"portraits/{seat}.svg"] = document(100, 100, circle(50, 50, 50, GOLD))
    return files
