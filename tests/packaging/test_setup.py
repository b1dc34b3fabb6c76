"""Setting up a checkout: what is installed, when, and what is said without the rights."""

import pytest

import environment
import first_frame
import kernel
import languages
import page_library
import system_packages
from project import SetupError


@pytest.fixture
def venv(tmp_path, monkeypatch):
    """An environment that only notes what pip is asked for."""
    made = environment.Environment(tmp_path)
    made.python.parent.mkdir()
    made.python.touch()
    made.program("pip").touch()
    made.requests = []
    monkeypatch.setattr(environment, "call", lambda *command: made.requests.append(command[-1]))
    monkeypatch.setattr(system_packages, "provide", lambda *_: None)
    monkeypatch.setattr(kernel, "refresh", lambda: None)
    monkeypatch.setattr(languages, "stale", dict)
    monkeypatch.setattr(first_frame, "is_stale", bool)
    monkeypatch.setattr(page_library, "refresh", lambda: True)
    return made


@pytest.fixture
def without_rights(monkeypatch):
    monkeypatch.setattr(system_packages, "has_apt", lambda: True)
    monkeypatch.setattr(system_packages, "_way_to_root", lambda: None)


def test_only_something_new_is_installed(venv):
    for extras in ([], [], ["test"], ["lint"], ["test"], []):
        venv.prepare(*extras)
    assert venv.requests == [".[fonts]", ".[fonts,test]", ".[fonts,lint,test]"]


def test_a_changed_project_is_installed_again(venv, monkeypatch):
    venv.prepare()
    monkeypatch.setattr(environment, "_recipe", lambda _: {"root": "elsewhere"})
    venv.prepare()
    assert venv.requests == [".[fonts]", ".[fonts]"]


def test_stale_language_files_are_made_again(venv, monkeypatch):
    monkeypatch.setattr(languages, "stale", lambda: {"courtpiece_ur.qm": "courtpiece_ur.ts"})
    venv.prepare()
    assert venv.requests[-1] == languages.__file__


def test_without_the_rights_the_line_to_run_is_given(without_rights):
    with pytest.raises(SetupError, match="sudo apt-get install -y libegl1 fonts-lato\n"):
        system_packages.provide(["libegl1"], ["fonts-lato"])


def test_a_missing_comfort_stops_nothing(without_rights, capsys):
    system_packages.provide([], ["fonts-lato"])
    assert "install -y fonts-lato" in capsys.readouterr().err
