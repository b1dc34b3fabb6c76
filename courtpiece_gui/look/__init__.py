"""Colours, drawings, the style sheet and card pictures."""
