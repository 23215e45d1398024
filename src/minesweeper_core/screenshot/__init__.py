"""Reads a position from the pixels of any Minesweeper, with the standard library alone."""
