"""The Court Piece window. It draws what the engine tells it, and holds no rules."""
