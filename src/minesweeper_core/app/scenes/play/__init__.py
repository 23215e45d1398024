"""The game in play, at the bottom of the scene stack."""
