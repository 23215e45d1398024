"""The game in play, at the bottom of the stack of scenes, with its coach and its result."""
