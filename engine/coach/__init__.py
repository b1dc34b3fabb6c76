"""Hints and reviews, on the `master` search. Every judgement comes from one seat's view."""
