"""The whole game is in the engine, and needs nothing that a browser lacks."""

import json
import subprocess
import sys

from tests.support import ROOT


def test_a_round_a_hint_and_a_review_without_qt_aiohttp_or_threads(tmp_path):
    command = [sys.executable, "-m", "tests.engine.session.bare_game", tmp_path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    evening = json.loads(run.stdout)
    assert (evening["won"], evening["cups"]) == (True, ["tehran"])
    assert "The next stop is Isfahan." in evening["notes"][-1]
    assert evening["rated"] and evening["reviewed"] and evening["hinted"]
    assert len(list(tmp_path.glob("history/*.courtpiece"))) == 1
