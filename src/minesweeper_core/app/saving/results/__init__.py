"""Finished games, and all that is kept about them."""
