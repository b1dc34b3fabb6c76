"""Heads in three views. The origin is level with the eyes; the chin is at y = 29.

Turned heads look to the right.
"""

from dataclasses import dataclass
from enum import Enum, auto

from .palette import BLACK_HAIR, INK, PEARL, darker, lighter, mix
from .svg import circle, element, ellipse, line, mirrored, place, shape, tint

FAIR, WHEAT, HONEY, BRONZE = "#f6d2ae", "#eebf92", "#dfa775", "#c68a5a"
SILVER_HAIR, BROWN_HAIR = "#ece8e0", "#43271d"


class View(Enum):
    FRONT = auto()
    TURNED = auto()
    PROFILE = auto()


@dataclass(frozen=True)
class Face:
    view: View
    skin: str
    hair: str = BLACK_HAIR
    woman: bool = False
    beard: float = 0  # how far down it reaches; 0 for none
    moustache: float = 0  # its scale; 0 for none
    locks: bool = False  # a man's hair worn down to the neck
    smiling: bool = False
    aged: bool = False

    @property
    def middle(self) -> float:
        """Where the nose and mouth are across the face."""
        return {View.FRONT: 0, View.TURNED: 6, View.PROFILE: 18}[self.view]

    @property
    def ears(self) -> tuple[float, ...]:
        return {View.FRONT: (-19.5, 19.5), View.TURNED: (-18.5,), View.PROFILE: (-7,)}[self.view]

    @property
    def contour(self) -> str:
        return mix(self.skin, "#4a1c14", 0.72)

    @property
    def shade(self) -> str:
        return mix(self.skin, "#a34a2c", 0.3)


_OUTLINES = {
    (View.FRONT, False): "M-19 -10C-19 -33 19 -33 19 -10C19.5 4 19 13 15 20C11 26 6 29.5 0 29.5"
    "C-6 29.5 -11 26 -15 20C-19 13 -19.5 4 -19 -10Z",
    (View.FRONT, True): "M-19 -10C-19 -33 19 -33 19 -10C19.5 3 18.5 11 14 18C10 24 5 28 0 28"
    "C-5 28 -10 24 -14 18C-18.5 11 -19.5 3 -19 -10Z",
    (View.TURNED, False): "M-19 -12C-19 -33 19 -33 19.5 -11C20 -7 19 -4 19 -1C20.5 6 19.5 13 17 19"
    "C14.5 26 12 29.5 6 29.5C-3 29.5 -14 23 -17 13C-19 4 -19 -4 -19 -12Z",
    (View.TURNED, True): "M-19 -12C-19 -33 19 -33 19.5 -11C20 -7 19 -4 19 -1C20.5 6 19.5 12 16 18"
    "C13 24 10 28 5.5 28C-2 28 -13 21 -16.5 11C-19 4 -19 -4 -19 -12Z",
    (View.PROFILE, False): "M12 -24C16 -19 18.5 -13 19.2 -7C19.3 -5 18.6 -3.5 19.4 -1.5"
    "C22 2 24.8 6 26 9.5C26.4 11.8 23 12.6 20.4 13C20.2 14.5 21 15.6 21.6 16.8L19.8 18.6"
    "C21.2 19.4 20.8 21 19.4 21.6C18.2 22.4 19 24 19 25.5C19 29.5 15.5 31 11 30.4"
    "C2 29 -5 24 -9 16L-16 14C-27 2 -24 -26 0 -28Z",
    (View.PROFILE, True): "M11 -24C15.5 -19 17.6 -13 18.2 -7C18.4 -5 18.4 -3.5 19 -1.5"
    "C20.4 2.5 23 6.5 24.6 9.4C25.2 11.4 22 12.2 19.8 12.8C19.6 14.2 20.4 15.4 21 16.4L19.2 18.2"
    "C20.6 19 20.2 20.4 18.6 21.2C17.4 22 18 23 17.8 24.5C17.4 28 14.5 29 11 28.4"
    "C3 27 -4 23 -8 15L-16 14C-27 2 -24 -26 0 -28Z",
}


def neck(face: Face) -> str:
    """The neck and the hair behind it, to be drawn before the clothes."""
    half = 8.5 if face.woman else 10.5
    column = f"M-{half} 14V33C-{half} 40 -18 43 -28 47V72H28V47C18 43 {half} 40 {half} 33V14Z"
    shadow = f"M-{half} 14V26Q0 37 {half} 33V14Z"
    skin = shape(column, face.skin, face.contour, 0.7) + shape(shadow, face.shade)
    return _hair_behind(face) + place(skin, -2 if face.view is View.PROFILE else 0)


def _hair_behind(face: Face) -> str:
    if face.woman:
        fall = "M0 -30C-20 -30 -26 -14 -25 4C-24 20 -29 34 -25 50H0Z"
    elif face.locks:
        fall = "M0 -20H-20C-25 -6 -22 6 -26 15C-31 24 -24 33 -15 31Q-9 30 0 22Z"
    else:
        return ""
    side = shape(fall, face.hair)
    return side if face.view is View.PROFILE else mirrored(side)


def _eye(face: Face, gaze: float) -> str:
    """An eye and its brow, with the outer corner to the right."""
    brow_colour = darker(face.hair, 0.5)
    if face.woman:
        brow = "M-5.4 -5.2C-2 -8 4 -8.8 8.4 -4.6C3.6 -7.2 -1.5 -6.6 -5.4 -4.4Z"
        lash = "M-5.4 1C-3 -3.8 3 -4 6.2 -.9L8.4 -1.5L5.8 .5C2.6 -2.4 -2.6 -2.4 -5.4 1Z"
    else:
        brow = "M-5.6 -6.2C-1 -8.6 4.4 -9 8.2 -4.6C3.6 -6.6 -1 -6 -5.6 -4.2Z"
        lash = "M-5.4 1C-3 -3.6 3 -3.8 6.8 .4L5.6 .5C2.6 -2.4 -2.6 -2.4 -5.4 1Z"
    return (
        tint("M-6 0C-5 -6.5 5 -6.5 7 0Z", face.shade, 0.6)
        + shape("M-5.2 .9C-2.6 -3 2.8 -3 5.8 .2C3 3 -2 2.8 -5.2 .9Z", PEARL, face.contour, 0.45)
        + circle(gaze, -0.1, 2.3, "#47281a")
        + circle(gaze, -0.1, 1.25, "#120b0c")
        + shape(lash, INK)
        + circle(gaze + 0.8, -0.7, 0.5, PEARL)
        + line("M-4 -2.6C-1.6 -4.6 2.6 -4.7 5.2 -2.7", face.contour, 0.3)
        + shape(brow, brow_colour)
        + (line("M-2.5 4.2Q2 5.6 5.5 3M7 1.4l2 1.2", face.shade, 0.7) if face.aged else "")
    )


def _narrowed(art: str, x: float, y: float, width: float) -> str:
    return element("g", art, transform=f"translate({x} {y}) scale({width} 1)")


def _lip_colour(face: Face) -> str:
    return "#c22b42" if face.woman else mix(face.skin, "#a83236", 0.55)


def _mouth(face: Face) -> str:
    lips = _lip_colour(face)
    if face.smiling:
        smile = shape("M-7 -1.8Q0 .2 7 -1.8C4 5.4 -4 5.4 -7 -1.8Z", lips, darker(lips), 0.5)
        return smile + shape("M-5.4 -.8Q0 .5 5.4 -.8C3 2.6 -3 2.6 -5.4 -.8Z", PEARL)
    return (
        shape(
            "M-5.6 -.5Q-3 -1 -1.6 -2L0 -1.4L1.6 -2Q3 -1 5.6 -.5C3 4.2 -3 4.2 -5.6 -.5Z",
            lips,
        )
        + line("M-6 -.8Q-3.5 .5 -1.5 .1Q0 .7 1.5 .1Q3.5 .5 6 -.8", darker(lips, 0.55), 0.55)
        + line("M-1.2 1.7H1.2", lighter(lips, 0.35), 0.7)
    )


def _cheek(face: Face, x: float, radius: float) -> str:
    strength = 0.075 if face.woman else 0.04
    return "".join(
        element("circle", cx=x, cy=11, r=radius * part, fill="#e0484c", fill_opacity=strength)
        for part in (1, 0.8, 0.55)
    )


def _features(face: Face) -> str:
    if face.view is View.FRONT:
        return (
            mirrored(_cheek(face, 11, 5.6))
            + tint("M-19 -10C-19 13 -14 24 -3 28C-12 20 -16 10 -15 -16Z", face.shade, 0.55)
            + mirrored(place(_eye(face, 0), 8.6))
            + shape("M-3 -4C-1 2 -2.4 7 -3.6 11L0 13C-1.6 8 0 1 -3 -4Z", face.shade)
            + line("M-3.2 9.6Q-4.6 12 -2.2 12.1Q0 13.8 2.2 12.1Q4.6 12 3.2 9.6", face.contour, 0.6)
        )
    if face.view is View.TURNED:
        return (
            _cheek(face, -5, 6.6)
            + tint("M-19 -10C-19 14 -12 24 2 28C-10 20 -14 10 -13 -18Z", face.shade, 0.55)
            + place(_eye(face, -0.5), -3.6, flip=True)
            + _narrowed(_eye(face, 0.6), 13, 0, 0.72)
            + shape("M3 -4C6 2 5 7 3.4 11L7 13C6 8 7 1 3 -4Z", mix(face.skin, face.shade, 0.6))
            + line("M8.6 -4C7 1 9.6 6 11.2 10C11.6 12 9 13.2 7.4 12.9", face.contour, 0.65)
            + line("M3.8 9.6Q2.2 12.2 5.6 12.1", face.contour, 0.6)
        )
    lips = _lip_colour(face)
    return (
        _cheek(face, 6, 7)
        + tint("M-8 12C-4 23 3 27 11 28C2 23 -2 16 -2 -8H-8Z", face.shade, 0.55)
        + place(_eye(face, -1.6), 10.6, -0.6, 1.08, flip=True)
        + line("M18.4 8.6Q15.8 10.8 18 12M19.4 11.4L21.4 11", face.contour, 0.6)
        + shape("M20.4 15.6L21.2 16.6L19.4 18.3Q21 20 18.8 21Q16.4 20.4 14.6 17.8Z", lips)
        + line("M19.4 18.3Q16.6 18.7 14.2 17.5", darker(lips, 0.55), 0.55)
    )


def _beard(face: Face) -> str:
    tip, middle = face.beard, face.middle
    if face.view is View.PROFILE:
        outline = (
            f"M-4 -4C-6 8 -8 16 -5 24C-1 {tip - 6} 10 {tip - 1} 20 {tip}C23 {tip - 7} 22 26 19.6 22"
            "C15 24 12 20 12 17C6 16 1 9 1 -4Z"
        )
        strands = "".join(
            f"M{x} {19 + x * 0.45:.1f}Q{x + 1} {tip - 9} {x * 0.55 + 9:.1f} {tip - 7 + x * 0.3:.1f}"
            for x in (-2, 2, 6, 10, 14)
        )
    else:
        outline = (
            f"M-19 0C-22 20 -17 {tip - 6} {middle} {tip}C{16 + middle / 2} {tip - 6} 22 20 19.4 3"
            f"C18 11 {13 + middle / 2} 14 {middle + 7.5} 16C{middle + 7} 26 {middle - 7} 26 "
            f"{middle - 7.5} 16C-11 14 -15.5 10 -16.4 0Z"
        )
        strands = "".join(
            f"M{x + middle / 2} {27 - abs(x) * 0.6:.1f}Q{x + middle / 2} {tip - 10} "
            f"{x * 0.45 + middle:.1f} {tip - 3 - abs(x) * 0.35:.1f}"
            for x in (-14, -10, -5, 0, 5, 10, 14)
        )
    return shape(outline, face.hair, darker(face.hair, 0.55), 0.6) + line(
        strands, _sheen(face), 0.5
    )


def _sheen(face: Face) -> str:
    return mix(face.hair, "#9a8f98", 0.8 if face.hair == SILVER_HAIR else 0.35)


def _moustache(face: Face) -> str:
    curl = "M0 -1.4C3 -3 5.5 -.4 8.5 0Q11.6 .2 12.6 -3.2C13.4 3.4 6 4.2 0 1.2Z"
    wing = place(shape(curl, face.hair, darker(face.hair, 0.55), 0.4), scale=face.moustache)
    if face.view is View.PROFILE:
        return place(wing, 20.8, 15, flip=True)
    far = 1 if face.view is View.FRONT else 0.78
    return place(wing, face.middle, 15.2, flip=True) + _narrowed(wing, face.middle, 15.2, far)


def _hair(face: Face) -> str:
    if face.view is View.PROFILE:
        if face.woman:
            mass = (
                "M15 -19C10 -35 -25 -35 -25 -4C-25 10 -20 20 -13 24C-8 12 -6 6 -3 1"
                "C0 -9 10 -11 15 -19Z"
            )
            combed = "M11 -21C2 -14 -6 -13 -12 0M6 -25C-4 -20 -12 -17 -17 -2"
            tress = line("M-2.5 -2C-.5 5 -4 9 -1.5 15Q0 19 -2.5 21", face.hair, 1.1)
            return shape(mass, face.hair) + line(combed, _sheen(face), 0.5) + tress
        return shape(
            "M14 -21C4 -34 -25 -30 -24 -4C-24 8 -19 17 -12 20L-8 4L-3 3L-2 11L2 10C0 0 1 -8 6 -14Z",
            face.hair,
        )
    part = face.middle * 0.8
    if face.woman:
        mass = (
            f"M{part} -20C{part - 4} -13 -15 -13 -17.5 4L-22 6C-28 -18 -16 -32 0 -32"
            f"C16 -32 28 -18 22 6L19.4 4C18.5 -12 {part + 5} -13 {part} -20Z"
        )
        combed = "".join(
            f"M{part + side} -{top}Q{side * 17} -{top - 5} {side * 21} -{top - 20}"
            for side in (-1, 1)
            for top in (23, 27)
        )
        return shape(mass, face.hair) + line(combed, _sheen(face), 0.5)
    return shape(
        "M-16 6L-19 6C-27 -18 -17 -32 0 -32C17 -32 26 -18 19.4 2C18.6 -8 17 -14 14 -18"
        "Q0 -22 -13 -18C-16 -12 -15 -2 -16 6Z",
        face.hair,
    )


def head(face: Face) -> str:
    ear = ellipse((0, 0), 2.9, 5.2, face.skin, face.contour, 0.6)
    ear += line("M.8 -2.4Q-1.8 -3 -.4 2", face.shade, 1)
    art = shape(_OUTLINES[face.view, face.woman], face.skin, face.contour, 0.75)
    art += _features(face) + _hair(face)
    art += "".join(place(ear, x, 5, flip=x > 0) for x in face.ears)
    if face.beard:
        art += _beard(face)
    if face.view is not View.PROFILE:
        mouth_width = 1 if face.view is View.FRONT else 0.9
        art += _narrowed(_mouth(face), face.middle, 18.4 if face.woman else 19.2, mouth_width)
    return art + (_moustache(face) if face.moustache else "")
