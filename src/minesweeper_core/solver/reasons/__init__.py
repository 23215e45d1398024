"""The one writer of reasons. The coach draws its words on a board, and a deduction prints them."""
