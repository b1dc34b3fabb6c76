"""Plain controls and layouts in the game's style."""
