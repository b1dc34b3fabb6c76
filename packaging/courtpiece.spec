"""PyInstaller's recipe: both programs in one folder. `build.py freeze` runs it."""

import sys

sys.path.insert(0, SPECPATH)

import contents
import kernel
import licences
import macos_installer
import page_library
import pins
import windows_installer
from project import APP_ID, BUILD, FONTS, FROZEN_APP, ICONS, ROOT, SYSTEM, VERSION

page_library.require()
found = Analysis(
    ["start_game.py", "start_engine.py"],
    pathex=[str(ROOT)],
    binaries=[(str(kernel.library()), "engine/kernel")] if kernel.sources() else [],
    datas=[*contents.data_files(), *((str(font), "courtpiece_gui/typefaces") for font in FONTS.glob("Lato-*"))],
    hiddenimports=["_cffi_backend"],  # miniaudio's compiled part imports it.
    excludes=contents.UNUSED_MODULES,
)
modules = PYZ(found.pure)
pins.check({"PySide6-Essentials", *licences.distributions(name for name, *_ in found.pure)})
notices = [
    (f"courtpiece_gui/licences/{path.name}", str(path), "DATA")
    for path in licences.gather((name for name, *_ in found.pure), BUILD / "licences")
]


def program(name, *, console, without):
    return EXE(
        modules,
        [script for script in found.scripts if script[0] not in without],
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(ICONS / "courtpiece.ico") if SYSTEM == "windows" else None,
        version=windows_installer.version_resource(name) if SYSTEM == "windows" else None,
    )


# PyInstaller's start-up hooks import their libraries, so each program leaves out those of the other.
folder = COLLECT(
    program("courtpiece", console=False, without={"start_engine", "pyi_rth_multiprocessing"}),
    program("courtpiece-engine", console=True, without={"start_game", "pyi_rth_pyside6"}),
    contents.pruned([*found.binaries, *found.datas], SYSTEM),
    notices,
    name=FROZEN_APP.name,
    upx=False,
)

if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=macos_installer.APP.name,
        icon=str(ICONS / "courtpiece.icns"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos_installer.INFO_PLIST,
    )
