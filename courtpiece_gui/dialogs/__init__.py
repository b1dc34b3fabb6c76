"""Dialogs. Each is a sheet that opens inside the window, over a shade."""
