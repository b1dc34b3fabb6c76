"""Playing with friends: real windows, and real servers on loopback."""
