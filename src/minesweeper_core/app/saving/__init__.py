"""What is kept in the browser, as versioned JSON documents that are checked before use."""
