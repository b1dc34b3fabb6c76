"""What goes into the frozen app, and what About says of it."""

from pathlib import Path

import contents
import licences
from courtpiece_gui.dialogs import about


def test_the_art_is_bundled_but_not_what_draws_it():
    bundled = {
        (Path(folder) / Path(file).name).as_posix() for file, folder in contents.data_files()
    }
    assert {"courtpiece_gui/assets/cards/AS.svg", "courtpiece_gui/look/theme.qss"} <= bundled
    assert not [name for name in bundled if "drawing" in name or name.endswith((".py", ".cpp"))]


def test_a_qt_library_stays_only_if_something_kept_links_it(tmp_path):
    links = {
        "PySide6/QtGui.pyd": "Qt6Gui.dll",
        "PySide6/Qt6Gui.dll": "Qt6Core.dll",
        "PySide6/Qt6Core.dll": "",
        "PySide6/plugins/platforminputcontexts/qtvirtualkeyboardplugin.dll": "Qt6Quick.dll",
        "PySide6/Qt6Quick.dll": "Qt6Core.dll",
        "PySide6/opengl32sw.dll": "",
    }
    entries = []
    for place, linked in links.items():
        source = tmp_path / Path(place).name
        source.write_text(linked)
        entries.append((place, str(source), "BINARY"))
    assert contents.pruned(entries, "windows") == entries[:3]


def test_about_shows_the_licence_of_each_bundled_library(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "_ALWAYS_BUNDLED", set())
    licences.gather(["msgspec.json", "PySide6.QtCore", "os", "engine.house_rules.rules"], tmp_path)
    monkeypatch.setattr(about, "LICENCES", tmp_path)
    sheet = about.About()
    qtbot.addWidget(sheet)
    assert "replace the files" in sheet.licence.toPlainText()

    shown = {}
    for index in range(sheet.choice.count()):
        sheet.choice.setCurrentIndex(index)
        shown[sheet.choice.currentText()] = sheet.licence.toPlainText()
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown["GNU LGPL 3"]
    assert {"Court", "Python", "msgspec"} <= {title.split()[0] for title in shown}
