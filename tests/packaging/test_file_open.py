"""How macOS names a double-clicked record. It needs an application, so a process, of its own."""

import os
import subprocess
import sys

from project import ROOT

PROGRAM = """
from PySide6.QtGui import QFileOpenEvent
from courtpiece_gui.app.launch import create

app = create()
app.record_chosen.connect(lambda path: print(path.name))
app.sendEvent(app, QFileOpenEvent("/games/our game.courtpiece"))
"""


def test_a_file_open_event_names_the_record():
    headless = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT, env=headless)
    assert said.strip() == b"our game.courtpiece"


def test_qt_is_given_the_real_arguments_so_that_it_opens_none_of_them(tmp_path):
    script = tmp_path / "start.py"
    script.write_text(PROGRAM + "print(*app.arguments()[1:])")
    headless = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    said = subprocess.check_output([sys.executable, script], env=headless, text=True)
    assert said.splitlines()[-1] == str(script)
