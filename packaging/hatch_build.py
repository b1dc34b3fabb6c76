"""The hook by which `pip install` makes the files that git does not hold, such as the kernel."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))

import first_frame
import kernel
import languages
import page_library


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        languages.refresh()
        if first_frame.is_stale() and subprocess.call([sys.executable, first_frame.__file__]):
            self.app.display_warning("Qt cannot paint here, so the game will open more slowly.")
        if not page_library.refresh():
            self.app.display_warning("TweetNaCl.js cannot be fetched: phones cannot join this app.")
        if not kernel.is_wanted():
            return
        kernel.refresh()
        library = kernel.library()
        if not library.exists():
            self.app.display_warning("No C++ compiler: the bots will use their slower sampler.")
        elif version != "editable":
            build_data["force_include"][str(library)] = f"engine/kernel/{library.name}"
            build_data["pure_python"] = False
            build_data["tag"] = f"py3-none-{kernel.platform_tag()}"
