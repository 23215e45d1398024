"""One board a date and difficulty, with one attempt that counts."""
