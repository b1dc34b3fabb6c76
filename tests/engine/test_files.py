"""Safe writing, against what Windows is documented to do."""

import errno
import os
import tempfile

import pytest

from engine.helpers import files
from engine.helpers.documents import read_bytes


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def denying(monkeypatch, owner, name, times):
    real, refusals = getattr(owner, name), iter(range(times))

    def step(*arguments, **named):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **named)

    monkeypatch.setattr(owner, name, step)
    return refusals


def test_a_scanner_that_holds_a_file_is_waited_for(tmp_path, monkeypatch):
    file = tmp_path / "match"
    denying(monkeypatch, os, "replace", 3)
    files.write_atomically(file, b"new")
    denying(monkeypatch, type(file), "open", 3)
    assert read_bytes(file) == b"new"
    denying(monkeypatch, type(file), "unlink", 3)
    files.write_or_remove(file, None)
    assert list(tmp_path.iterdir()) == []


def test_a_lasting_refusal_is_raised_and_leaves_the_old_file(tmp_path, monkeypatch):
    file = tmp_path / "match"
    file.write_bytes(b"old")
    denying(monkeypatch, os, "replace", 100)
    with pytest.raises(PermissionError):
        files.write_atomically(file, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_folder_that_denies_writes_fails_at_once(tmp_path, monkeypatch):
    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr(tempfile, "_os", Windows())
    refusals = denying(monkeypatch, os, "open", 1000)
    with pytest.raises(PermissionError):
        files.write_atomically(tmp_path / "match", b"new")
    assert next(refusals) == 1
