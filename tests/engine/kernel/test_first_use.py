"""Several threads may be the kernel's first users at once."""

import ctypes
import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from engine import kernel
from engine.bots.search.players import EXPERT
from engine.bots.search.sampling import method_of
from tests.support.deals import deal_of
from tests.support.kernel import needs_kernel, unloaded

pytestmark = needs_kernel


def test_threads_that_come_first_together_share_one_policy():
    def address(_):
        barrier.wait()
        return ctypes.addressof(kernel.policy())

    barrier = Barrier(4)
    with ThreadPoolExecutor(4) as threads:
        for _ in range(10):
            with unloaded():
                assert len(set(threads.map(address, range(4)))) == 1


def test_a_method_keeps_its_policy_alive():
    with unloaded():
        method = method_of(EXPERT, deal_of("trump H, AS 2S").view(2))
        policy = weakref.ref(kernel.policy())
    gc.collect()
    assert policy() is not None
    assert method.policy[:64] == kernel.policy()[:64]
