"""The lessons, and the dialog that leads to every way to learn."""
