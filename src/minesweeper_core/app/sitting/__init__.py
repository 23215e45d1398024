"""For the player who wants to get faster: this sitting's games, the next goal, and timed practice."""
