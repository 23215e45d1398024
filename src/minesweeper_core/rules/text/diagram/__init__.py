"""Finds the rows of squares in a text as people type, paste or save it. `symbols` says what they mean."""
