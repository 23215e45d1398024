"""Work that the player does not wait for."""
