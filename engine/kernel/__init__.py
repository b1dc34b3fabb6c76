"""The bots' inner loop: a small C++ library, loaded with ctypes. Calls to it release the GIL."""

import ctypes
import logging
import mmap
import os
import sys
from array import array
from pathlib import Path

from engine.helpers.once import once
from engine.kernel.interface import POLICY_SIZE, SIGNATURES

POLICY_FILE = Path(__file__).with_name("policy.bin")

_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
_LIBRARY_FILE = Path(__file__).with_name(f"courtpiece_kernel{_SUFFIX}")

_log = logging.getLogger(__name__)


def library() -> ctypes.CDLL | None:
    """None if it or its policy is lacking. The Python sampler is then used."""
    return compiled() if compiled() and has_policy() else None


def compiled() -> ctypes.CDLL | None:
    """None where it was not built, or is switched off."""
    return None if os.environ.get("COURTPIECE_NO_KERNEL") == "1" else _load()


@once
def has_policy() -> bool:
    try:
        policy()
    except (OSError, ValueError):
        _log.warning("%s is missing or damaged, so expert and master are weaker", POLICY_FILE)
        return False
    return True


@once
def policy() -> "ctypes.Array[ctypes.c_int16]":
    weights = array("h", array("b", POLICY_FILE.read_bytes()))
    if len(weights) != POLICY_SIZE:
        raise ValueError(f"{len(weights)} weights, not {POLICY_SIZE}")
    # Memory from mmap starts on a page, so no row of weights straddles a third cache line.
    aligned = mmap.mmap(-1, 2 * POLICY_SIZE)
    aligned.write(weights)
    return (ctypes.c_int16 * POLICY_SIZE).from_buffer(aligned)


@once
def _load() -> ctypes.CDLL | None:
    if not _LIBRARY_FILE.exists():
        return None
    try:
        loaded = ctypes.CDLL(str(_LIBRARY_FILE))
        for name, (result, *arguments) in SIGNATURES.items():
            function = getattr(loaded, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError):
        _log.exception("The kernel cannot be loaded")
        return None
    return loaded
