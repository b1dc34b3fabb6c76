"""`courtpiece-engine bench`."""

import re

from engine.cli import bench
from tests.support.kernel import needs_kernel

FINGERPRINT = "9d410c132c7ee311"
"""A change that alters this alters play, and needs a match result to justify it."""


@needs_kernel
def test_the_report_gives_the_speeds_and_the_fingerprint(monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS", 0.02)
    monkeypatch.setattr(bench, "_SOLVED_TRICKS", 3)
    report = "\n".join(bench.report())
    assert len(re.findall(r"[\d,]+ a second; Python [\d,.]+; [\d,]+ times", report)) == 2
    assert f"fingerprint: {FINGERPRINT}" in report


def test_the_report_says_when_python_stands_in(monkeypatch):
    monkeypatch.setattr(bench, "_SECONDS", 0.02)
    monkeypatch.setattr(bench, "_SOLVED_TRICKS", 3)
    monkeypatch.setenv("COURTPIECE_NO_KERNEL", "1")
    assert "stands in" in next(lines := bench.report())
    assert all("Python" in line for line in list(lines)[1:])
