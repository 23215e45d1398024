"""What goes with saved games: embeds, and the view. The games themselves are in core/saving/."""
