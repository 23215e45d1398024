"""What the codes in our links have in common: base 62, a header that fixes the length, and a final check."""

import re
from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from ..messages import InputError, Message

# Chat apps trim a final "-" and read "_" as italics, so base64 will not do.
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
CHECK_LENGTH = 5
_MAX_TEXT = 100_000


class Scheme(NamedTuple):
    """One kind of code. Every version of it starts with the version and ends in the same check."""

    key: str  # as in "#key=CODE"
    salt: str  # mixed into the check digits, so that no code passes for another kind
    header: tuple[int, ...]  # the lengths of its fields
    # The body's length for these header fields; None if they are impossible.
    body_length: Callable[[list[int]], int | None]
    version: int
    absent: Message
    cut: Message
    altered: Message
    newer: Message

    def encode(self, fields: tuple[int, ...], body: str) -> str:
        code = "".join(map(written, fields, self.header)) + body
        return code + self._check_digits(code)

    def decode(self, text: str) -> tuple[list[int], int]:
        """The fields and the body's value, of a code or of a link anywhere in the text."""
        code = self._find_code(text)
        if value_of(code[0]) > self.version:
            raise InputError(self.newer)
        if len(code) != self._full_length(code):
            raise InputError(self.altered)
        return self._header_of(code), value_of(code[sum(self.header) : -CHECK_LENGTH])

    def is_intact(self, code: str) -> bool:
        return len(code) > CHECK_LENGTH and self._check_digits(code[:-CHECK_LENGTH]) == code[-CHECK_LENGTH:]

    def _find_code(self, text: str) -> str:
        text = re.sub("[\u00ad\u200b-\u200f\u2060\ufeff]", "", text[:_MAX_TEXT])
        # Mail wraps a long line anywhere, and a reply puts ">" before each piece.
        text = re.sub("\r?\n[ \t]*>[> \t]*", "\n", text)
        link = re.search(rf"(?is)(?:^|[#&?\s]|%23){self.key}(?:=|%3D)(.*)", text)
        rest = link[1] if link else text.strip().strip("\"'`<>“”.")
        # The code may go on after a space or a line break.
        pieces = re.split("[^0-9A-Za-z \t\r\n]", rest, maxsplit=1)[0].split()
        if not link and not (pieces and pieces[0][0].isdigit() and "".join(pieces) == "".join(rest.split())):
            raise InputError(self.absent)
        code = ""
        for piece in pieces[:200]:
            code += piece
            if self.is_intact(code):
                return code
        code = re.split("[\\s&>)\"']", rest.lstrip(), maxsplit=1)[0].rstrip(".…")
        if re.fullmatch("[0-9]+x[0-9]+x[0-9]+", code):  # another site's way to name a size
            raise InputError(self.absent)
        raise InputError(self.cut if self._is_cut(code) else self.altered)

    def _is_cut(self, code: str) -> bool:
        if not set(code) <= set(DIGITS):
            return False
        if len(code) < sum(self.header):
            return True
        # A slip in the header can also promise more than there is. Then undoing it satisfies the check.
        repairs = (code[:at] + digit + code[at + 1 :] for at in range(sum(self.header)) for digit in DIGITS)
        return len(code) < self._full_length(code) and not any(map(self.is_intact, repairs))

    def _header_of(self, code: str) -> list[int]:
        return [value_of(code[sum(self.header[:at]) :][:length]) for at, length in enumerate(self.header)]

    def _full_length(self, code: str) -> int:
        """The length that the header promises, or 0 if the header is impossible."""
        fields = self._header_of(code)
        length = self.body_length(fields) if 0 < fields[0] <= self.version else None
        return 0 if length is None else sum(self.header) + length + CHECK_LENGTH

    def _check_digits(self, code: str) -> str:
        return written(crc32((self.salt + code).encode()), CHECK_LENGTH)


def length_of(value: int) -> int:
    length = 0
    while value:
        value //= BASE
        length += 1
    return length


def written(value: int, length: int) -> str:
    """The last `length` digits of the value."""
    digits = []
    for _ in range(length):
        value, digit = divmod(value, BASE)
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def value_of(digits: str) -> int:
    value = 0
    for digit in digits:
        value = value * BASE + DIGITS.index(digit)
    return value
