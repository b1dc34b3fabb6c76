"""Draws the deck, the seat portraits and the emblems. Run `python -m assets.drawing`."""
