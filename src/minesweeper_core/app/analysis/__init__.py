"""Positions that have no layout: the analysis board, screenshots, and diagrams in articles."""
