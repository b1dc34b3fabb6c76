"""The rules of Court Piece, its records and its bots. Nothing here imports Qt."""

__version__ = "1.0.0"
