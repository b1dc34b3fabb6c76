"""The game without a mouse, and without a screen."""
