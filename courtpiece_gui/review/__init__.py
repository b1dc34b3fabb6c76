"""Stepping through a finished deal, with the coach's verdict on each choice."""
