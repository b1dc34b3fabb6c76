"""What is kept for each user: settings, the match in progress and the history."""
