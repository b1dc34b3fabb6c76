"""The twelve court figures from the waist up, in the coordinates of `faces`."""

from collections.abc import Callable

from . import attributes, garments, headgear
from .faces import BRONZE, BROWN_HAIR, FAIR, HONEY, SILVER_HAIR, WHEAT, Face, View, head, neck
from .geometry import around, star
from .hands import fist, pinch, raised_arm, resting_arm
from .ornament import Cloth, Motif, pearls
from .palette import (
    CRIMSON,
    DARK_GOLD,
    EMERALD,
    FOREST,
    GOLD,
    INDIGO,
    INK,
    IVORY,
    LAPIS,
    PALE_GOLD,
    PEARL,
    PLUM,
    ROSE,
    RUBY,
    SAFFRON,
    TURQUOISE,
)
from .svg import circle, dots, place, shape

_ERMINE = Cloth(IVORY, Motif.SPOT, INK)
_VERMILION = "#d9501e"


def _halo(colour: str) -> str:
    """The sunburst that marks a king."""
    disc = circle(0, 0, 43, GOLD, DARK_GOLD, 0.7) + circle(0, 0, 39, colour, DARK_GOLD, 0.7)
    rays = shape(star(51, 42, 36), GOLD, DARK_GOLD, 0.5)
    return place(rays + disc + dots(around(35.5, 44), 1.3, PALE_GOLD), 0, -7)


def _gripping(face: Face, sleeve: Cloth, thing: str, turn: float = 0, y: float = 54) -> str:
    return (
        raised_arm(sleeve, (74.5, y + 21))
        + place(thing, 70, y, turn=turn)
        + place(fist(face), 70, y)
    )


def _offering(face: Face, sleeve: Cloth, thing: str, y: float = 46) -> str:
    return raised_arm(sleeve, (74, y + 28)) + place(thing + pinch(face), 66, y)


def _king_of_spades() -> str:
    face = Face(View.FRONT, WHEAT, SILVER_HAIR, beard=46, moustache=1.2, aged=True)
    robe = Cloth(LAPIS, Motif.STAR)
    return (
        _halo(INDIGO)
        + neck(face)
        + garments.coat(robe, Cloth(CRIMSON), _ERMINE)
        + garments.royal_necklaces()
        + head(face)
        + headgear.imperial_crown(LAPIS)
        + _gripping(face, robe, attributes.talwar())
    )


def _king_of_hearts() -> str:
    face = Face(View.PROFILE, WHEAT, beard=38, moustache=1.05)
    robe = Cloth(RUBY, Motif.SPRIG, GOLD, PEARL)
    return (
        _halo(FOREST)
        + neck(face)
        + garments.jama(robe, EMERALD)
        + garments.royal_necklaces()
        + head(face)
        + headgear.crowned_turban(CRIMSON)
        + headgear.ear_pearls(face)
        + _offering(face, robe, attributes.rose())
    )


def _king_of_diamonds() -> str:
    face = Face(View.TURNED, HONEY, beard=37, moustache=1.35)
    robe = Cloth(_VERMILION, Motif.BOTEH, PALE_GOLD, CRIMSON)
    return (
        _halo(PLUM)
        + neck(face)
        + garments.coat(robe, Cloth(IVORY, Motif.SPOT, SAFFRON), Cloth(PLUM))
        + garments.royal_necklaces(RUBY)
        + head(face)
        + headgear.rajput_crown(_VERMILION)
        + headgear.ear_pearls(face)
        + resting_arm(face, robe)
        + _offering(face, robe, attributes.pomegranate_bough())
    )


def _king_of_clubs() -> str:
    face = Face(View.TURNED, WHEAT, BROWN_HAIR, beard=43, moustache=1.15)
    robe = Cloth(EMERALD, Motif.FLOWER, GOLD, CRIMSON)
    return (
        _halo(CRIMSON)
        + place(neck(face), flip=True)
        + garments.cloud_collared(robe, INDIGO)
        + place(head(face) + headgear.timurid_crown(FOREST), flip=True)
        + resting_arm(face, robe)
        + _gripping(face, robe, attributes.sceptre())
    )


def _queen_of_spades() -> str:
    face = Face(View.TURNED, FAIR, woman=True)
    dress, veil = Cloth(INDIGO, Motif.STAR), Cloth("#f4f1ee", Motif.SPOT, LAPIS)
    return (
        garments.veil_lining(Cloth(LAPIS))
        + neck(face)
        + garments.bodice(dress, RUBY)
        + head(face)
        + garments.dupatta(veil, LAPIS)
        + headgear.chaghatai_hat(LAPIS)
        + headgear.jhumkas(face)
        + resting_arm(face, dress)
        + _offering(face, dress, attributes.mirror())
    )


def _queen_of_hearts() -> str:
    face = Face(View.PROFILE, FAIR, woman=True)
    dress = Cloth(FOREST, Motif.SPRIG, GOLD, ROSE)
    return (
        neck(face)
        + garments.bodice(dress, RUBY)
        + head(face)
        + garments.profile_dupatta(Cloth(RUBY, Motif.FLOWER), EMERALD)
        + headgear.profile_tiara(EMERALD)
        + headgear.tikka(face)
        + headgear.jhumkas(face)
        + headgear.nath(15.4, 12)
        + _offering(face, dress, attributes.lotus())
    )


def _queen_of_diamonds() -> str:
    face = Face(View.FRONT, WHEAT, woman=True)
    dress, veil = Cloth(PLUM, Motif.BOTEH, GOLD, RUBY), Cloth(SAFFRON, Motif.SPOT, CRIMSON)
    return (
        garments.veil_lining(Cloth(_VERMILION))
        + neck(face)
        + garments.bodice(dress)
        + head(face)
        + garments.dupatta(veil, crossed=True)
        + headgear.tiara(EMERALD)
        + headgear.tikka(face, EMERALD)
        + headgear.jhumar(15, -23, -22)
        + headgear.jhumkas(face)
        + _offering(face, dress, attributes.peacock_fan())
    )


def _queen_of_clubs() -> str:
    face = Face(View.TURNED, HONEY, woman=True)
    dress, veil = Cloth(CRIMSON, Motif.FLOWER), Cloth(EMERALD, Motif.SPRIG, GOLD, PEARL)
    jewels = headgear.tikka(face) + headgear.jhumkas(face) + headgear.nath(1.4, 12.6)
    return (
        garments.veil_lining(veil)
        + place(neck(face), flip=True)
        + garments.bodice(dress)
        + place(head(face), flip=True)
        + garments.dupatta(veil)
        + garments.plait(face.hair, GOLD)
        + place(headgear.tiara(RUBY), 0, -9, 0.85)
        + place(headgear.jasmine_wreath() + jewels, flip=True)
        + place(attributes.sitar(), 57, 37, turn=17)
        + raised_arm(dress, (75, 54))
        + place(fist(face), 62, 33, 0.95, -18)
    )


def _jack_of_spades() -> str:
    face = Face(View.PROFILE, HONEY, moustache=0.8)
    tunic = Cloth(LAPIS)
    return (
        neck(face)
        + garments.armour(tunic)
        + head(face)
        + headgear.helmet(RUBY)
        + place(attributes.shield(CRIMSON), -52, 72)
        + _gripping(face, tunic, attributes.spear(RUBY))
    )


def _jack_of_hearts() -> str:
    face = Face(View.TURNED, WHEAT, moustache=0.85)
    shirt = Cloth(IVORY, Motif.SPRIG, EMERALD, RUBY)
    return (
        neck(face)
        + garments.coat(shirt, Cloth(IVORY, Motif.SPOT, ROSE), Cloth(CRIMSON, Motif.SPOT))
        + pearls("M-13 42C-14 74 14 74 13 42", 2.6, GOLD)
        + head(face)
        + headgear.turla_turban(RUBY)
        + headgear.ear_pearls(face)
        + resting_arm(face, shirt)
        + _gripping(face, shirt, attributes.bansuri(), 8)
    )


def _jack_of_diamonds() -> str:
    face = Face(View.FRONT, WHEAT, moustache=0.72)
    robe = Cloth(SAFFRON, Motif.STAR, CRIMSON, PALE_GOLD)
    return (
        neck(face)
        + garments.cloud_collared(robe, TURQUOISE)
        + place(head(face) + headgear.safavid_turban(RUBY) + headgear.ear_pearls(face), 1.5, turn=5)
        + _gripping(face, robe, place(attributes.falcon(), -2, 1, 1.12), y=48)
    )


def _jack_of_clubs() -> str:
    face = Face(View.PROFILE, BRONZE, locks=True)
    robe = Cloth(FOREST, Motif.BOTEH, GOLD, FOREST)
    turban = headgear.mughal_turban(EMERALD, RUBY) + headgear.sarpech(11, -28, RUBY, 1.1)
    return (
        place(attributes.arrows(), -42, 50, turn=-6)
        + place(neck(face), flip=True)
        + garments.jama(robe, SAFFRON)
        + garments.baldric(CRIMSON)
        + place(head(face) + turban + headgear.ear_pearls(face), flip=True)
        + _gripping(face, robe, attributes.bow(), y=34)
    )


FIGURES: dict[str, Callable[[], str]] = {
    "KS": _king_of_spades,
    "KH": _king_of_hearts,
    "KD": _king_of_diamonds,
    "KC": _king_of_clubs,
    "QS": _queen_of_spades,
    "QH": _queen_of_hearts,
    "QD": _queen_of_diamonds,
    "QC": _queen_of_clubs,
    "JS": _jack_of_spades,
    "JH": _jack_of_hearts,
    "JD": _jack_of_diamonds,
    "JC": _jack_of_clubs,
}
