"""An endless run of puzzles."""
