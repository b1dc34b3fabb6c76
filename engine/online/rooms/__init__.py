"""Playing with friends: rooms on a server that decides everything."""
