"""Builds the static site from web/ and src/: `python -m tools.site FOLDER`."""
