"""The game itself: squares, mines, moves and what a player can see."""
