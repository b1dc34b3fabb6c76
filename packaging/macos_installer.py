"""macOS: an .app in a .dmg. Written from the documentation; it has never been run."""

import platform
import time
from contextlib import suppress
from pathlib import Path

from project import APP_ID, BUILD, DIST, FROZEN, NAME, VERSION, SetupError, call, emptied

MOST_MEGABYTES = 100
APP = FROZEN / f"{NAME}.app"
IMAGE = DIST / f"courtpiece-{VERSION}-macos-{platform.machine()}.dmg"

_RECORD_TYPE = f"{APP_ID}.record"
_RETRY_S = (5, 10, 20, 40)
INFO_PLIST = {
    "CFBundleExecutable": "courtpiece",
    "LSApplicationCategoryType": "public.app-category.card-games",
    # PyInstaller would hide the app from the Dock, as it holds a console program too.
    "LSBackgroundOnly": False,
    "LSMinimumSystemVersion": "14.0",  # That of the pinned Qt.
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Court Piece lets you play with friends on your network.",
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
    _make_image(volume)
    return [IMAGE]


def _make_image(volume: Path) -> None:
    """It fails with "Resource busy" while macOS is scanning the new app."""
    command = ["hdiutil", "create", "-volname", NAME, "-format", "ULFO", "-ov", "-srcfolder"]
    for wait_s in _RETRY_S:
        with suppress(SetupError):
            return call(*command, volume, IMAGE)
        time.sleep(wait_s)
    return call(*command, volume, IMAGE)


def check() -> None:
    programs = APP / "Contents" / "MacOS"
    call(programs / "courtpiece-engine", "--version")
    call(programs / "courtpiece", "--self-check")
