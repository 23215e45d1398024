"""What the player has done in lessons, puzzles and the analysis board."""

# Here, so that a start can look for it without importing the coach.
PUZZLE_ON_SHOW = "puzzle"  # stored for as long as the player is in the puzzles
