"""Figures of boards and games, and a player's totals."""
