"""What each system's installer must get right, with that system's behaviour injected."""

import platform
import sysconfig
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.tags import mac_platforms

import kernel
import macos_installer
import pins
from project import PINS, ROOT, SetupError

PINNED = dict(
    line.lower().split("==") for line in PINS.read_text().splitlines() if line[:1].isalpha()
)


def test_every_dependency_is_pinned_and_qt_still_runs_on_windows_10():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for each in map(Requirement, project["dependencies"]):
        assert PINNED[each.name.lower()] in each.specifier
    assert PINNED["pyside6-essentials"].startswith("6.12.")


def test_a_library_that_is_not_pinned_stops_the_build():
    with pytest.raises(SetupError, match="lacks them: pytest=="):
        pins.check(["pytest"])


@pytest.mark.parametrize("machine", ["arm64", "x86_64"])
def test_a_macs_pip_accepts_the_wheel(monkeypatch, machine):
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "macosx-10.13-universal2")
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert kernel.platform_tag() in mac_platforms((14, 0), machine)


def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(monkeypatch, tmp_path):
    answers = []

    def hdiutil(*_):
        if answers.pop(0) == "busy":
            raise SetupError("hdiutil: create failed - Resource busy")

    monkeypatch.setattr(macos_installer, "call", hdiutil)
    monkeypatch.setattr(macos_installer, "_RETRY_S", (0, 0))
    answers[:] = ["busy", "busy", "done"]
    macos_installer._make_image(tmp_path)
    assert answers == []
    answers[:] = ["busy"] * 3
    with pytest.raises(SetupError, match="busy"):
        macos_installer._make_image(tmp_path)
