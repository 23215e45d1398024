"""Each mode holds all of its own rules. Nothing else compares the names of modes."""
