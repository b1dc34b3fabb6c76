"""macOS: an .app in a .dmg. Written from the documentation; it has never been run."""

import platform
from pathlib import Path

from project import APP_ID, BUILD, DIST, FROZEN, NAME, VERSION, call, emptied

MOST_MEGABYTES = 100
APP = FROZEN / f"{NAME}.app"
IMAGE = DIST / f"courtpiece-{VERSION}-macos-{platform.machine()}.dmg"

_RECORD_TYPE = f"{APP_ID}.record"
INFO_PLIST = {
    "CFBundleExecutable": "courtpiece",
    "LSApplicationCategoryType": "public.app-category.card-games",
    # PyInstaller would hide the app from the Dock, as it holds a console program too.
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{NAME} record",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_RECORD_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _RECORD_TYPE,
            "UTTypeDescription": f"{NAME} record",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["courtpiece"]},
        }
    ],
}


def install_tools() -> None:
    """`ditto` and `hdiutil` are part of macOS."""


def build() -> list[Path]:
    volume = emptied(BUILD / "dmg")
    call("ditto", APP, volume / APP.name)
    (volume / "Applications").symlink_to("/Applications")
    options = ["-volname", NAME, "-format", "ULFO", "-ov"]
    call("hdiutil", "create", *options, "-srcfolder", volume, IMAGE)
    return [IMAGE]


def check() -> None:
    programs = APP / "Contents" / "MacOS"
    call(programs / "courtpiece-engine", "--version")
    call(programs / "courtpiece", "--self-check")
