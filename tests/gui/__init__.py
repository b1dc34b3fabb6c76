"""Tests of the real window, drawn offscreen. `driver.Player` sits at it."""
