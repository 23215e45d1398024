"""The plain game, which the starter runs on MicroPython as well: input, moves, the clock and saved games."""
