"""The structures and functions of `src/interface.hpp`, as ctypes sees them."""

from ctypes import POINTER, Structure, c_double, c_int8, c_int16, c_int32, c_uint64, c_void_p
from typing import Any

REVEAL, BLIND, REDEAL, HIDE_UNSEEN, CALL, HIDE = 64, 65, 66, 67, 68, 128
NO_TRUMP, STOP, PLAY_ON = 72, 75, 76
NO_CARD = -1
MOST_MOVES, LONGEST_DEAL = 14, 55
TIPS, POLICY = 0, 1

PAIRS, POLICY_ROWS, VALUE_ROWS, UNITS = 8, 2240, 2688, 64
POLICY_SIZE = PAIRS * (POLICY_ROWS + VALUE_ROWS) * UNITS


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class CRules(Structure):
    _fields_ = _fields(
        c_int32,
        "trump has_pile first_pickup pickup_on_twelfth ace_rule court bavney "
        "call_from from_five forced_reveal must_trump tricks_break_tie asks gambles play_out",
    )


class CWorth(Structure):
    _fields_ = (("win", c_int32), *_fields(c_int32 * 2, "court bavney"), ("trick", c_int32))


class CPosition(Structure):
    _fields_ = (
        ("rules", CRules),
        *_fields(c_int32, "caller seat"),
        ("dealt", c_uint64),
        *_fields(c_int32, "shown length"),
        ("moves", c_int32 * LONGEST_DEAL),
        ("signals", c_uint64),
    )


class CReading(Structure):
    _fields_ = (("odds", c_double * (4 * 64)),)


class CMethod(Structure):
    _fields_ = (
        *_fields(c_int32, "player solve_tricks reads_habits horizon"),
        ("trust", c_double * 2),
        *_fields(c_double, "sharpness doubt plainness"),
        ("policy", POINTER(c_int16)),  # Not an address: a pointer keeps its array alive.
        ("reading", POINTER(CReading)),
    )


class CLesson(Structure):
    _fields_ = (
        *_fields(c_int32, "deals pairs"),
        *_fields(c_double, "share temperature no_trumps"),
    )


class CTally(Structure):
    _fields_ = (
        ("weight", c_double),
        *_fields(
            c_double * MOST_MOVES, "worth won court_for court_against sweep_for sweep_against"
        ),
        ("spread", c_double * (MOST_MOVES * (MOST_MOVES - 1) // 2)),
    )


class CStory(Structure):
    _fields_ = (
        ("weight", c_double),
        ("hands", c_uint64 * 4),
        ("undealt", c_uint64),
        *_fields(c_int32, "hidden seventh worth winner decided_in"),
        ("tens", c_int32 * 2),
        ("tricks", c_int8 * 52),
        ("length", c_int32),
        ("moves", c_int8 * LONGEST_DEAL),
    )


class CProbe(Structure):
    _fields_ = (
        ("legal", c_uint64),
        ("hands", c_uint64 * 4),
        ("undealt", c_uint64),
        *_fields(c_int32, "may_reveal turn trump hidden"),
        *_fields(c_int32 * 2, "collected tens"),
        *_fields(c_int32, "is_settled winner court tips_move"),
    )


_RULES, _WORTH, _POSITION = POINTER(CRules), POINTER(CWorth), POINTER(CPosition)
_METHOD, _TALLY, _PROBE = POINTER(CMethod), POINTER(CTally), POINTER(CProbe)
_MOVES, _HANDS, _COUNT, _SEED = POINTER(c_int32), POINTER(c_uint64), c_int32, c_uint64
_SEARCH = (_POSITION, _WORTH, _METHOD, _MOVES, _COUNT, _COUNT, _SEED)

SIGNATURES: dict[str, tuple[Any, ...]] = {
    "courtpiece_sample": (None, *_SEARCH, _TALLY),
    "courtpiece_stories": (None, *_SEARCH, c_void_p),
    "courtpiece_read": (None, _POSITION, _WORTH, _METHOD, POINTER(CReading)),
    "courtpiece_guess": (None, _POSITION, _WORTH, c_void_p, _MOVES, _COUNT, POINTER(c_double)),
    "courtpiece_self_play": (None, _RULES, _WORTH, POINTER(CLesson), c_void_p, _SEED, c_void_p),
    "courtpiece_step": (None, *[c_void_p] * 5, c_double),
    "courtpiece_against_tips": (c_double, _RULES, c_void_p, _COUNT, _SEED),
    "courtpiece_replay": (None, _POSITION, _HANDS, _PROBE),
    "courtpiece_solve": (c_int32, _POSITION, _HANDS, _WORTH, _PROBE),
    "courtpiece_draw": (None, _POSITION, _COUNT, _SEED, _PROBE),
    "courtpiece_insight": (c_double, _POSITION, _HANDS, _WORTH, _METHOD, _COUNT, _SEED),
    "courtpiece_exercise": (_COUNT, _RULES, _WORTH, _METHOD, _COUNT, _SEED),
}
"""Each function's result, and then its arguments."""
