"""Playing with friends. Nothing here is imported, and no socket opened, until it is asked for."""
