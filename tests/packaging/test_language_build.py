"""Compiling the translations."""

import os

import pytest

import languages
import translations


@pytest.fixture
def compiled(tmp_path, monkeypatch):
    """An empty folder, on a machine without the Noto fonts."""
    monkeypatch.setattr(languages, "COMPILED", tmp_path)
    monkeypatch.setattr(languages, "_FONT_FOLDERS", ())
    return tmp_path


def test_only_a_file_that_is_older_than_its_source_is_stale(compiled):
    assert len(languages.stale()) == 3
    languages.refresh()
    assert not languages.stale()
    made, source = compiled / "qt_texts_ur.qm", translations.FOLDER / "courtpiece_ur.ts"
    earlier = source.stat().st_mtime - 1
    os.utime(made, (earlier, earlier))
    assert languages.stale() == {made: source}
