"""Work that no scene owns, done while nobody is playing."""
