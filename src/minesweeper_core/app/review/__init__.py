"""A finished game again: as a replay, and move by move with the coach's verdicts."""
