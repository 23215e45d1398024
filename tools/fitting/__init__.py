"""Fits the weights by which the solver scores a guess. See docs/solver.md."""
