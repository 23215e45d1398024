"""Deductions with reasons, exact odds and the choice of a guess. It sees clues, never mines."""
