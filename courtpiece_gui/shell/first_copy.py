"""Which of several open copies of the game has the settings and the match in progress."""

import os
from contextlib import suppress

from PySide6.QtCore import QLockFile

from engine.progress.home import Home


def claim(home: Home) -> QLockFile:
    """Marks `home` if this is a second copy. The first stays so until it unlocks the result."""
    with suppress(OSError):  # The first write reports it.
        home.data.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(home.data / "lock"))
    # A lock left by a kill can be removed; the system refuses that while its owner lives.
    if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
        home.is_second_copy = False
        home.remove_leftovers()
    # On a read-only disk no lock can be removed, so one that stays proves nothing.
    elif lock.error() == QLockFile.LockError.LockFailedError and os.access(home.data, os.W_OK):
        home.is_second_copy = True
    return lock
