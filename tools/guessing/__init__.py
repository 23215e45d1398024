"""Tunes the score of a guess, and measures the solver against a release."""
