"""Boards and positions as text and links: one small reader for each way to write them.

A reader is `read(text, request)`. It gives its readings, or none if the text is not its own after all.
`table` knows each notation's sign, and imports a reader only when it sees that.
"""
