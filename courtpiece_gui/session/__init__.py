"""What a table plays against: the worker thread, and the messages to and from it."""
