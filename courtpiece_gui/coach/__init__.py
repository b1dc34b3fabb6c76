"""The coach in the window: hints, the card tracker and the review of a deal."""
