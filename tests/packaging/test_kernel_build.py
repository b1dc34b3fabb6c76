"""Compiling the kernel, tried on a one-line kernel."""

import ctypes
import os

import pytest

import build
import kernel
from project import SYSTEM, SetupError

SOURCE = """
#ifdef _WIN32
extern "C" __declspec(dllexport) int tricks() { return 13; }
#else
extern "C" __attribute__((visibility("default"))) int tricks() { return 13; }
#endif
"""

needs_compiler = pytest.mark.skipif(not kernel.can_build(), reason="no C++ compiler")


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setattr(kernel, "FOLDER", tmp_path / "کورٹ پیس")
    monkeypatch.delenv(kernel.OPT_OUT, raising=False)
    path = kernel.FOLDER / "src" / "tricks.cpp"
    path.parent.mkdir(parents=True)
    path.write_text(SOURCE)
    return path


@pytest.fixture
def no_compiler(monkeypatch):
    monkeypatch.setenv("CXX", "no-such-compiler")
    monkeypatch.setattr(kernel, "_msvc_setup", lambda: None)


@needs_compiler
def test_the_library_loads_and_is_stale_only_once_a_source_is_newer(source):
    kernel.refresh()
    assert ctypes.CDLL(str(kernel.library())).tricks() == 13
    assert not kernel.is_stale()
    later = kernel.library().stat().st_mtime + 1
    os.utime(source, (later, later))
    assert kernel.is_stale()


@needs_compiler
def test_a_source_that_does_not_compile_is_an_error(source):
    source.write_text("thirteen")
    with pytest.raises(SetupError):
        kernel.refresh()


def test_with_no_compiler_a_source_install_does_without(source, no_compiler):
    kernel.refresh()
    assert not kernel.library().exists()


def test_the_kernel_can_be_declined(source, monkeypatch):
    monkeypatch.setenv(kernel.OPT_OUT, "1")
    kernel.refresh()
    assert not kernel.library().exists()


@pytest.mark.parametrize("stage", ["kernel", "freeze"])
def test_an_installer_is_never_built_without_the_kernel(source, no_compiler, stage):
    with pytest.raises(SetupError, match="kernel"):
        build.STAGES[stage](SYSTEM)
