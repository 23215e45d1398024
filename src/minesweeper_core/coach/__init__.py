"""Hints, the review of a game, and lessons. It puts the solver's reasons into words, and proves nothing."""
