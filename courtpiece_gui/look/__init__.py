"""Colours, drawings, the style sheet and card pictures."""

from pathlib import Path

PREPARED = Path(__file__).with_name("prepared")
"""What the first frame needs, which `packaging/first_frame.py` makes."""
