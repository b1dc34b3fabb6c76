"""What a player has chosen, played and won, and where it is kept."""
