"""The starter: the plain game on MicroPython, for while Pyodide downloads. See docs/starting.md."""
