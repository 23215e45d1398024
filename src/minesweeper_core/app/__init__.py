"""Every decision of the page: events come in as plain values, and changes to the screen go out."""
