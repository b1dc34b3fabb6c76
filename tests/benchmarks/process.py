"""Starts the real game in a process of its own, with a probe from `probes.py` inside it."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT


def start_game(probe, home):
    """The process prints what the probe finds, one JSON value to a line."""
    return subprocess.Popen(
        [sys.executable, "-m", "tests.benchmarks.probes", probe],
        cwd=ROOT,
        env={**os.environ, "COURTPIECE_HOME": str(home)},
        stdout=subprocess.PIPE,
        text=True,
    )


def logged_errors(home):
    log = Path(home) / "courtpiece.log"
    return log.read_text(encoding="utf-8") if log.exists() else ""
