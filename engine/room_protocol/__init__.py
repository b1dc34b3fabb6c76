"""What a room and its clients say to each other, whichever line carries it."""
