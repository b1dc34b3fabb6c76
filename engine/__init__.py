"""The rules of Court Piece, its records and its bots. Nothing here imports Qt."""

from pathlib import Path

__version__ = "2.0.0"

_ROOT = Path(__file__).parents[1]
_INSTALLED_ASSETS = _ROOT / "courtpiece_gui" / "assets"

ASSETS = _INSTALLED_ASSETS if _INSTALLED_ASSETS.is_dir() else _ROOT / "assets"
"""An installed copy carries the assets inside a package; a checkout keeps them beside it."""
