"""Plain values and the state of one game. Nothing here knows of storage or the screen."""
