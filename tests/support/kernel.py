"""Shows the kernel a whole deal, which only tests may do."""

import ctypes
from contextlib import contextmanager
from unittest import mock

import pytest

from engine import kernel
from engine.helpers.once import once
from engine.kernel.encoding import bits_of, position_of
from engine.kernel.interface import CProbe, CWorth

needs_kernel = pytest.mark.skipif(kernel.library() is None, reason="the kernel is not built")


def opened(deal, play_out=False):
    """The caller's position, since the caller knows the hidden card, and all four hands."""
    position = position_of(deal.view(deal.board.caller), play_out=play_out)
    dealt_late = [card for hand in deal.dealt for card in hand[5:]]
    hands = (bits_of(cards, deal.board.order) for cards in (*deal.dealt, dealt_late))
    return position, (ctypes.c_uint64 * 5)(*hands)


def replayed(deal):
    probe = CProbe()
    kernel.library().courtpiece_replay(*opened(deal), probe)
    return probe


def solved(deal, worth, play_out=False):
    """The value of best play to team 0, and the ending that it leads to."""
    probe = CProbe()
    value = kernel.library().courtpiece_solve(*opened(deal, play_out), CWorth(*worth), probe)
    return value, probe


def drawn(view, layouts, seed=0):
    probes = (CProbe * layouts)()
    kernel.library().courtpiece_draw(position_of(view), layouts, seed, probes)
    return list(probes)


@contextmanager
def policy_cut_to(size, folder):
    """With a size of None, the file is missing."""
    file = folder / "policy.bin"
    if size is not None:
        file.write_bytes(kernel.POLICY_FILE.read_bytes()[:size])
    with unloaded(), mock.patch.object(kernel, "POLICY_FILE", file):
        yield


def unloaded():
    """As in a process that has not used the policy yet."""
    fresh = {name: once(getattr(kernel, name).__wrapped__) for name in ("policy", "has_policy")}
    return mock.patch.multiple(kernel, **fresh)
