"""The table: from one seat's snapshot to cards and panels on the screen."""
