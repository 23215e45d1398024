"""The plain game: the only part of the app that the starter runs, on MicroPython, as well."""
