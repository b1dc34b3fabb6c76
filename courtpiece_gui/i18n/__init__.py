"""The four languages and their typefaces."""

from pathlib import Path

COMPILED = Path(__file__).with_name("compiled")
"""Qt's own words and the adjusted fonts, which `packaging/languages.py` makes."""
