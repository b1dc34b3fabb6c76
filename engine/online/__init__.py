"""Playing with friends: rooms on a server, and the relay that carries them through brokers."""
