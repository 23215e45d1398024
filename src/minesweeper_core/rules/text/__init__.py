"""Boards and positions as text and as SVG. It knows grids and masks, and no rule of the game."""
