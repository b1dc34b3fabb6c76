"""The examples in the manual."""

import doctest

from tests.support import ROOT


def test_the_python_page_runs_as_it_is_printed(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile("docs/python.md", module_relative=False, encoding="utf-8")
    assert attempted and not failed
