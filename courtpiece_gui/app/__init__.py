"""Start-up, the main window and its start screen."""
