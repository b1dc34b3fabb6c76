"""The tutorial, lessons and puzzles, on the real table."""
