"""Other people's text: from their bytes, and back to the screen."""


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252. It never fails."""
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    # In UTF-16 every other byte of mostly ASCII text is zero.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if 4 * abs(even - odd) > min(len(data), 4096):
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def printable(text: str, most: int = 100) -> str:
    """Someone else's text, made short and safe to show on one line."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:most]).strip()
