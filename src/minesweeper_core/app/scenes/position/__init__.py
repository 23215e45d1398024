"""Positions that have no layout: the analysis board, and a diagram from an article as a puzzle."""
