"""A race against a friend, who has sent a board and a time in a link, or against your best time."""
