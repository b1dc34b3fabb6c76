"""A disk that fills up."""

import errno
import os


class Disk:
    """Refuses a file of more than `free` bytes, and every write while there is a `fault`."""

    def __init__(self, monkeypatch):
        self.fault, self.free = None, float("inf")
        monkeypatch.setattr(os, "fsync", self._sync)

    def _sync(self, handle):
        if fault := self.fault or (os.fstat(handle).st_size > self.free and errno.ENOSPC):
            raise OSError(fault, os.strerror(fault))
