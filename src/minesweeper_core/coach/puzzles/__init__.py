"""Puzzles: small positions in which to open a square that is provably safe."""
