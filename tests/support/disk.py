"""A disk that fills up."""

import errno
import os
import sqlite3

_connect = sqlite3.connect


class Disk:
    """Refuses a file of more than `free` bytes, and every write while there is a `fault`."""

    def __init__(self, monkeypatch):
        self.fault, self.free = None, float("inf")
        monkeypatch.setattr(os, "fsync", self._sync)
        monkeypatch.setattr(sqlite3, "connect", self._open_database)

    def _sync(self, handle):
        if fault := self.fault or (os.fstat(handle).st_size > self.free and errno.ENOSPC):
            raise OSError(fault, os.strerror(fault))

    def _open_database(self, *arguments):
        connection = _connect(*arguments)
        connection.execute(f"PRAGMA query_only = {bool(self.fault)}")
        connection.execute("PRAGMA synchronous = OFF")
        return connection
