"""The app, and what all its features use: scenes, commands, markup and speech."""
