"""An endless run of puzzles, in rounds of ten."""
