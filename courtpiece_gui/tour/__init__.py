"""The tour: a ladder of rival pairs on a map, and the honours."""
