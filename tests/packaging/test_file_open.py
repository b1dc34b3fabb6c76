"""How macOS names a double-clicked record. It needs an application, so a process, of its own."""

import os
import subprocess
import sys

from project import ROOT

PROGRAM = """
from PySide6.QtGui import QFileOpenEvent
from courtpiece_gui.app import create

app = create()
app.record_chosen.connect(lambda path: print(path.name))
app.sendEvent(app, QFileOpenEvent("/games/our game.courtpiece"))
"""


def test_a_file_open_event_names_the_record():
    headless = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT, env=headless)
    assert said.strip() == b"our game.courtpiece"
