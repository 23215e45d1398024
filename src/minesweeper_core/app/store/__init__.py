"""Results, replays and backups, as versioned JSON documents that are checked before use."""
