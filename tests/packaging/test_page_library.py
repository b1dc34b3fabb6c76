"""The phone's sealing library comes from the first source that has the pinned file."""

import hashlib
import tomllib

import pytest

import page_library
from engine.online.relay.local import TWEETNACL
from project import ROOT, SetupError

PINNED = b"the library"


@pytest.fixture
def offer(monkeypatch, tmp_path):
    """Sets what npm and Debian give. None is a source that is not there."""
    monkeypatch.setattr(page_library, "FILE", tmp_path / "libraries" / "tweetnacl.js")
    monkeypatch.setattr(page_library, "SHA256", hashlib.sha256(PINNED).hexdigest())

    def source(content):
        def fetch(_):
            if content is None:
                raise FileNotFoundError
            return content

        return fetch

    def offer(npm, debian):
        monkeypatch.setattr(page_library, "_from_npm", source(npm))
        monkeypatch.setattr(page_library, "_from_debian", source(debian))

    return offer


@pytest.mark.parametrize("sources", [(PINNED, None), (None, PINNED), (b"another", PINNED)])
def test_any_source_of_the_pinned_file_will_do_and_is_needed_once(offer, sources):
    offer(*sources)
    assert page_library.refresh()
    offer(None, None)
    assert page_library.refresh()
    assert page_library.FILE.read_bytes() == PINNED


def test_no_other_file_is_ever_left_to_be_served(offer):
    page_library.FILE.parent.mkdir()
    page_library.FILE.write_bytes(b"changed")
    offer(b"another", None)
    with pytest.raises(SetupError, match="tweetnacl"):
        page_library.require()
    assert not page_library.FILE.exists()


def test_the_file_is_put_where_the_host_looks_and_a_wheel_takes_it():
    assert TWEETNACL.resolve() == page_library.FILE
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    assert any(
        page_library.FILE.is_relative_to(ROOT / each)
        for each in build["targets"]["wheel"]["artifacts"]
    )
