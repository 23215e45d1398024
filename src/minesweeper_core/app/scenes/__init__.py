"""Whatever can have the board: play, a review, a lesson, a puzzle or a position."""
